"""A card with an answer dropped into its blank, large and in its player's colour."""

import re
from functools import lru_cache

import pygame
from pygame import Surface

from game.cards.kinds import BLANK
from game.tv import theme
from game.tv.paint import easing, shapes, text
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.theme import CARD_TEXT, Box, Colour

DROP = 420  # ms

_Gap = tuple[int, tuple[int, int]]  # how wide the sticker may be, and its centre

_HIGH = 124  # of the sticker
_A_LINE = 60  # of the sentence, at its smallest
_MARGIN = 36
_SHADOW = 8
_TILT = 2.5  # degrees, for a short answer
_FALL = 110
_LEAST_WIDTH = 560  # for a sticker that shares its line
# Whatever touches the blank, such as "'s" or a question mark, goes on the sticker with it.
_AROUND_THE_BLANK = re.compile(rf"(.*?)(\S*){BLANK}(\S*)(.*)", re.DOTALL)


def filled(
    canvas: Canvas,
    box: Box,
    card: str,
    side: str | None,
    answer: str,
    colour: Colour,
    landed: float,
) -> None:
    """`landed` runs from 0 to 1 as the answer falls."""
    found = _AROUND_THE_BLANK.match(card)
    before, lead, trail, after = found.groups() if found else (card, "", "", "")
    before, after = before.strip(), after.strip()
    words = lead + answer + ("" if trail == "." and not after else trail)
    canvas.panel(box, theme.CARD_FILLS.get(side, theme.PAPER), None, 14)
    inside = box.inset(22, 4)
    if box.h > 2 * _HIGH:
        widest, (x, y) = _stacked(canvas, inside, before, after)
    else:
        widest, (x, y) = _in_a_line(canvas, inside, before, after, words, colour)
    if landed > 0:  # the first frame has enough to do in lettering the sentence
        canvas.centre(sticker(words, colour, widest), x, y - _FALL * (1 - easing.overshoot(landed)))


def _stacked(canvas: Canvas, box: Box, before: str, after: str) -> _Gap:
    room = box.h - _HIGH
    for size in (64, 56, CARD_TEXT):
        above, below = (_height(part, box.w, size) for part in (before, after))
        if above + below <= room:
            break
    else:
        share = room * above // (above + below)
        above = min(max(share, _A_LINE * bool(above)), room - _A_LINE * bool(below))
        below = room - above
    top = box.y + (room - above - below) // 2
    for part, y, high in ((before, top, above), (after, top + above + _HIGH, below)):
        if part:
            canvas.paragraph(part, Box(box.x, y, box.w, high), size, theme.INK, smallest=CARD_TEXT)
    return box.w, (box.centre[0], top + above + _HIGH // 2 + 4)


@lru_cache(16)
def _height(words: str, width: int, size: int) -> int:
    made = text.paragraph(words, width, 999, size, size, theme.INK, True)
    return made.sprite.height if words else 0


def _in_a_line(
    canvas: Canvas, box: Box, before: str, after: str, words: str, colour: Colour
) -> _Gap:
    left, right = (text.width(part, 64) + 24 if part else 0 for part in (before, after))
    widest = max(_LEAST_WIDTH, box.w - left - right)
    made = sticker(words, colour, widest)
    squeeze = min(1.0, (box.w - made.width) / max(1, left + right))
    left, right = int(left * squeeze), int(right * squeeze)
    x = box.centre[0] - (left + made.width + right) // 2
    for part, at, wide in ((before, x, left), (after, x + left + made.width, right)):
        if part:
            place = Box(at, box.y, max(1, wide), box.h)
            canvas.paragraph(part, place, 64, theme.INK, smallest=CARD_TEXT)
    return widest, (x + left + made.width // 2, box.centre[1])


@lru_cache(4)
def sticker(words: str, colour: Colour, widest: int) -> Surface:
    label = text.line(words, widest - 2 * _MARGIN - 18, 96, CARD_TEXT, theme.INK, Face.SCRIPT)
    wide, high = max(260, label.sprite.width + 2 * _MARGIN), _HIGH - 2 * _SHADOW
    rim = 3  # clear, or the edges come out jagged when it is turned
    sprite = shapes.blank(wide + 2 * rim, high + _SHADOW + 2 * rim)
    sprite.blit(shapes.rounded(wide, high, (theme.INK, theme.INK), 26), (rim, rim + _SHADOW))
    sprite.blit(shapes.edged(wide, high, (colour, colour), 26, theme.INK, 3), (rim, rim))
    sprite.blit(label.sprite, ((sprite.width - label.sprite.width) // 2, high // 2 - label.middle))
    # A long one leans less, or its corners would cover the sentence.
    return pygame.transform.rotozoom(sprite, _TILT * min(1.0, 420 / wide), 1)
