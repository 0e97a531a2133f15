"""Controllers that go away, and the ones that take their place."""

from itertools import permutations

from game.games.blankety_blank.rules.state import Step
from game.party.controls import KEYBOARD, Action
from game.party.either_game import Game
from tests.mishaps.evenings import (
    acting,
    answering,
    come_back,
    confirm,
    devices,
    lines_logged,
    on_tv,
    seat,
    start,
    words,
)


def test_a_needed_controller_is_named_and_stops_the_clock_until_another_claims_it(rig, caplog):
    ann, bob, cy = answering(rig)
    rig.unplug(bob)
    spent = rig.show.clock.spent
    rig.wait(40_000)
    assert "Waiting for Bob" in words(rig)
    assert rig.show.clock.spent == spent
    assert lines_logged(caplog) == ["Bob’s controller has gone."]
    spare = rig.plug_in()
    rig.tap(Action.NORTH, spare)
    rig.wait(300)
    assert devices(rig) == [ann, spare, cy]
    assert rig.show.clock.spent > spent
    assert not rig.show.view.locked, "the press that claims is no answer"


def test_a_controller_that_has_answered_is_named_but_not_waited_for(rig):
    _, bob, _ = answering(rig)
    rig.tap(Action.UP, bob)
    rig.unplug(bob)
    assert "Bob’s controller has gone" in words(rig)
    assert rig.show.clock_running


def test_actors_need_no_controllers(rig):
    pads = acting(rig)
    for actor in rig.show.view.actors:
        rig.unplug(pads[actor])
    assert rig.show.clock_running


def test_a_keyboard_chosen_as_host_does_not_make_every_controller_needed(rig):
    pads = acting(rig)
    rig.table.chosen_host = KEYBOARD
    rig.unplug(pads[1])
    assert rig.show.clock_running


def test_the_debate_waits_for_a_spokesperson_who_has_no_stand_in(rig):
    ann, bob = seat(rig, 2)
    rig.table.add(None)
    start(rig)
    rig.players.follow(rig.players.play())
    while not (on_tv(rig) == "HeadToHeadScene" and rig.show.view.locked):
        rig.players.step()
        rig.frame(200)
    assert rig.show.view.step is Step.READING
    rig.unplug((ann, bob)[rig.scene.spokesperson.seat])
    assert on_tv(rig) == "Reconnect"


def test_controllers_come_back_in_any_order_and_nobody_else_moves(rig):
    pads = answering(rig, 8)
    for order in permutations((0, 3, 6)):
        for number in (0, 3, 6):
            rig.unplug(pads[number])
        for number in order:
            assert on_tv(rig) == "Reconnect"
            pads[number] = come_back(rig, number)
        assert devices(rig) == pads
        assert rig.party.host == pads[0]
        assert rig.show.clock_running


def test_two_lost_at_once_are_both_named(rig):
    pads = answering(rig)
    for pad in pads[1:]:
        rig.pads.pop(pad).unplug()
    assert "Bob’s and Cy’s controllers have gone" in words(rig)


def test_a_shared_controller_comes_back_to_all_its_seats(rig):
    ann, bob = seat(rig, 2)
    rig.table.add(bob, "Cy")
    start(rig)
    confirm(rig)
    rig.unplug(bob)
    back = come_back(rig, 1)
    assert devices(rig) == [ann, back, back]
    assert "Over to Bob" in words(rig)


def test_a_seat_can_share_and_later_take_a_controller_again(rig):
    ann, bob, cy = answering(rig)
    rig.unplug(bob)
    rig.tap(Action.WEST, ann)
    assert devices(rig) == [ann, ann, cy]
    assert rig.show.clock_running
    spare = rig.plug_in()
    rig.tap(Action.SOUTH, spare)
    assert devices(rig) == [ann, ann, cy]
    rig.tap(Action.PAUSE, ann)
    rig.choose("Players")
    rig.choose("Bob")
    assert "free controller" in words(rig)
    rig.tap(Action.SOUTH, spare)
    assert devices(rig) == [ann, spare, cy]


def test_another_device_is_host_until_the_hosts_controller_is_back(rig):
    ann, bob, _ = seat(rig, 3)
    start(rig)
    rig.unplug(ann)
    assert "Bob’s controller:" in words(rig)
    rig.tap(Action.PAUSE, bob)
    assert on_tv(rig) == "Pause"
    back = come_back(rig, 0)
    rig.tap(Action.EAST, bob)
    assert on_tv(rig) == "Pause"
    rig.tap(Action.EAST, back)
    assert on_tv(rig) == "BoardScene"


def test_the_game_waits_for_the_only_controller_and_the_keyboard_can_take_over(rig):
    (pad,) = seat(rig, 1)
    for _ in range(2):
        rig.table.add(pad)
    start(rig)
    rig.unplug(pad)
    assert on_tv(rig) == "Reconnect"
    rig.tap(Action.WEST)
    confirm(rig)
    assert devices(rig) == [KEYBOARD] * 3
    assert rig.show.clock_running


def test_nobody_is_asked_for_the_controller_of_someone_who_left(rig):
    pads, leaver, stayer = seat(rig, 5), 1, 2
    start(rig, Game.DOUBLETAKE)
    rig.show.leave(leaver)
    rig.unplug(pads[leaver])
    assert "has gone" not in words(rig)
    rig.unplug(pads[stayer])
    spare = rig.plug_in()
    rig.tap(Action.PAUSE, spare)
    assert rig.table[stayer].device == spare


def test_joining_and_locking_rumble_that_controller_alone_and_alike_for_any_answer(rig):
    pads = [rig.pads[pad] for pad in answering(rig)]
    assert [len(pad.rumbles) for pad in pads] == [1, 1, 1]
    for pad in pads:
        pad.stop_rumbling()
    for pad, action in zip(devices(rig), (Action.UP, Action.WEST), strict=False):
        rig.tap(action, pad)
    assert [len(pad.rumbles) for pad in pads] == [2, 2, 1]
    assert pads[0].rumbles == pads[1].rumbles


def test_a_stand_in_is_not_asked_to_rejoin_when_the_leavers_controller_goes(rig):
    pads = seat(rig, 3)
    start(rig)
    rig.show.leave(2)
    rig.unplug(pads[2])
    said = words(rig)
    assert "Computer panellist" in said and "to rejoin" not in said
