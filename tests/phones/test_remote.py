"""The host's phone as a remote control for the TV."""

from game.party.controls import ARROWS, Action, Hint, Press, Prompt
from game.party.either_game import Game


def offer(lounge, phone, *hints):
    lounge.party.prompt = Prompt(phone.device, "Host", hints)
    lounge.settle()


def test_the_hosts_phone_and_no_other_is_a_remote_control(lounge):
    ann, bob = lounge.join("Ann"), lounge.join("Bob")
    offer(lounge, ann, Hint(ARROWS, "Move"), Hint((Action.SOUTH,), "Choose"))
    assert set(ann.live) == {"Up", "Down", "Left", "Right", "Choose", "Pause"}
    assert bob.live == {}
    bob.send_tap(ann.live["Choose"])
    down = ann.live["Down"]
    ann.send_tap(down)
    ann.send_tap(down)
    lounge.settle()
    ann.tap("Pause")
    actions = (Action.DOWN, Action.DOWN, Action.PAUSE)
    assert list(lounge.party.presses) == [Press(ann.device, action) for action in actions]


def test_the_host_keeps_the_remote_while_the_tv_shows_keys_but_not_a_typists_keys(lounge):
    ann, bob = lounge.join("Ann"), lounge.join("Bob")
    for seat, expected in ((None, {"Choose", "Pause"}), (2, {"Pause"})):
        lounge.party.prompt = Prompt("keyboard", "", (Hint((Action.SOUTH,), "Choose"),), seat)
        lounge.settle()
        assert (set(ann.live), bob.live) == (expected, {})


def test_a_press_for_one_screen_does_not_land_on_the_next(lounge):
    ann, _, _ = lounge.begin()
    carry_on = Hint((Action.SOUTH,), "Carry on")
    offer(lounge, ann, carry_on)
    twice = ann.live["Carry on"]
    ann.send_tap(twice)
    ann.send_tap(twice)
    lounge.settle()
    assert len(lounge.party.presses) == 1

    before_the_clock = ann.live["Carry on"]
    lounge.show.start_clock()
    ann.send_tap(before_the_clock)
    lounge.settle()
    before_the_menu = ann.live["Carry on"]
    offer(lounge, ann, Hint((Action.SOUTH,), "Quit"))
    offer(lounge, ann, carry_on)
    ann.send_tap(before_the_menu)
    lounge.settle()
    assert len(lounge.party.presses) == 1


def test_no_phones_move_comes_between_a_press_and_the_tv(lounge):
    ann, _, cy = lounge.begin(Game.DOUBLETAKE)
    ann.tap("Bob")
    offer(lounge, cy, Hint((Action.SOUTH,), "Start"))
    for phone, label in ((cy, "Start"), (ann, "Go!")):
        phone.send_tap(phone.live[label])
    lounge.service.receive()
    assert len(lounge.party.presses) == 1
    assert not lounge.show.clock_running
