"""The engine and the shells know no game: one that lives only here gets all that the others do."""

import pytest

from game.engine.devices import Action
from game.engine.refusal import Refused
from tests.engine.coin import COIN, CoinOptions
from tools.rigs.lounge import Lounge, pad, phone
from tools.rigs.rig import Rig


def test_it_plays_on_the_tv_and_is_undone_and_continued(tmp_path):
    with Rig(tmp_path, games=[COIN]) as rig:
        pads = [rig.join(), rig.join()]
        rig.take("start/coin")
        opening, picture = rig.match.state, rig.pixels()
        rig.take("heads", pads[opening.turn])
        assert rig.match.state.turn != opening.turn
        assert rig.pixels() != picture
        rig.take("undo")
        rig.take("yes")
        assert rig.match.state == opening
        rig.take("tails", pads[opening.turn])
        left_off = rig.match.state

    with Rig(tmp_path, games=[COIN]) as rig:
        pads = [rig.join(), rig.join()]
        rig.evening.resume(rig.evening.household.unfinished[0], pads[0])
        rig.frame()
        assert rig.match.state == left_off
        rig.tap(Action.PAUSE, pads[0])
        rig.run(rig.players.play())
        assert rig.match.state.winners


def test_it_plays_on_phones_with_a_late_arrival(tmp_path):
    with Lounge(tmp_path, games=[COIN]) as lounge:
        lounge.seat(phone(1), phone(2))
        lounge.take("start/coin")
        assert "heads or tails?" in lounge.gate.page(phone(1)).note
        lounge.seat(phone(3))
        lounge.play()
        assert [player.name for player in lounge.match.state.players] == ["Ann", "Bob", "Cy"]


def test_an_offer_is_refused_to_others_and_before_its_time_and_after_it(tmp_path):
    with Lounge(tmp_path, games=[COIN]) as lounge:
        lounge.seat(pad(0), pad(1))
        lounge.take("start/coin")
        opening = lounge.match.state
        caller, other = pad(opening.turn), pad(1 - opening.turn)
        with pytest.raises(Refused):
            lounge.gate.act(caller, "heads")
        lounge.wait(1000)
        stamp = lounge.offers(caller)["heads"].stamp
        with pytest.raises(Refused):
            lounge.gate.act(other, "heads")
        assert lounge.match.state == opening
        lounge.take("heads", caller)
        lounge.take("heads", other)
        lounge.wait(1000)
        with pytest.raises(Refused):
            lounge.gate.act(caller, "heads", stamp=stamp)


def test_its_options_are_remembered(tmp_path):
    with Lounge(tmp_path, games=[COIN]) as lounge:
        COIN.set_up(lounge.evening)[0].do.choose(1)
    with Lounge(tmp_path, games=[COIN]) as lounge:
        assert lounge.evening.options(CoinOptions).calls_to_win == 5
