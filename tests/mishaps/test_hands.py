"""Drifting sticks, heavy thumbs and impatient people."""

import random
from itertools import groupby

import pygame
import pytest

from game.engine.devices import CHOICES, KEYBOARD, Action
from game.games.shared.mime.options import CardWay
from tests.mishaps.troubles import running
from tests.steps.blankety import answering, locked
from tools.rigs.virtual_pads import VirtualPad


def moves_made(rig):
    return rig.audio.heard.count("move")


def tilt(rig, pad, x, y):
    rig.pads[pad].set_axis(0, x)
    rig.pads[pad].set_axis(1, y)
    rig.frame()


def test_a_drifting_stick_does_nothing(rig):
    answering(rig)
    pads, chance = rig.devices, random.Random(1)
    for _ in range(300):
        tilt(rig, pads[1], chance.uniform(-0.6, 0.6), chance.uniform(-0.6, 0.6))
    assert not locked(rig).keys()


def test_a_worn_stick_that_never_gets_back_to_the_middle_moves_once(rig):
    (pad,) = rig.seat(*rig.controllers(1))
    rig.take("settings")
    rig.audio.heard.clear()
    for y in (0.7, 0.62, 0.7, 1, 0.45):
        tilt(rig, pad, 0, y)
    rig.wait(3000)
    assert moves_made(rig) == 1


def test_a_stick_held_at_plug_in_is_no_press_until_it_has_been_let_go(rig):
    virtual = VirtualPad()
    virtual.set_axis(1, 1)
    pad = rig.tv.pads.device(virtual.instance)
    rig.pads[pad] = virtual
    rig.wait(200)
    rig.tap(Action.SOUTH, pad)
    for y in (0.97, 1, 0.95):
        tilt(rig, pad, 0, y)
    rig.wait(1000)
    assert moves_made(rig) == 0
    for y in (0, 1):
        tilt(rig, pad, 0, y)
    assert moves_made(rig) == 1


def test_a_diagonal_is_the_way_that_it_went_first(rig):
    answering(rig)
    _, bob, cy = rig.devices
    for x, y in ((0.7, 0.3), (0.7, 0.7), (0.2, 0.7), (0.1, 0.68), (0, 0)):
        tilt(rig, bob, x, y)
    rig.set(cy, Action.RIGHT, True)
    rig.frame()
    rig.tap(Action.DOWN, cy)
    right = rig.match.state.stage.options[CHOICES.index(Action.RIGHT)]
    assert locked(rig) == {1: right, 2: right}


@pytest.mark.parametrize("on_keyboard", [False, True])
def test_a_held_direction_repeats_in_a_menu_after_a_moment(rig, on_keyboard):
    device = KEYBOARD if on_keyboard else rig.seat(*rig.controllers(1))[0]
    rig.take("settings")
    rig.audio.heard.clear()
    rig.set(device, Action.DOWN, True)
    rig.wait(300)
    assert moves_made(rig) == 1
    for _ in range(60):
        rig.frame()
    rig.set(device, Action.DOWN, False)
    rig.frame()
    moved = moves_made(rig)
    rig.wait(1000)
    assert 7 <= moved == moves_made(rig) <= 11


def test_a_direction_stops_repeating_when_its_controller_goes(rig):
    (pad,) = rig.seat(*rig.controllers(1))
    rig.set(pad, Action.DOWN, True)
    rig.frame()
    rig.unplug(pad)
    rig.wait(2000)
    assert moves_made(rig) == 1


def test_buttons_held_across_a_change_of_scene_do_not_fire_in_the_next(rig):
    ann, bob, _ = rig.seat(*rig.controllers(3))
    rig.start("blankety-blank")
    rig.wait_for("read")
    rig.set(bob, Action.UP, True)
    rig.set(ann, Action.DOWN, True)
    rig.frame()
    rig.set(ann, Action.SOUTH, True)
    rig.wait(3000)
    assert (running(rig), locked(rig)) == (True, {})
    rig.tap(Action.PAUSE, ann)
    rig.wait(3000)
    assert (rig.on_tv, rig.scene.lit.id) == ("Pause", "back")


def test_a_key_held_into_a_text_box_types_nothing(rig):
    rig.take("add")
    rig.post_key(pygame.K_n, True)
    for _ in range(3):
        pygame.event.post(pygame.Event(pygame.TEXTINPUT, text="n"))
        rig.frame()
        rig.post_key(pygame.K_n, True)
    assert rig.scene.text == ""


def test_a_key_held_out_of_a_text_box_is_no_button(rig):
    rig.take_each("add", "type")
    rig.post_key(pygame.K_BACKSPACE, True)
    rig.tap(Action.PAUSE)
    rig.post_key(pygame.K_BACKSPACE, True)
    rig.frame()
    assert rig.on_tv == "AddMenu"


@pytest.mark.parametrize(
    ("game", "last"), [("blankety-blank", "CountersFly"), ("doubletake", "Summary")]
)
def test_eight_people_hammering_confirm_see_every_decision_and_reveal(rig, game, last):
    pads, shown = rig.seat(*rig.controllers(8)), []
    rig.start(game, explained=False, card_way=CardWay.PRINTED)
    for frame in range(1500):
        for number, pad in enumerate(pads):
            # The test cards have three answers, and South would be the seventh.
            picking = rig.match.clock_running and game == "blankety-blank"
            picking |= rig.match.beat.words.startswith("Who got “")  # hammering claims no guess
            rig.set(pad, Action.UP, picking and (frame + number) % 2 == 0)
            rig.set(pad, Action.SOUTH, not picking and (frame + number) % 2 == 0)
        rig.frame(50)
        assert not rig.gate.menus
        shown.append(rig.match.beat.cue)
        if type(shown[-1]).__name__ == last:
            break
    spells = [(type(cue).__name__, 50 * len(list(frames))) for cue, frames in groupby(shown)]
    assert spells[-1][0] == last
    assert [spell for spell in spells[1:-1] if spell[1] < 500 and spell[0] != "AnswerJudged"] == []
    if game == "blankety-blank":
        assert [name for name, _ in spells].count("AnswerShown") == 8


def test_guests_who_press_everything_do_not_hurry_the_reading(rig):
    pads = rig.seat(*rig.controllers(8))
    rig.start("blankety-blank")
    rig.wait_for("read")
    before = rig.match.state, rig.match.beats
    for pad in pads[2:]:
        for action in set(Action) - {Action.PAUSE}:
            rig.set(pad, action, True)
            rig.frame(0)
            rig.set(pad, action, False)
    assert (rig.on_tv, rig.match.state, rig.match.beats) == ("Match", *before)
