"""Every stop of the tour that `tools/tour/screenshots.py` photographs."""

import itertools

import pygame
import pytest

from game.games.shared.tv import sentence
from game.tv import theme
from game.tv.paint.canvas import Canvas
from game.tv.widgets import marquee
from tools.tour import AREAS, CASTS, tour

CARD_DRAWERS = [(sentence, "card"), (sentence, "filled"), (marquee, "card"), (marquee, "category")]


@pytest.fixture
def letterings(monkeypatch):
    """Each text in the last frame: how it was made, its box, its place, and if it is on a card."""
    found, begin, letter = [], Canvas.begin, Canvas._letter
    screens = set()  # the souvenir has a canvas of its own, which begins no frame
    cards_in_hand = []  # has an entry for as long as a card is being drawn

    def noting_a_card(draw):
        def drawing(*args, **options):
            cards_in_hand.append(draw)
            draw(*args, **options)
            cards_in_hand.pop()

        return drawing

    def beginning(canvas, *args):
        screens.add(canvas)
        found.clear()
        canvas.forget_layers()
        begin(canvas, *args)

    def lettering(canvas, made, box, align):
        layer = letter(canvas, made, box, align)
        if canvas in screens:
            found.append((made, box, layer.area.topleft, bool(cards_in_hand)))
        return layer

    monkeypatch.setattr(Canvas, "begin", beginning)
    monkeypatch.setattr(Canvas, "_letter", lettering)
    for module, name in CARD_DRAWERS:
        monkeypatch.setattr(module, name, noting_a_card(getattr(module, name)))
    return found


@pytest.mark.parametrize("cast", CASTS)
@pytest.mark.parametrize("area", AREAS)
def test_every_screen_is_legible_and_says_whose_move_it_is(tmp_path, letterings, cast, area):
    faults, stops = [], []
    for stop, rig in tour(tmp_path, CASTS[cast], area):
        stops.append(stop)
        inks = []
        previewing = stop.startswith("editor")  # a preview is drawn in place, then moved
        for made, box, at, on_a_card in letterings:
            ink = made.sprite.get_bounding_rect(32).move(at)
            if not ink:
                continue
            inks.append(ink)
            for fault, found in {
                "outside its box": not pygame.Rect(box).contains(ink),
                "outside the safe area": not pygame.Rect(theme.SAFE).contains(ink),
                "too small": made.size < (theme.CARD_TEXT if on_a_card else theme.SMALLEST_TEXT),
                "cut short": made.cut,
            }.items():
                if found:
                    faults.append(f"{stop}: {ink} in {box} is {fault}")
        if not previewing and stop != "notice":
            pairs = itertools.combinations(inks, 2)
            faults += [f"{stop}: {a} runs into {b}" for a, b in pairs if a.colliderect(b)]
        moves_on = rig.gate.on_tv is rig.evening.match and rig.match.beat.lasts
        if not (rig.scene.prompt().hints or moves_on):
            faults.append(f"{stop}: nobody is told what to press")

        # Repainting only what changed must give the picture that painting it all would.
        patched = rig.pixels()
        rig.app.canvas.forget()
        rig.app.canvas.paint(rig.app.screen.picture)
        if rig.pixels() != patched:
            faults.append(f"{stop}: something was left behind by an earlier frame")
    assert not faults, "\n".join(faults)
    assert stops


@pytest.mark.parametrize("game", ["blankety-blank", "show"])
def test_a_cards_words_are_among_those_that_are_held_to_the_larger_size(rig, letterings, game):
    rig.start(game)
    rig.hurry_until(lambda: rig.match.clock_running)
    rig.wait(1000)
    assert {on_a_card for *_, on_a_card in letterings} == {True, False}


def luminance(colour):
    parts = [c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour]
    return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2]


def contrast(one, other):
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def test_every_ink_has_enough_contrast_with_the_fills_that_it_is_used_on():
    lights = (theme.CREAM, theme.LILAC, theme.GOLD, theme.ALARM, theme.GREEN, *theme.SEAT_COLOURS)
    brights = (
        *theme.GILT,
        *theme.MINT,
        *itertools.chain(*theme.CARD_FILLS.values()),
        *theme.SEAT_COLOURS,
    )
    pairs = [*itertools.product(lights, theme.PANEL), *itertools.product([theme.INK], brights)]
    assert min(contrast(*pair) for pair in (*pairs, (theme.WHITE, theme.RED))) >= 4.5
