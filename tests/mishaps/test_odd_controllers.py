"""Ghosts, twins and controllers that SDL has never heard of."""

import random

import pytest

from game.engine.devices import FACES, KEYBOARD, Action
from game.party.menus.pause import Pause
from game.party.menus.settings import SettingsMenu
from game.tv.prompt import without
from tests.engine.coin import COIN
from tools.rigs.rig import Rig

HAT = {"up": 1, "down": 4, "left": 8, "right": 2}
SOUTH, EAST, WEST, NORTH, SHOULDER, START = range(3, 9)


@pytest.fixture
def rig(tmp_path):
    with Rig(tmp_path, games=[COIN]) as rig:
        yield rig


def devices(rig):
    return [seat.device for seat in rig.table.people]


def setting_up(rig):
    return rig.on_tv == "PadSetUp"


def playing(rig):
    """Three controllers, in a game that waits for one of them."""
    pads = [rig.join() for _ in range(3)]
    rig.evening.start(COIN)
    rig.wait(1500)
    return pads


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


def teach(rig, pad, last=(SHOULDER, START)):
    push(rig, pad, 0)
    for control in (*HAT, SOUTH, EAST, WEST, NORTH, *last):
        assert setting_up(rig)
        push(rig, pad, control)


def hold(rig, pad, button):
    rig.pads[pad].set_button(button, True)
    rig.wait(800)
    rig.pads[pad].set_button(button, False)
    rig.frame()


def test_noise_from_an_unknown_controller_does_not_stop_a_game(rig):
    pads = playing(rig)
    ghost = rig.pads[rig.plug_in(mapped=False)]
    before, chance = rig.match.state, random.Random(1)
    for _ in range(120):
        ghost.set_button(chance.randrange(15), chance.random() < 0.5)
        ghost.set_axis(chance.randrange(6), chance.uniform(-1, 1))
        rig.frame()
        assert rig.gate.on_tv is rig.match and not setting_up(rig)
    assert (rig.match.state, devices(rig)) == (before, pads)
    assert "pause and press its button" in rig.tv.toast.message


@pytest.mark.parametrize(("frames_apart", "ms"), [(0, 17), (1, 17), (2, 17), (1, 200)])
def test_a_controller_that_appears_twice_joins_once_whichever_is_ahead(rig, frames_apart, ms):
    one, other = rig.plug_in(), rig.plug_in()
    for first, second in ((one, other), (other, one), (one, other)):
        press_together(rig, first, second, frames_apart, ms, Action.NORTH)
        assert len(rig.table.seats) == 1


def test_a_twin_that_turns_up_mid_game_does_not_take_a_waiting_seat(rig):
    ann, bob, cy = playing(rig)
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
    pads, chance = rig.controllers(8), random.Random(2)
    next_press = {pad: chance.randrange(9) for pad in pads}
    for frame in range(240):
        for pad in pads:
            rig.set(pad, Action.NORTH, frame >= next_press[pad])
            if frame == next_press[pad] + 3:
                next_press[pad] += chance.randint(9, 14)
        rig.frame()
    assert set(devices(rig)) == set(pads)


@pytest.mark.parametrize("odd_one_first", [True, False])
def test_a_twin_without_a_mapping_asks_for_no_set_up(rig, odd_one_first):
    pair = [rig.plug_in(), rig.plug_in(mapped=False)]
    press_together(rig, *(reversed(pair) if odd_one_first else pair), 1)
    assert (setting_up(rig), devices(rig)) == (False, pair[:1])


def test_a_ninth_controller_is_told_that_the_table_is_full(rig):
    pads = [rig.join() for _ in range(8)]
    rig.join()
    assert "eight seats" in rig.tv.toast.message
    assert devices(rig) == pads


def test_an_unknown_controller_is_set_up_once_and_remembered(launch):
    rig = launch(tv=True)
    teach(rig, rig.plug_in(mapped=False))
    assert not setting_up(rig)
    rig = launch(tv=True)
    pad = rig.plug_in(mapped=False)
    push(rig, pad, SOUTH)
    assert (setting_up(rig), devices(rig)) == (False, [pad])
    assert rig.tv.pads.lacking(pad) == {Action.UNDO}


def test_an_unknown_controller_can_be_set_up_to_claim_a_seat_mid_game(rig):
    pads = playing(rig)
    turn = rig.match.state.turn
    rig.unplug(pads[turn])
    rig.wait(200)
    pads[turn] = odd = rig.plug_in(mapped=False)
    teach(rig, odd)
    push(rig, odd, SOUTH)
    rig.wait(1500)
    assert devices(rig) == pads
    push(rig, odd, "left")
    assert rig.match.state.turn != turn


@pytest.mark.parametrize("way", ["its own button", "the keyboard", "waiting"])
def test_the_buttons_that_a_controller_lacks_can_be_skipped(rig, way):
    pad = rig.plug_in(mapped=False)
    teach(rig, pad, last=())
    for _ in range(2):
        assert setting_up(rig)
        if way == "waiting":
            rig.frame(11_950)
            rig.frame(100)
        else:
            rig.tap(Action.SOUTH) if way == "the keyboard" else push(rig, pad, SOUTH)
    rig.frame()
    assert not setting_up(rig)
    assert "To pause, hold its top button." in rig.tv.toast.message
    assert rig.tv.pads.lacking(pad) == {Action.SHOULDER, Action.PAUSE, Action.UNDO}


def test_the_d_pad_and_the_four_buttons_cannot_be_skipped(rig):
    pad = rig.plug_in(mapped=False)
    for control in (0, *HAT, SOUTH, *[SOUTH] * 5):
        push(rig, pad, control)
        rig.tap(Action.SOUTH)
    assert setting_up(rig) and not rig.evening.preferences.pads


def test_holding_a_button_stands_in_for_one_that_is_lacking(rig, monkeypatch):
    pad = rig.plug_in(mapped=False)
    teach(rig, pad, last=(SOUTH, SOUTH))
    push(rig, pad, SOUTH)
    rig.evening.start(COIN)
    rig.wait(1500)
    footer = without(rig.scene.prompt(), rig.tv.pads.lacking(pad))
    assert ((Action.NORTH,), "Hold: Pause") in [(h.actions, h.label) for h in footer.hints]
    hold(rig, pad, NORTH)
    assert isinstance(rig.gate.on_tv, Pause)

    heard = []
    monkeypatch.setattr(rig.scene, "press", lambda press: heard.append(press.action))
    for button in (NORTH, EAST, SOUTH, WEST):
        push(rig, pad, button)
    hold(rig, pad, WEST)
    assert heard == [*FACES, Action.SHOULDER]


def test_a_set_up_that_nobody_follows_goes_away_and_stays_away(rig):
    ghost = rig.plug_in(mapped=False)
    push(rig, ghost, 0)
    assert setting_up(rig)
    rig.frame(12_001)
    push(rig, ghost, 0)
    assert not setting_up(rig)


def test_forgetting_set_ups_does_not_strand_the_controller_that_asked(rig):
    pad = rig.plug_in(mapped=False)
    teach(rig, pad)
    push(rig, pad, SOUTH)
    rig.gate.open(SettingsMenu(rig.evening))
    rig.frame()
    rig.take("forget-pads", KEYBOARD)
    assert rig.evening.preferences.pads
    rig.take("yes", KEYBOARD)
    teach(rig, pad)
    assert not setting_up(rig) and rig.evening.preferences.pads
