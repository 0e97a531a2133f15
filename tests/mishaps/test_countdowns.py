"""A check that moves on by itself says when, on the TV and on phones."""

import pytest

from game.engine.cues import RestOffered
from game.engine.devices import KEYBOARD
from game.games.blankety_blank import cues
from game.games.blankety_blank.rules.settings import Style
from game.games.doubletake.cues import Summary
from game.games.doubletake.options import CardWay
from game.phones.snapshot import snapshot
from tests.games import theatre
from tests.games.blankety_blank.tables import PHONES, answer, reach, start, take, turn
from tests.mishaps.evenings import words


def verdicts(rig):
    start(rig, PHONES[:3], Style.OWN_WORDS)
    answer(rig, "sofa", "sofa", "sofa")
    reach(rig, cues.Checking)


def gold(rig):
    verdicts(rig)
    reach(rig, cues.Guessing)
    take(rig, "final", PHONES[0], rig.match.state.stage.card.answers[0])
    reach(rig, cues.Valuing)


def rest(rig):
    start(rig, PHONES[:4])
    for _ in range(2):
        turn(rig, 0, 1, 2, None)
    reach(rig, RestOffered)


def recap(rig):
    theatre.open_the_theatre(rig, [KEYBOARD, KEYBOARD, PHONES[1]], CardWay.PRINTED)
    theatre.begin_acting(rig)
    reach(rig, Summary)


@pytest.mark.parametrize("check", [verdicts, gold, rest, recap])
def test_it_counts_down_to_the_moment_that_it_moves_on(rig, check):
    check(rig)
    beat = rig.match.beat
    for left in range(beat.lasts // 1000, 0, -1):
        assert f"{beat.countdown} in {left}" in words(rig)
        face = snapshot(rig.gate, PHONES[1]).clock
        assert face.running and left - 1 < face.left / 1000 <= left
        rig.frame(1000)
    assert rig.match.beat is not beat and not rig.match.countdown


def test_a_check_that_is_held_stops_counting(rig):
    verdicts(rig)
    take(rig, "object")
    assert "Scoring in" not in words(rig) and not snapshot(rig.gate, PHONES[1]).clock
