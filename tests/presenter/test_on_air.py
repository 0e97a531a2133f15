"""The presenter in the real game, with the shipped recordings."""

import pytest

from game.presenter import common
from tools.rigs.lounge import Lounge, pad


def test_the_hello_is_said_again_when_the_sound_comes_on_late(rig):
    rig.wait(5000)
    assert not rig.evening.presenter.busy
    rig.audio.working = True
    rig.wait_until(lambda: rig.audio.speech, 1000)
    assert rig.audio.speech.caption in common.HELLO.wordings


@pytest.mark.parametrize("people", [1, 4])
def test_no_line_of_a_whole_show_goes_unspoken(tmp_path, people):
    with Lounge(tmp_path) as lounge:
        presenter, spoken, unspoken = lounge.evening.presenter, set(), set()
        presenter.voiced = True
        lounge.seat(*map(pad, range(people)))
        lounge.take("start/show")

        def is_over():
            if presenter.busy:
                (spoken if presenter.speech else unspoken).add(presenter.caption)
            return lounge.match.beat.final

        lounge.play_until(is_over)
        assert len(spoken) > 12 * people and not unspoken
