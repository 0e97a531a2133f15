"""Late guests, rests, early nights and teams, by real presses."""

import pytest

from game.engine.devices import CHOICES, KEYBOARD, Action
from game.engine.table import Wish
from game.party.menus.pads import claim_choice
from tests.mishaps.evenings import acting, answering, come_back, seat, start, to_the_answers, words
from tests.party import evenings
from tests.party.evenings import first_like, hurry_until, live, offered, on_tv, press, turn
from tests.rules.tables import ANN, BOB, CY, DI, NAMES


@pytest.fixture(params=["controller", "keyboard"])
def four(request, rig):
    """Four people on the first card, all on the one device that this returns."""
    device = rig.join() if request.param == "controller" else KEYBOARD
    rig.table.seats = ()
    evenings.start(rig, [device] * 4)
    to_the_answers(rig)
    return device


def out_of_the_menus(rig, device):
    while rig.gate.menus:
        rig.tap(Action.EAST, device)


def next_card(rig):
    turn(rig, " ".join(("donkey", *["tractor"] * (len(rig.match.state.present) - 1))))
    to_the_answers(rig)


def test_a_late_controller_is_told_that_it_is_next_and_plays_the_next_card(rig):
    answering(rig)
    late = rig.join()
    said = words(rig)
    assert "Joining" in said and rig.table[DI].name in said
    assert rig.pads[late].rumbles and not any(name.startswith("answer") for name in live(rig, late))
    turn(rig, "donkey tractor bicycle")
    rig.wait_until(lambda: "joins the game!" in words(rig))
    to_the_answers(rig)
    rig.tap(Action.UP, late)
    assert rig.match.state.stage.answers.keys() == {DI}


def test_someone_who_is_still_waiting_at_the_end_is_in_the_next_game(rig):
    answering(rig)
    rig.join()
    evenings.win(rig)
    rig.take("again")
    assert DI in rig.match.people


def test_a_late_guest_with_no_device_is_added_from_pause(rig, four):
    press(rig, "pause", "add", "name/Gran", "back")
    assert "Joining" in words(rig)
    next_card(rig)
    assert [player.name for player in rig.match.state.players] == [*NAMES[:4], "Gran"]


def test_sitting_out_and_coming_back_from_pause(rig, four):
    press(rig, "pause", "players", f"seat/{CY}", "sit-out")
    assert "Will sit out" in words(rig)
    out_of_the_menus(rig, four)
    next_card(rig)
    assert rig.match.state.out == {CY} and "Sitting out" in words(rig)
    press(rig, "pause", "players", f"seat/{CY}", "come-back")
    out_of_the_menus(rig, four)
    assert "Joining" in words(rig)
    next_card(rig)
    assert not rig.match.state.out


def test_a_leaving_that_is_confirmed_in_mid_turn_happens_after_it(rig, four):
    press(rig, "pause", "players", f"seat/{CY}", "leave", "yes")
    assert "Will leave" in words(rig)
    out_of_the_menus(rig, four)
    next_card(rig)
    assert rig.match.people == [ANN, BOB, DI]


def test_a_guest_rests_and_comes_back_on_their_own_controller(rig):
    pads = answering(rig, 4)
    press(rig, "pause", f"seat/{CY}", "sit-out", by=pads[CY])
    out_of_the_menus(rig, pads[CY])
    next_card(rig)
    rig.tap(Action.SOUTH, pads[CY])
    assert rig.match.state.out == {CY} and "press the top one" in words(rig)
    rig.tap(Action.NORTH, pads[CY])
    assert rig.table[CY].wish is Wish.COME_BACK


def test_a_seat_that_misses_two_cards_is_offered_a_rest(rig):
    pads = answering(rig)
    for played in (1, 2):
        to_the_answers(rig)
        rig.tap(Action.UP, pads[ANN])
        rig.tap(Action.RIGHT, pads[BOB])
        rig.gate.tick(30_000)
        hurry_until(rig, lambda played=played: rig.match.state.played == played)
    first_like(rig, "rest", pads[CY])
    assert "Cy has missed two cards" in words(rig)
    rig.take("rest", pads[CY])
    to_the_answers(rig)
    assert rig.match.state.out == {CY}


