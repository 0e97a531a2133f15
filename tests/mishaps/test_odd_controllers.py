"""Ghosts, twins and controllers that SDL has never heard of."""

import random

import pytest

from game.party.controls import CHOICES, Action
from tests.mishaps.evenings import answering, devices, on_tv, seat, state, words

HAT = {"up": 1, "down": 4, "left": 8, "right": 2}


def press_together(rig, first, second, frames_apart, ms=17, action=Action.SOUTH):
    """Each holds the button for six frames."""
    for frame in range(7 + frames_apart):
        rig.set(first, action, frame < 6)
        rig.set(second, action, 0 <= frame - frames_apart < 6)
        rig.frame(ms)
    rig.wait(200)


def push(rig, pad, control):
    """A direction on an unknown pad's hat, or a button by its number."""
    for down in (True, False):
        if control in HAT:
            rig.pads[pad].set_hat(HAT[control] * down)
        else:
            rig.pads[pad].set_button(control, down)
        rig.frame()


def teach(rig, pad):
    """Button 3 becomes South, and 8 Start."""
    push(rig, pad, 0)
    for control in (*HAT, 3, 4, 5, 6, 7, 8):
        assert on_tv(rig) == "PadSetUp"
        push(rig, pad, control)


def test_noise_from_controllers_that_have_not_joined_changes_nothing(rig):
    pads = answering(rig)
    ghosts = [rig.pads[rig.plug_in(mapped)] for mapped in (True, False)]
    before, chance = state(rig), random.Random(1)
    rig.audio.heard.clear()
    for _ in range(600):
        for ghost in ghosts:
            ghost.set_button(chance.randrange(15), chance.random() < 0.5)
            ghost.set_axis(chance.randrange(6), chance.uniform(-1, 1))
        rig.frame()
        assert rig.show.clock_running
    assert (state(rig), devices(rig), rig.audio.heard) == (before, pads, [])


@pytest.mark.parametrize(("frames_apart", "ms"), [(0, 17), (1, 17), (2, 17), (1, 200)])
def test_a_controller_that_appears_twice_joins_once_whichever_is_ahead(rig, frames_apart, ms):
    one, other = rig.plug_in(), rig.plug_in()
    for first, second in ((one, other), (other, one), (one, other)):
        press_together(rig, first, second, frames_apart, ms, Action.NORTH)
        assert len(rig.table.seats) == 1


def test_a_twin_that_turns_up_mid_game_does_not_take_a_waiting_seat(rig):
    ann, bob, cy = answering(rig)
    twin = rig.plug_in()
    rig.unplug(cy)
    press_together(rig, twin, bob, 1)
    press_together(rig, bob, twin, 1)
    assert devices(rig) == [ann, bob, cy]


def test_two_people_who_press_together_can_both_join(rig):
    one, other = rig.plug_in(), rig.plug_in()
    press_together(rig, one, other, 1)
    press_together(rig, one, other, 8, action=Action.NORTH)
    assert devices(rig) == [one, other]


def test_eight_people_hammering_in_the_lobby_all_get_seats(rig):
    pads, chance = [rig.plug_in() for _ in range(8)], random.Random(2)
    next_press = {pad: chance.randrange(9) for pad in pads}
    for frame in range(240):
        for pad in pads:
            rig.set(pad, Action.NORTH, frame >= next_press[pad])
            if frame == next_press[pad] + 3:
                next_press[pad] += chance.randint(9, 14)
        rig.frame()
    assert sorted(devices(rig)) == sorted(pads)


@pytest.mark.parametrize("odd_one_first", [True, False])
def test_a_twin_without_a_mapping_asks_for_no_set_up(rig, odd_one_first):
    pair = [rig.plug_in(), rig.plug_in(mapped=False)]
    press_together(rig, *(reversed(pair) if odd_one_first else pair), 1)
    assert (on_tv(rig), devices(rig)) == ("Lobby", pair[:1])


def test_a_ninth_controller_is_told_that_the_table_is_full(rig):
    pads = seat(rig, 8)
    rig.join()
    assert "All eight seats are taken." in words(rig)
    assert devices(rig) == pads


def test_an_unknown_controller_is_set_up_once_and_remembered(launch):
    rig = launch()
    teach(rig, rig.plug_in(mapped=False))
    assert on_tv(rig) == "Lobby"
    rig = launch()
    pad = rig.plug_in(mapped=False)
    push(rig, pad, 3)
    assert (on_tv(rig), devices(rig)) == ("Lobby", [pad])
    row = rig.scene.focus.row
    push(rig, pad, "down")
    assert rig.scene.focus.row == row + 1


def test_an_unknown_controller_can_be_set_up_to_claim_a_seat_mid_game(rig):
    ann, bob, cy = answering(rig)
    rig.unplug(bob)
    rig.wait(200)
    odd = rig.plug_in(mapped=False)
    teach(rig, odd)
    push(rig, odd, 3)
    rig.frame()
    push(rig, odd, "left")
    assert devices(rig) == [ann, odd, cy]
    assert rig.show.locked_answer(1) == rig.show.view.options[CHOICES.index(Action.LEFT)]


def test_a_set_up_that_nobody_follows_goes_away_and_stays_away(rig):
    ghost = rig.plug_in(mapped=False)
    push(rig, ghost, 0)
    assert on_tv(rig) == "PadSetUp"
    rig.wait(13_000)
    push(rig, ghost, 0)
    assert on_tv(rig) == "Lobby"


def test_forgetting_set_ups_does_not_strand_the_controller_that_asked(rig):
    pad = rig.plug_in(mapped=False)
    teach(rig, pad)
    push(rig, pad, 3)
    rig.table.chosen_host = "keyboard"
    rig.choose("Settings")
    rig.choose("Forget controller set-ups")
    teach(rig, pad)
    assert on_tv(rig) == "SettingsMenu"
