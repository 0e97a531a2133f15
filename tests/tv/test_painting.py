"""Nothing that is kept from one frame to the next can show a stale picture."""

from functools import partial
from unittest import mock

import pygame
import pytest

from game.engine.devices import KEYBOARD
from game.games.doubletake import cues
from game.games.show.options import Length
from game.tv.paint.canvas import Canvas
from game.tv.paint.sprite_cache import sprite_cache
from game.tv.theme import SCREEN, Box
from tools.rigs.rig import pixels_of

RED, BLUE = (255, 0, 0), (0, 0, 255)


def square(colour, side=50):
    sprite = pygame.Surface((side, side))
    sprite.fill(colour)
    return sprite


def drawn_afresh(rig):
    """The frame's sprites, from a new canvas and a scene that has worked nothing out yet."""
    app, fresh = rig.app, Canvas()
    with mock.patch.object(app, "canvas", fresh), mock.patch.object(fresh, "paint"):
        with mock.patch.dict(rig.scene.worked_out, clear=True):
            app._paint(0)
        return fresh.items


def placed(items):
    return [(sprite.size, at) for sprite, at in items]


@pytest.mark.parametrize("game", ["show", "blankety-blank", "doubletake"])
def test_every_frame_of_a_game_is_as_it_would_be_if_drawn_afresh(rig, game):
    rig.start(game, rig.controllers(3), show_length=Length.SHORT)
    rig.players.follow(rig.players.play())
    whole, beats = pygame.Surface((SCREEN.w, SCREEN.h)), set()
    for number in range(240):
        assert rig.players.step()
        rig.frame(400)
        beats.add(type(rig.match.beat.cue))
        items = drawn_afresh(rig)
        assert placed(rig.app.canvas.items) == placed(items)
        if number % 12 == 11 and rig.scene.age > 500:  # by when any wipe is over
            whole.fblits(items)
            assert pixels_of(whole) == rig.pixels(), type(rig.scene)
    assert len(beats) >= 5


def test_sprites_that_only_change_places_from_back_to_front_are_repainted(rig):
    canvas, screen = Canvas(), rig.app.screen.picture
    sprites = {RED: square(RED), BLUE: square(BLUE)}
    for back, front in ((RED, BLUE), (BLUE, RED)):
        canvas.begin("lobby")
        canvas.put(sprites[back], 100, 100)
        canvas.put(sprites[front], 100, 100)
        canvas.paint(screen)
        assert screen.get_at((110, 110))[:3] == front


def test_sprites_that_change_places_within_a_group_are_repainted(rig):
    canvas, screen = Canvas(), rig.app.screen.picture
    sprites = {RED: square(RED), BLUE: square(BLUE)}

    def pile(canvas, *colours):
        for colour in colours:
            canvas.put(sprites[colour], 100, 100)

    for back, front in ((RED, BLUE), (BLUE, RED)):
        canvas.begin("lobby")
        canvas.group(pile, back, front)
        canvas.paint(screen)
        assert screen.get_at((110, 110))[:3] == front


def test_a_group_is_drawn_again_only_for_new_arguments_or_high_contrast(rig):
    canvas, drawn = Canvas(), []

    def draw(canvas, x):
        drawn.append((x, canvas.high_contrast))
        canvas.put(square(RED), x, 0)

    for x, high_contrast in ((1, False), (1, False), (2, False), (2, True), (2, True)):
        canvas.begin("lobby", high_contrast)
        canvas.group(draw, x)
        assert canvas.items[-1][1] == (x, 0)
    assert drawn == [(1, False), (2, False), (2, True)]


def test_a_section_is_drawn_again_only_for_new_inputs_and_then_reuses_its_layers(rig):
    canvas, drawn, grouped = Canvas(), [], []

    def furniture(canvas):
        grouped.append(True)
        canvas.put(square(RED), 0, 0)

    def draw(inputs):
        drawn.append(inputs)
        canvas.group(furniture)
        canvas.put(square(BLUE), inputs["x"], 0)
        return inputs["x"]

    for x in (1, 1, 1, 2, 2):
        canvas.begin("lobby")
        assert canvas.section("desks", {"x": x}, partial(draw, {"x": x})) == x
        assert [at for _, at in canvas.items[1:]] == [(0, 0), (x, 0)]
    assert drawn == [{"x": 1}, {"x": 2}] and len(grouped) == 1


def test_what_a_wipe_held_back_from_a_section_is_drawn_once_it_has_passed(rig):
    canvas, listed = Canvas(), []
    for wiped in (0.5, 1.0):
        canvas.begin("lobby", wiped=wiped)
        canvas.section("tile", None, lambda: canvas.panel(Box(1500, 100, 300, 100)))
        listed.append(len(canvas.items))
    assert listed[0] == 1 < listed[1]


def test_a_sprite_cache_drops_what_was_used_longest_ago_once_it_is_full():
    quarter_megabyte = sprite_cache(megabytes=1)(lambda _name: square(RED, 250))
    first = {name: quarter_megabyte(name) for name in "abcd"}
    assert quarter_megabyte("a") is first["a"]
    quarter_megabyte("e")
    assert all(quarter_megabyte(name) is first[name] for name in "acd")
    assert quarter_megabyte("b") is not first["b"]


@pytest.fixture
def flips(rig, monkeypatch):
    """Counts the flips in so many frames of a lobby in which nothing moves."""
    rig.choose(reduced_motion=True)
    rig.wait(20_000)
    rig.app.flip()

    def flips(frames):
        with mock.patch.object(pygame.display, "flip") as flip:
            for _ in range(frames):
                rig.frame()
                rig.app.flip()
        return flip.call_count

    return flips


def test_a_still_picture_is_seldom_flipped(flips):
    assert flips(60) == 4


def test_a_changed_picture_is_flipped_at_once(rig, flips):
    rig.tv.toast.say("Hello")
    assert flips(1) == 1


def test_an_uncovered_window_is_flipped_at_once(flips):
    assert flips(1) == 0
    pygame.event.post(pygame.Event(pygame.WINDOWEXPOSED))
    assert flips(1) == 1


def test_the_opening_curtains_cover_the_footer(rig):
    rig.start("doubletake", rig.controllers(3))
    rig.reach(cues.Casting)
    rig.match.age = 0
    rig.frame(0)
    assert rig.scene.prompt().hints
    assert [sprite.height for sprite, _ in rig.app.canvas.items[-2:]] == [SCREEN.h, SCREEN.h]


def test_a_menu_is_the_same_whether_or_not_the_warm_up_has_loaded_its_buttons(launch):
    pictures = []
    for warmed in (False, True):
        rig = launch(tv=True)
        rig.choose(reduced_motion=True)
        if warmed:
            for _ in range(1000):
                rig.app.warm_up()
            rig.tv.gui.warm_up()  # which waits, if the other thread is still at it
        rig.take("settings", KEYBOARD)
        rig.wait(1000)
        pictures.append(rig.pixels())
    assert pictures[0] == pictures[1]


def test_what_a_wipe_has_not_reached_is_made_later_and_then_painted(rig):
    canvas, screen, box = Canvas(), rig.app.screen.picture, Box(1500, 100, 300, 100)
    listed = []
    for wiped in (0.5, 1.0):
        canvas.begin("lobby", wiped=wiped)
        canvas.panel(box, (RED, RED))
        canvas.paint(screen)
        listed.append(len(canvas.items))
    assert listed[0] == 1 < listed[1]
    assert screen.get_at(box.centre)[:3] == RED
