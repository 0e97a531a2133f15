"""Drifting sticks, heavy thumbs and impatient people."""

import random
from itertools import groupby

import pygame
import pytest

from game.games.blankety_blank.rules.state import Step
from game.party.controls import CHOICES, KEYBOARD, Action
from game.party.either_game import Game
from game.tv.scenes.game_scene import GameScene
from tests.mishaps.evenings import answering, confirm, on_tv, seat, start
from tools.virtual_pads import VirtualPad


def moves_made(rig):
    return rig.audio.heard.count("move")


def tilt(rig, pad, x, y):
    rig.pads[pad].set_axis(0, x)
    rig.pads[pad].set_axis(1, y)
    rig.frame()


def test_a_drifting_stick_does_nothing(rig):
    pads, chance = answering(rig), random.Random(1)
    for _ in range(300):
        tilt(rig, pads[1], chance.uniform(-0.6, 0.6), chance.uniform(-0.6, 0.6))
    assert not rig.show.view.locked


def test_a_worn_stick_that_never_gets_back_to_the_middle_moves_once(rig):
    (pad,) = seat(rig, 1)
    for y in (0.7, 0.62, 0.7, 1, 0.45):
        tilt(rig, pad, 0, y)
    rig.wait(3000)
    assert moves_made(rig) == 1


def test_a_stick_held_at_plug_in_is_no_press_until_it_has_been_let_go(rig):
    virtual = VirtualPad()
    virtual.set_axis(1, 1)
    pad = rig.studio.pads.device(virtual.instance)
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
    _, bob, cy = answering(rig)
    for x, y in ((0.7, 0.3), (0.7, 0.7), (0.2, 0.7), (0.1, 0.68), (0, 0)):
        tilt(rig, bob, x, y)
    rig.set(cy, Action.RIGHT, True)
    rig.frame()
    rig.tap(Action.DOWN, cy)
    right = rig.show.view.options[CHOICES.index(Action.RIGHT)]
    assert (rig.show.locked_answer(1), rig.show.locked_answer(2)) == (right, right)


@pytest.mark.parametrize("on_keyboard", [False, True])
def test_a_held_direction_repeats_in_a_menu_after_a_moment(rig, on_keyboard):
    device = KEYBOARD if on_keyboard else seat(rig, 1)[0]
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
    (pad,) = seat(rig, 1)
    rig.set(pad, Action.DOWN, True)
    rig.frame()
    rig.unplug(pad)
    rig.wait(2000)
    assert moves_made(rig) == 1


def test_buttons_held_across_a_change_of_scene_do_not_fire_in_the_next(rig):
    ann, bob, _ = seat(rig, 3)
    start(rig)
    rig.set(bob, Action.UP, True)
    rig.set(ann, Action.DOWN, True)
    rig.frame()
    rig.set(ann, Action.SOUTH, True)
    rig.wait(3000)
    assert (rig.show.view.step, rig.show.view.locked) == (Step.ANSWERING, frozenset())
    rig.tap(Action.PAUSE, ann)
    rig.wait(3000)
    assert (on_tv(rig), rig.scene.focus.row) == ("Pause", 0)


def test_a_key_held_into_a_text_box_types_nothing(rig):
    rig.post_key(pygame.K_SPACE, True)
    for _ in range(3):
        pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=" "))
        rig.frame()
        rig.post_key(pygame.K_SPACE, True)
    assert (on_tv(rig), rig.scene.text) == ("TextEntry", "")


def test_a_key_held_out_of_a_text_box_is_no_button(rig):
    rig.choose("Players and panellists")
    rig.table.add(KEYBOARD, "Ann")
    rig.choose("Ann")
    rig.choose("Change the name")
    rig.post_key(pygame.K_BACKSPACE, True)
    rig.tap(Action.PAUSE)
    rig.post_key(pygame.K_BACKSPACE, True)
    rig.frame()
    assert on_tv(rig) == "SeatMenu"


@pytest.mark.parametrize("text", ["\u200b", "\u0301", "\xad"])
def test_a_letter_with_no_width_does_not_break_the_text_box(rig, text):
    rig.choose("Add a player")
    rig.type(f"{text}Al")
    assert rig.scene.text.endswith("Al")


@pytest.mark.parametrize(
    ("game", "last"), [(Game.BLANKETY_BLANK, "SuperMatchScene"), (Game.DOUBLETAKE, "RecapScene")]
)
def test_eight_people_hammering_confirm_see_every_decision_and_reveal(rig, game, last):
    pads, shown = seat(rig, 8), []
    start(rig, game)
    for frame in range(1200):
        for number, pad in enumerate(pads):
            rig.set(pad, Action.SOUTH, (frame + number) % 2 == 0)
        rig.frame(25)
        assert isinstance(rig.scene, GameScene)
        shown.append((on_tv(rig), rig.scene.moment()))
    spells = [(moment, 25 * len(list(frames))) for moment, frames in groupby(shown)]
    assert last in [scene for (scene, _), _ in spells]
    assert min(ms for _, ms in spells[1:-1]) >= 500
    if game is Game.BLANKETY_BLANK:
        beats = [moment[0][1] for (scene, moment), _ in spells if scene == "BoardScene"]
        assert [beat for beat in beats if beat is not None][:8] == list(range(8))


def test_only_the_host_confirms(rig):
    pads = seat(rig, 8)
    start(rig)
    for pad in pads[1:]:
        for action in Action:
            rig.tap(action, pad)
    assert (on_tv(rig), rig.show.view.step) == ("BoardScene", Step.READING)
    confirm(rig)
    assert rig.show.view.step is Step.ANSWERING
