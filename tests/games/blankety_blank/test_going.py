"""Nobody waits for someone who has been removed, or is sitting out, even with clocks off."""

import pytest

from game.engine.table import Wish
from game.games.blankety_blank import cues
from game.games.shared.rules.cards import Style
from game.party.preferences import Clocks
from tests.steps.blankety import answer, answering, to_the_super_match
from tools.rigs.lounge import ANN, BOB, CY, DI, PADS, PHONES

pytestmark = pytest.mark.parametrize("wish", [Wish.LEAVE, Wish.SIT_OUT])


@pytest.fixture(autouse=True)
def clocks_off(lounge):
    lounge.choose(clocks=Clocks.OFF)


def to_the_picking(room):
    to_the_super_match(room)
    room.take_each("final", "gold/3")
    room.reach(cues.Picking)


def test_a_card_ends_once_everyone_who_is_staying_has_answered(lounge, wish):
    answering(lounge, PHONES[:4], style=Style.OWN_WORDS)
    answer(lounge, "socks", "socks", "hat")
    lounge.table.change(DI, wish=wish)
    lounge.wait(2500)
    assert lounge.at(cues.AnswerShown)


def test_someone_who_is_going_may_still_answer_while_others_think(lounge, wish):
    answering(lounge, PADS[:4])
    lounge.table.change(DI, wish=wish)
    lounge.wait(5000)
    answer(lounge, None, None, None, 0)
    assert lounge.match.state.stage.answered(DI)


def test_a_shared_device_skips_them(lounge, wish):
    answering(lounge, PADS[:1] * 4)
    lounge.table.change(BOB, wish=wish)
    answer(lounge, 0)
    lounge.wait()
    assert lounge.match.beat.waits_for() == [CY]


def test_their_super_match_wins_nothing_and_asks_the_host_nothing(lounge, wish):
    lounge.start("blankety-blank", PADS[:3])
    to_the_super_match(lounge)
    lounge.table.change(ANN, wish=wish)
    lounge.reach(cues.GoldFlies(0))
    assert lounge.match.state.gold[ANN] == 0


def test_their_pick_in_a_head_to_head_is_drawn(lounge, wish):
    lounge.start("blankety-blank", PADS[:3])
    to_the_picking(lounge)
    lounge.table.change(ANN, wish=wish)
    lounge.wait()
    assert lounge.at(cues.Debating(BOB))


def test_someone_else_speaks_for_the_room_and_with_nobody_left_it_is_drawn(lounge, wish):
    lounge.start("blankety-blank", PADS[:3])
    to_the_picking(lounge)
    lounge.take("pick/0", PADS[ANN])
    for seat, next_up in ((BOB, CY), (CY, None)):
        lounge.table.change(seat, wish=wish)
        lounge.wait()
        assert lounge.at(cues.Debating(next_up))


def test_a_card_that_everyone_has_left_ends_for_a_newcomer(lounge, wish):
    answering(lounge, PADS[:3])
    for seat in (ANN, BOB, CY):
        lounge.table.change(seat, wish=wish)
    lounge.seat(PADS[DI])
    lounge.wait_until(lambda: DI in lounge.match.state.present)
    assert not lounge.gate.menus
