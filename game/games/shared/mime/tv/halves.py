"""A phrase as its black half and its white half, and the two snapping together."""

from functools import lru_cache

import pygame
from pygame import Surface

from game.cards.kinds import Phrase
from game.tv import theme
from game.tv.paint import art, easing, shapes, text
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.theme import CARD_TEXT, Box, Colour

# Times are from when the halves appear.
MEET_MS = 700
ANSWER_MS = 900
_WIND_UP_MS = 450
_POP_MS = 260

_INKS = ((theme.BLACK, theme.WHITE), (theme.WHITE, theme.BLACK))  # paper and print
_PIECE_HEIGHT = 104
_KNOB_SIZE = 40
_WIDEST_GAP = 130
_POP_SCALES = (0.5, 0.8, 1.08, 1.04)


def side_by_side(canvas: Canvas, box: Box, phrase: Phrase, size: int = CARD_TEXT) -> None:
    """The two halves as they are printed on a card."""
    wide = box.w // 2
    for column, half in enumerate((phrase.black, phrase.white)):
        paper, ink = _INKS[column]
        part = box.part(wide * column, 0, wide)
        canvas.panel(part, (paper, paper), theme.EDGE, 14, 2)
        canvas.text(half, part.inset(16), size, ink, smallest=min(size, CARD_TEXT))


def snap(canvas: Canvas, x: int, y: int, phrase: Phrase, widest: int, age: int | None) -> None:
    """The halves draw back and rush together at (x, y), and the answer bursts out below.

    `age` is in ms. With none, it is drawn as it ends.
    """
    age = ANSWER_MS + _POP_MS if age is None else age
    if age < _WIND_UP_MS:
        gap = _WIDEST_GAP * (0.6 + 0.4 * easing.out(age / _WIND_UP_MS))
    else:
        gap = _WIDEST_GAP * (1 - min(1.0, (age - _WIND_UP_MS) / (MEET_MS - _WIND_UP_MS)) ** 2)
    bump = 14 * easing.hop(min(1.0, max(0.0, (age - MEET_MS) / (ANSWER_MS - MEET_MS))))
    black, white = (
        _piece(half, side, widest // 2) for side, half in enumerate((phrase.black, phrase.white))
    )
    seam = x + (black.width - _KNOB_SIZE // 2 - white.width) // 2
    top = int(y - _PIECE_HEIGHT // 2 - bump)
    canvas.put(white, seam + int(gap), top)
    canvas.put(black, seam - int(gap) - black.width + _KNOB_SIZE // 2, top)
    if MEET_MS <= age < ANSWER_MS:
        canvas.centre(art.sized("cast/twinkle", 90), seam, top)
    if age >= ANSWER_MS:
        step = (age - ANSWER_MS) * len(_POP_SCALES) // _POP_MS
        scale = _POP_SCALES[step] if step < len(_POP_SCALES) else 1
        canvas.centre(_sticker(phrase.answer, widest + 200, scale), x, y + _PIECE_HEIGHT + 18)


@lru_cache(4)
def _piece(words: str, side: int, widest: int) -> Surface:
    """A jigsaw piece: the black one has the knob, and the white one the socket."""
    paper, ink = _INKS[side]
    label = text.line(words, widest - 80, 64, CARD_TEXT, ink, Face.BODY)
    wide = max(200, label.sprite.width + 80)
    reach = _KNOB_SIZE // 2
    is_black = side == 0
    sprite = shapes.blank(wide + reach if is_black else wide, _PIECE_HEIGHT)
    sprite.blit(shapes.edged(wide, _PIECE_HEIGHT, (paper, paper), 14, theme.GOLD, 3))
    if is_black:
        _knob(sprite, wide - 3, paper)
    else:
        _knob(sprite, 0, theme.NIGHT)
    sprite.blit(label.sprite, ((wide - label.sprite.width) // 2, _PIECE_HEIGHT // 2 - label.middle))
    return sprite


def _knob(sprite: Surface, x: int, colour: Colour) -> None:
    half = pygame.Rect(_KNOB_SIZE // 2, 0, _KNOB_SIZE // 2, _KNOB_SIZE)
    for disc in (shapes.disc(_KNOB_SIZE, colour), shapes.disc(_KNOB_SIZE, theme.GOLD, 3)):
        sprite.blit(disc, (x, (_PIECE_HEIGHT - _KNOB_SIZE) // 2), half)


@lru_cache(6)
def _sticker(words: str, widest: int, scale: float) -> Surface:
    if scale != 1:
        return pygame.transform.smoothscale_by(_sticker(words, widest, 1), scale)
    label = text.line(words, widest - 80, 96, CARD_TEXT, theme.INK, Face.SCRIPT)
    wide, high = max(300, label.sprite.width + 80), 124
    sprite = shapes.edged(wide, high, theme.GILT, 28, theme.INK, 4)
    sprite.blit(label.sprite, ((wide - label.sprite.width) // 2, high // 2 - label.middle - 2))
    return sprite
