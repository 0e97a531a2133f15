"""Late guests, rests, early nights and teams, by real presses."""

import pytest

from game.engine.devices import KEYBOARD, Action
from game.engine.table import Wish
from game.games.blankety_blank.options import Length
from tests.mishaps.troubles import come_back
from tests.steps.blankety import answering, to_the_answers, turn, win
from tests.steps.doubletake import acting
from tools.rigs.lounge import ANN, BOB, CY, DI, NAMES


@pytest.fixture(params=["controller", "keyboard"])
def four(request, rig):
    """Four people on the first card, all on the one device that this returns."""
    device = rig.join() if request.param == "controller" else KEYBOARD
    rig.start("blankety-blank", [device] * 4)
    to_the_answers(rig)
    return device


def out_of_the_menus(rig, device):
    while rig.gate.menus:
        rig.tap(Action.EAST, device)


def next_card(rig):
    """Everyone answers but those who are going, for whom nobody waits."""
    staying = [not rig.table[seat].going for seat in rig.match.state.present[1:]]
    turn(rig, "donkey", *("tractor" if stays else None for stays in staying))
    to_the_answers(rig)


def test_a_late_controller_is_told_that_it_is_next_and_plays_the_next_card(rig):
    answering(rig)
    late = rig.join()
    said = rig.words()
    assert "Joining" in said and rig.table[DI].name in said
    assert rig.pads[late].rumbles and not any(name.startswith("answer") for name in rig.live(late))
    turn(rig, "donkey", "tractor", "bicycle")
    rig.wait_until(lambda: "joins the game!" in rig.words())
    to_the_answers(rig)
    rig.tap(Action.UP, late)
    assert rig.match.state.stage.answers.keys() == {DI}


def test_someone_who_is_still_waiting_at_the_end_is_in_the_next_game(rig):
    answering(rig, length=Length.PARTY)
    rig.join()
    win(rig)
    rig.take("again")
    assert DI in rig.match.people


def test_a_late_guest_with_no_device_is_added_from_pause(rig, four):
    rig.take_each("pause", "add", "name/Gran", "back")
    assert "Joining" in rig.words()
    next_card(rig)
    assert [player.name for player in rig.match.state.players] == [*NAMES[:4], "Gran"]


def test_sitting_out_and_coming_back_from_pause(rig, four):
    rig.take_each("pause", "players", f"seat/{CY}", "sit-out")
    assert "Will sit out" in rig.words()
    out_of_the_menus(rig, four)
    next_card(rig)
    assert rig.match.state.out == {CY} and "Sitting out" in rig.words()
    rig.take_each("pause", "players", f"seat/{CY}", "come-back")
    out_of_the_menus(rig, four)
    assert "Joining" in rig.words()
    next_card(rig)
    assert not rig.match.state.out


def test_a_leaving_that_is_confirmed_in_mid_turn_happens_after_it(rig, four):
    rig.take_each("pause", "players", f"seat/{CY}", "leave", "yes")
    assert "Will leave" in rig.words()
    out_of_the_menus(rig, four)
    next_card(rig)
    assert rig.match.people == [ANN, BOB, DI]


def test_a_guest_rests_and_comes_back_on_their_own_controller(rig):
    answering(rig, rig.controllers(4))
    pads = rig.devices
    rig.take_each("pause", f"seat/{CY}", "sit-out", by=pads[CY])
    out_of_the_menus(rig, pads[CY])
    next_card(rig)
    rig.tap(Action.SOUTH, pads[CY])
    assert rig.match.state.out == {CY} and "press the top one" in rig.words()
    rig.tap(Action.NORTH, pads[CY])
    assert rig.table[CY].wish is Wish.COME_BACK


def test_a_seat_that_misses_two_cards_is_offered_a_rest(rig):
    answering(rig)
    pads = rig.devices
    for played in (1, 2):
        to_the_answers(rig)
        rig.tap(Action.UP, pads[ANN])
        rig.tap(Action.RIGHT, pads[BOB])
        rig.gate.tick(30_000)
        rig.hurry_until(lambda played=played: rig.match.state.played == played)
    rig.wait_for("rest", pads[CY])
    assert "Cy has missed two cards" in rig.words()
    rig.take("rest", pads[CY])
    to_the_answers(rig)
    assert rig.match.state.out == {CY}