def test_one_of_three_cannot_leave_doubletake_and_is_pointed_to_an_item_that_exists(rig):
    acting(rig, 3)
    rig.take("pause")
    labels = [offer.label for offer in offered(rig).values()]
    press(rig, "players", f"seat/{CY}")
    leave = offered(rig)["leave"]
    assert not leave.live and "choose Last round in Pause" in leave.look.detail
    assert "Last round" in labels


def test_seats_are_said_to_be_movable_only_where_they_are(rig):
    seat(rig, 3)
    rig.take("players")
    assert "to move it" in words(rig)
    press(rig, f"seat/{ANN}", "place")
    assert [each.seat for each in rig.table.seats] == [BOB, ANN, CY]
    start(rig)
    press(rig, "pause", "players")
    assert "to move it" not in words(rig)


@pytest.mark.parametrize("by", ["controller", "keyboard"])
def test_sixteen_people_play_as_eight_teams(rig, by):
    device = rig.join() if by == "controller" else KEYBOARD
    rig.take("add")
    while on_tv(rig) == "AddMenu":
        rig.tap(Action.SOUTH, device)
    for number in range(8):
        if number == 4:
            start(rig, "show")
            rig.take("pause")
        press(rig, "team-up", f"team/{number}")
        rig.frame(700)
        rig.tap(Action.SOUTH, device)
    rig.take("back")
    names = [player.name for player in rig.match.state.players]
    assert len({name for team in names for name in team.split(" & ")}) == 16


def test_a_ninth_controller_is_told_how_to_team_up(rig):
    answering(rig, 8)
    rig.join()
    assert "Team up" in words(rig)
    rig.take("pause")
    assert offered(rig)["team-up"].label == "Team up"


@pytest.mark.parametrize(("button", "name"), [(Action.NORTH, "Di"), (Action.SOUTH, None)])
def test_a_new_controller_says_whether_it_is_the_resting_players(rig, button, name):
    pads = seat(rig, 4)
    start(rig)
    rig.table.change(DI, wish=Wish.SIT_OUT)
    to_the_answers(rig)
    rig.unplug(pads[DI])
    spare = rig.join()
    assert "Di: press the button by your name" in words(rig)
    rig.wait(700)
    rig.tap(button, spare)
    rig.wait(200)
    (taken,) = rig.table.on(spare)
    assert (taken.seat, taken.wish) == ((DI, Wish.COME_BACK) if name else (4, Wish.JOIN))
    assert on_tv(rig) == "Match"


@pytest.mark.parametrize("resting", range(8))
def test_the_button_on_a_resting_players_desk_brings_them_back(rig, resting):
    pads = [rig.join() for _ in range(8)]
    start(rig)
    rig.table.change(resting, wish=Wish.SIT_OUT)
    to_the_answers(rig)
    rig.unplug(pads[resting])
    spare = come_back(rig, resting)
    assert on_tv(rig) == "WhoIsIt"
    rig.wait(700)
    rig.tap(CHOICES[claim_choice(rig.table[resting])], spare)
    rig.wait(200)
    assert (rig.table[resting].device, rig.table[resting].wish) == (spare, Wish.COME_BACK)


def test_a_late_controller_picks_a_name_while_it_waits_and_holds_nobody_up(rig):
    answering(rig)
    late = rig.join()
    assert "◀ Name ▶" in words(rig)
    rig.tap(Action.RIGHT, late)
    assert rig.table[DI].name == "Mum" and "Waiting" in words(rig) and not rig.gate.menus
    next_card(rig)
    rig.tap(Action.RIGHT, late)
    assert rig.match.director.name(DI) == "Mum" and DI in rig.match.state.stage.answers


def test_one_that_comes_straight_in_is_given_time_to_but_not_for_ever(rig):
    seat(rig, 3)
    start(rig, "doubletake")
    rig.wait_until(lambda: first_like(rig, "cast/"))
    late = rig.join()
    rig.wait(3000)
    assert "to pick a name" in words(rig)
    for _ in range(2):
        rig.tap(Action.RIGHT, late)
        rig.wait(3000)
    assert "Dad joins the game!" in words(rig) and rig.match.director.name(DI) == "Dad"
    for _ in range(7):
        rig.tap(Action.RIGHT, late)
        rig.wait(1000)
    assert "joins the game!" not in words(rig)
