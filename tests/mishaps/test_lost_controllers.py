"""Controllers that go away, and the ones that take their place."""

from itertools import permutations

from game.engine.devices import KEYBOARD, Action
from game.party import seating
from tests.mishaps.troubles import come_back, lines_logged, running
from tests.steps.blankety import answering, locked, to_the_answers
from tests.steps.doubletake import acting


def test_a_needed_controller_is_named_and_stops_the_clock_until_another_claims_it(rig, caplog):
    answering(rig)
    ann, bob, cy = rig.devices
    rig.unplug(bob)
    spent = rig.match.clock.spent
    rig.gate.tick(40_000)
    assert "Bob: on a free controller" in rig.words()
    assert rig.match.clock.spent == spent
    assert lines_logged(caplog) == ["Bob’s controller has gone."]
    spare = rig.plug_in()
    rig.tap(Action.NORTH, spare)
    rig.wait(300)
    assert rig.devices == [ann, spare, cy]
    assert rig.match.clock.spent > spent
    assert not locked(rig).keys(), "the press that claims is no answer"


def test_a_controller_that_has_answered_is_named_but_not_waited_for(rig):
    answering(rig)
    _, bob, _ = rig.devices
    rig.tap(Action.UP, bob)
    rig.unplug(bob)
    assert "Bob’s controller has gone" in rig.words()
    assert running(rig)


def test_actors_need_no_controllers(rig):
    acting(rig)
    pads = rig.devices
    for actor in rig.match.state.actors:
        rig.unplug(pads[actor])
    assert running(rig)


def test_a_keyboard_chosen_as_host_does_not_make_every_controller_needed(rig):
    acting(rig)
    pads = rig.devices
    rig.table.chosen_host = KEYBOARD
    rig.unplug(pads[1])
    assert running(rig)


def test_controllers_come_back_in_any_order_and_nobody_else_moves(rig):
    answering(rig, rig.controllers(8))
    pads = rig.devices
    for order in permutations((0, 3, 6)):
        for number in (0, 3, 6):
            rig.unplug(pads[number])
        for number in order:
            assert rig.on_tv == "Reconnect"
            pads[number] = come_back(rig, number)
        assert rig.devices == pads
        assert rig.table.host == pads[0]
        assert running(rig)


def test_two_lost_at_once_are_both_named(rig):
    answering(rig)
    pads = rig.devices
    for pad in pads[1:]:
        rig.pads.pop(pad).unplug()
    assert "Bob and Cy: on a free controller" in rig.words()
    assert not rig.tv.toast.message, "it would hide the buttons by their names"


def test_a_shared_controller_comes_back_to_all_its_seats(rig):
    ann, bob = rig.seat(*rig.controllers(2))
    rig.table.add(bob, "Cy")
    rig.start("blankety-blank")
    to_the_answers(rig)
    rig.unplug(bob)
    back = come_back(rig, 1)
    assert rig.devices == [ann, back, back]
    assert "Over to Bob" in rig.words()


def test_a_seat_can_share_and_later_take_a_controller_again(rig):
    answering(rig)
    ann, bob, cy = rig.devices
    rig.unplug(bob)
    rig.take_each("share", "yes", by=ann)
    assert rig.devices == [ann, ann, cy]
    assert running(rig)
    rig.take_each("pause", "players", "seat/1")
    assert "free controller" in rig.words()
    spare = rig.join()
    assert rig.devices == [ann, spare, cy]


def test_another_device_is_host_until_the_hosts_controller_is_back(rig):
    ann, bob, _ = rig.seat(*rig.controllers(3))
    rig.start("blankety-blank")
    rig.unplug(ann)
    assert rig.table.host == bob
    rig.tap(Action.PAUSE, bob)
    assert rig.on_tv == "Pause"
    back = come_back(rig, 0)
    assert rig.table.host == back
    rig.tap(Action.EAST, back)
    assert rig.on_tv == "Match"


def test_the_game_waits_for_the_only_controller_and_the_keyboard_can_take_over(rig):
    (pad,) = rig.seat(*rig.controllers(1))
    for _ in range(2):
        rig.table.add(pad)
    rig.start("blankety-blank")
    rig.unplug(pad)
    assert rig.on_tv == "Reconnect"
    rig.take_each("share", "yes", by=KEYBOARD)
    to_the_answers(rig)
    assert rig.devices == [KEYBOARD] * 3
    assert running(rig)


def test_nobody_is_asked_for_the_controller_of_someone_who_left(rig):
    pads, leaver, stayer = rig.seat(*rig.controllers(5)), 1, 2
    rig.start("doubletake")
    seating.leave(rig.evening, leaver)
    rig.wait_for("cast")
    rig.unplug(pads[leaver])
    assert "has gone" not in rig.words()
    rig.unplug(pads[stayer])
    spare = rig.plug_in()
    rig.wait(200)
    rig.tap(Action.PAUSE, spare)
    assert rig.table[stayer].device == spare


def test_joining_and_locking_rumble_that_controller_alone_and_alike_for_any_answer(rig):
    answering(rig)
    pads = [rig.pads[pad] for pad in rig.devices]
    assert [len(pad.rumbles) for pad in pads] == [1, 1, 1]
    for pad in pads:
        pad.stop_rumbling()
    for pad, action in zip(rig.devices, (Action.UP, Action.DOWN), strict=False):
        rig.tap(action, pad)
    assert [len(pad.rumbles) for pad in pads] == [2, 2, 1]
    assert pads[0].rumbles == pads[1].rumbles


def test_a_stand_in_is_not_asked_to_rejoin_when_the_leavers_controller_goes(rig):
    pads = rig.seat(*rig.controllers(3))
    rig.start("blankety-blank")
    seating.leave(rig.evening, 2)
    to_the_answers(rig)
    rig.unplug(pads[2])
    said = rig.words()
    assert rig.match.state.players[2].name in said and "to rejoin" not in said
