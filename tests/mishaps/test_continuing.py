"""Continue, from the lobby of a later launch."""

import json

import pytest

from game.engine.devices import KEYBOARD, Action
from game.party import seating
from tests.mishaps.troubles import come_back, running
from tests.steps.blankety import answering, locked, to_the_answers, turn
from tests.steps.doubletake import begin_acting
from tests.steps.random_play import see_it_out
from tools.rigs.lounge import ANN, CY, PHONES


def killed(rig, launch):
    """The next launch, with the save as it was while this one was still running."""
    path = rig.evening.save.journal.path
    data = path.read_bytes()
    return launch(tv=True, meanwhile=lambda: path.write_bytes(data))


def hammer_south(rig, pad):
    """What anyone does who has not read a word. Returns the number of presses."""
    for presses in range(8):
        if rig.evening.match and not rig.gate.menus:
            return presses
        rig.wait(1100)
        rig.tap(Action.SOUTH, pad)
    pytest.fail(f"still at {rig.on_tv}")


def test_seats_card_scores_secrets_and_clock_come_back_paused(rig, launch):
    answering(rig, rig.controllers(4))
    pads = rig.devices
    turn(rig, "donkey", "donkey", "tractor", "bicycle")
    to_the_answers(rig)
    rig.tap(Action.RIGHT, pads[CY])
    rig.wait(6400)
    before, spent = rig.match.state, rig.match.clock.spent
    assert locked(rig)[CY] and any(before.red.values())

    rig = killed(rig, launch)
    assert "Blankety Blank with Ann, Bob, Cy and Di" in rig.words()
    rig.take("continue")
    assert "Ann, Bob, Cy and Di: on a free controller" in rig.words()
    pads = {number: come_back(rig, number) for number in (2, 0, 3, 1)}
    rig.wait(5000)
    assert rig.devices == [pads[number] for number in range(4)]
    assert (rig.on_tv, rig.match.state) == ("WelcomeBack", before)
    assert 0 <= spent - rig.match.clock.spent < 1000
    rig.take("back")
    assert running(rig)


@pytest.mark.parametrize("lobby_has_forgotten", [False, True])
def test_one_controller_alone_gets_back_into_its_game_with_one_button(
    rig, launch, lobby_has_forgotten
):
    answering(rig)
    before = rig.match.state
    if lobby_has_forgotten:
        rig.evening.end_match()
        rig.table.seats = ()
    rig = launch(tv=True)
    pad = rig.plug_in()
    assert hammer_south(rig, pad) <= 4
    assert (rig.match.state, rig.devices, running(rig)) == (before, [pad] * 3, True)


@pytest.mark.parametrize("seats", [3, 8])
def test_a_controller_continues_a_phones_only_game_before_any_phone_is_back(rig, launch, seats):
    rig.start("blankety-blank", PHONES[:seats])
    to_the_answers(rig)
    rig = launch(tv=True)
    pad = rig.join()
    assert rig.table.host == pad
    rig.take("continue")
    assert "wake your phone, or scan the code again" in rig.words()
    rig.take("share")
    assert (rig.devices, running(rig)) == ([pad] * seats, True)


@pytest.mark.parametrize("first_seat", ["acting", "gone"])
def test_a_controller_finishes_a_keyboard_game_whatever_its_first_seat_is_doing(
    rig, launch, first_seat
):
    match = rig.start("doubletake", [KEYBOARD] * 4)
    if first_seat == "gone":
        seating.leave(rig.evening, ANN)
    elif match.state.star != ANN:
        rig.take(f"cast/{ANN}")
    begin_acting(rig)
    assert (ANN in match.state.actors, ANN in match.people) == (first_seat == "acting",) * 2
    rig = launch(tv=True)
    hammer_south(rig, pad := rig.plug_in())
    see_it_out(rig, [pad])


def test_it_is_host_over_seats_remembered_from_a_keyboard_evening(rig, launch):
    rig.seat(*[KEYBOARD] * 3)
    later = launch(tv=True)
    pad = later.join()
    assert later.devices == [KEYBOARD, KEYBOARD, KEYBOARD, pad]
    assert later.table.host == pad


def test_that_phones_are_on_is_stored_without_waiting_for_quit(rig, home):
    rig.serve_phones()
    rig.join()
    rig.take("phones")
    rig.wait(300)
    rig.evening.household.disk.catch_up()
    assert json.loads((home / "preferences.json").read_bytes())["phones"] is True


def test_sharing_is_saved_before_it_shows(rig, launch):
    answering(rig)
    ann, bob, _ = rig.devices
    rig.unplug(bob)
    rig.take("share", ann)
    rig.wait(1000)
    rig.tap(Action.DOWN, ann)
    rig.set(ann, Action.SOUTH, True)
    rig.frame(0)
    seats = rig.table.seats
    assert seats[1].device == ann
    assert killed(rig, launch).evening.household.unfinished[0].set_up.seats == seats


def test_a_new_game_keeps_an_unfinished_one_which_goes_only_after_a_question(rig, launch):
    answering(rig)
    first = rig.evening.save.journal.path
    rig = launch(tv=True)
    rig.take("start/blankety-blank")
    second = rig.evening.save.journal.path
    rig = launch(tv=True)
    household = rig.evening.household
    assert {save.journal.path for save in household.unfinished} == {first, second}
    rig.take_each("continue", f"discard/{first.stem}")
    assert "It cannot be brought back" in rig.words()
    rig.wait(1000)
    rig.tap(Action.SOUTH)
    assert len(household.unfinished) == 2
    rig.take_each(f"discard/{first.stem}", "yes")
    household.disk.catch_up()
    assert (first.exists(), second.exists()) == (False, True)
