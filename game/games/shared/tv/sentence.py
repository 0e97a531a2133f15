"""A card on the TV: its sentence, and an answer dropped into its blank on a sticker."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from game.games.shared.rules.cards import bare
from game.games.shared.tv import lettering
from game.games.shared.tv.lettering import Layout, Word
from game.games.shared.views import CardFace
from game.tv import theme
from game.tv.paint import easing, shapes, text
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.theme import CARD_TEXT, Box, Colour

DROP_MS = 420

_STICKER_HEIGHT = 124
_STICKER_MARGIN = 36
_STICKER_SHADOW = 8
_STICKER_TILT_DEGREES = 2.5
_STICKER_FALL = 110
_STICKER_WIDTH_IN_A_LINE = 560  # it may always be this wide, however long the words beside it
_GAP = 24
_SHORT_PHRASE_LETTERS = 22


class _Parts(NamedTuple):
    """A card's words round its blank. Whatever touches the blank goes on the sticker."""

    before: tuple[Word, ...]
    lead: str
    trail: str
    after: tuple[Word, ...]


def card(canvas: Canvas, box: Box, face: CardFace, turned: float = 1.0) -> None:
    """The card with its blank empty. `turned` runs from edge-on, at 0, to flat."""
    if turned <= 0:
        return  # lettering it can wait for a less busy frame
    inside = box.inset(22, 2)
    largest = 80 if len(face.text) < _SHORT_PHRASE_LETTERS else 64
    layout = lettering.fitted(_words(face), inside.w, inside.h, largest)
    with canvas.flipping(box, turned):
        _draw_paper(canvas, box, face)
        x, y = inside.centre
        lettering.draw(canvas, layout, x - layout.width // 2, y - layout.height // 2)


def filled(
    canvas: Canvas, box: Box, face: CardFace, answer: str, colour: Colour, landed: float = 1.0
) -> None:
    """The card with an answer in it. `landed` runs from 0 to 1 as the answer falls."""
    parts = _parts(face)
    inside = box.inset(22, 4)
    words = _sticker_words(parts, answer)
    _draw_paper(canvas, box, face)
    if box.h > 2 * _STICKER_HEIGHT:
        widest = inside.w
        x, y = _draw_above_and_below(canvas, inside, parts)
    else:
        beside = sum(_one_line(side, inside.w).width + _GAP for side in (parts.before, parts.after))
        widest = max(_STICKER_WIDTH_IN_A_LINE, inside.w - beside)
        x, y = _draw_either_side(canvas, inside, parts, sticker(words, colour, widest).width)
    if landed > 0:  # the first frame has enough to do in lettering the sentence
        label = sticker(words, colour, widest)
        canvas.centre(label, x, y - _STICKER_FALL * (1 - easing.overshoot(landed)))


@lru_cache(4)
def sticker(words: str, colour: Colour, widest: int) -> Surface:
    room = widest - 2 * _STICKER_MARGIN - 18
    label = text.line(words, room, 96, CARD_TEXT, theme.INK, Face.SCRIPT)
    wide = max(260, label.sprite.width + 2 * _STICKER_MARGIN)
    high = _STICKER_HEIGHT - 2 * _STICKER_SHADOW
    rim = 3  # clear, or the edges come out jagged when it is turned
    sprite = shapes.blank(wide + 2 * rim, high + _STICKER_SHADOW + 2 * rim)
    shadow = shapes.rounded(wide, high, (theme.INK, theme.INK), 26)
    sprite.blit(shadow, (rim, rim + _STICKER_SHADOW))
    sprite.blit(shapes.edged(wide, high, (colour, colour), 26, theme.INK, 3), (rim, rim))
    sprite.blit(label.sprite, ((sprite.width - label.sprite.width) // 2, high // 2 - label.middle))
    # A long one leans less, or its corners would cover the sentence.
    return pygame.transform.rotozoom(sprite, _STICKER_TILT_DEGREES * min(1.0, 420 / wide), 1)


def _draw_paper(canvas: Canvas, box: Box, face: CardFace) -> None:
    canvas.panel(box, theme.CARD_FILLS.get(face.side, theme.PAPER), None, 14)


@lru_cache(4)
def _words(face: CardFace) -> tuple[Word, ...]:
    return lettering.words_of(face.runs())


@lru_cache(4)
def _parts(face: CardFace) -> _Parts:
    words = _words(face)
    for at, word in enumerate(words):
        for within, run in enumerate(word):
            if run.blank:
                lead = "".join(each.text for each in word[:within])
                trail = "".join(each.text for each in word[within + 1 :])
                return _Parts(words[:at], lead, trail, words[at + 1 :])
    return _Parts(words, "", "", ())


def _sticker_words(parts: _Parts, answer: str) -> str:
    """A closing full stop is left off, and any other mark of the card's replaces the answer's."""
    if parts.trail in ("", ".") and not parts.after:
        return parts.lead + answer
    return parts.lead + bare(answer) + parts.trail


def _draw_above_and_below(canvas: Canvas, box: Box, parts: _Parts) -> tuple[int, int]:
    """Returns the centre of the line that is left for the sticker."""
    above, below = _stacked(parts, box.w, box.h - _STICKER_HEIGHT)
    x = box.centre[0]
    top = box.y + (box.h - above.height - _STICKER_HEIGHT - below.height) // 2
    lettering.draw(canvas, above, x - above.width // 2, top)
    lettering.draw(canvas, below, x - below.width // 2, top + above.height + _STICKER_HEIGHT)
    return x, top + above.height + _STICKER_HEIGHT // 2 + (4 if parts.after else 12)


@lru_cache(4)
def _stacked(parts: _Parts, width: int, height: int) -> tuple[Layout, Layout]:
    """The words before and after the blank, at one size, sharing that height."""
    for size in (64, 56, CARD_TEXT):
        above = lettering.fitted(parts.before, width, theme.SCREEN.h, size)
        below = lettering.fitted(parts.after, width, theme.SCREEN.h, size)
        if above.height + below.height <= height:
            return above, below
    if above.height > below.height:
        below = lettering.fitted(parts.after, width, height // 2, CARD_TEXT)
        return lettering.fitted(parts.before, width, height - below.height, CARD_TEXT), below
    above = lettering.fitted(parts.before, width, height // 2, CARD_TEXT)
    return above, lettering.fitted(parts.after, width, height - above.height, CARD_TEXT)


def _one_line(words: tuple[Word, ...], width: int) -> Layout:
    return lettering.fitted(words, width, 0, 64)


def _draw_either_side(canvas: Canvas, box: Box, parts: _Parts, gap: int) -> tuple[int, int]:
    """Returns the centre of the `gap` that is left for the sticker."""
    sides = (parts.before, parts.after)
    room = box.w - gap - 2 * _GAP
    wanted = [_one_line(side, box.w).width for side in sides]
    shares = [max(1, room * each // max(1, sum(wanted))) for each in wanted]
    left, right = (
        lettering.fitted(side, share, box.h, 64) for side, share in zip(sides, shares, strict=True)
    )
    x, y = box.centre[0] - (left.width + gap + right.width) // 2 - _GAP, box.centre[1]
    lettering.draw(canvas, left, x, y - left.height // 2)
    lettering.draw(canvas, right, x + left.width + gap + 2 * _GAP, y - right.height // 2)
    return x + left.width + _GAP + gap // 2, y