def test_one_of_three_cannot_leave_doubletake_and_is_pointed_to_an_item_that_exists(rig):
    acting(rig, rig.controllers(3))
    rig.take("pause")
    labels = [offer.label for offer in rig.offers().values()]
    rig.take_each("players", f"seat/{CY}")
    leave = rig.offers()["leave"]
    assert not leave.live and "choose Last round in Pause" in leave.look.detail
    assert "Last round" in labels


def test_seats_are_said_to_be_movable_only_where_they_are(rig):
    rig.seat(*rig.controllers(3))
    rig.take("players")
    assert "to move it" in rig.words()
    rig.take_each(f"seat/{ANN}", "place")
    assert [each.seat for each in rig.table.seats] == [BOB, ANN, CY]
    rig.start("blankety-blank")
    rig.take_each("pause", "players")
    assert "to move it" not in rig.words()


@pytest.mark.parametrize("by", ["controller", "keyboard"])
def test_sixteen_people_play_as_eight_teams(rig, by):
    device = rig.join() if by == "controller" else KEYBOARD
    rig.take("add")
    while rig.on_tv == "AddMenu":
        rig.tap(Action.SOUTH, device)
    for number in range(8):
        if number == 4:
            rig.start("show")
            rig.take("pause")
        rig.take_each("team-up", f"team/{number}")
        rig.frame(700)
        rig.tap(Action.SOUTH, device)
    rig.take("back")
    names = [player.name for player in rig.match.state.players]
    assert len({name for team in names for name in team.split(" & ")}) == 16


def test_a_ninth_controller_is_told_how_to_team_up(rig):
    answering(rig, rig.controllers(8))
    rig.join()
    assert "Team up" in rig.words()
    rig.take("pause")
    assert rig.offers()["team-up"].label == "Team up"


@pytest.mark.parametrize(("button", "name"), [(Action.LEFT, "Di"), (Action.SOUTH, None)])
def test_a_new_controller_says_whether_it_is_the_resting_players(rig, button, name):
    pads = rig.seat(*rig.controllers(4))
    rig.start("blankety-blank")
    rig.table.change(DI, wish=Wish.SIT_OUT)
    to_the_answers(rig)
    rig.unplug(pads[DI])
    spare = rig.join()
    assert "Di: press the button by your name" in rig.words()
    rig.wait(700)
    rig.tap(button, spare)
    rig.wait(200)
    (taken,) = rig.table.on(spare)
    assert (taken.seat, taken.wish) == ((DI, Wish.COME_BACK) if name else (4, Wish.JOIN))
    assert rig.on_tv == "Match"


@pytest.mark.parametrize("resting", range(8))
def test_the_button_on_a_resting_players_desk_brings_them_back_at_once(rig, resting):
    pads = [rig.join() for _ in range(8)]
    rig.start("blankety-blank")
    rig.table.change(resting, wish=Wish.SIT_OUT)
    to_the_answers(rig)
    rig.unplug(pads[resting])
    spare = come_back(rig, resting)
    assert (rig.table[resting].device, rig.table[resting].wish) == (spare, Wish.COME_BACK)


def test_a_late_controller_picks_a_name_while_it_waits_and_holds_nobody_up(rig):
    answering(rig)
    late = rig.join()
    assert "◀ Name ▶" in rig.words()
    rig.tap(Action.RIGHT, late)
    assert rig.table[DI].name == "Mum" and "Waiting" in rig.words() and not rig.gate.menus
    next_card(rig)
    rig.tap(Action.RIGHT, late)
    assert rig.match.director.name(DI) == "Mum" and DI in rig.match.state.stage.answers


def test_one_that_comes_straight_in_is_given_time_to_but_not_for_ever(rig):
    rig.seat(*rig.controllers(3))
    rig.start("doubletake")
    rig.wait_for("cast")
    late = rig.join()
    rig.wait(3000)
    assert "to pick a name" in rig.words()
    for _ in range(2):
        rig.tap(Action.RIGHT, late)
        rig.wait(3000)
    assert "Dad joins the game!" in rig.words() and rig.match.director.name(DI) == "Dad"
    for _ in range(7):
        rig.tap(Action.RIGHT, late)
        rig.wait(1000)
    assert "joins the game!" not in rig.words()
