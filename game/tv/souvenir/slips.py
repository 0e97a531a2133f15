"""The slips of card at the foot of a souvenir: the best lines, and awards."""

import re
from typing import NamedTuple

from game.engine.counting import counted
from game.engine.cues import Award
from game.engine.pages import CardRun
from game.engine.souvenir import Quote, Souvenir
from game.tv import theme
from game.tv.paint import art, text
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.theme import Box

AWARD_HEIGHT = 84

_MARGIN = 26
_TOP_MARGIN, _FOOT_MARGIN = 12, 24
_TAG_HEIGHT = 40
# Each font size to try, and the most lines that a quote may take at it. The last is used anyway.
_SIZES_AND_MOST_LINES = ((40, 2), (34, 3), (30, 3), (26, 3))
_LEADING = 1.36  # a line's height, as a multiple of the font size
_SPACE_WIDTH = 0.26  # as a share of the font size
_MOST_NAMES_IN_A_CREDIT = 3
_ANSWER_MARGIN = 14
_WORD = re.compile(r"\S{1,24}\s*|\s+")  # a word of over 24 characters may be broken


class _Piece(NamedTuple):
    """A word or the whole answer, with the width that it takes and any space after it."""

    words: str
    is_answer: bool
    width: int
    space: int


class LaidQuote(NamedTuple):
    """A quote in lines, at the text size that fits its slip."""

    quote: Quote
    size: int
    lines: list[list[_Piece]]

    @property
    def height(self) -> int:
        return _TOP_MARGIN + round(self.size * _LEADING) * len(self.lines) + _FOOT_MARGIN


def lay_out(quote: Quote, width: int) -> LaidQuote:
    for size, most_lines in _SIZES_AND_MOST_LINES:
        lines = _wrapped(quote.runs, size, width - 2 * _MARGIN)
        if len(lines) <= most_lines:
            break
    return LaidQuote(quote, size, lines)


def draw_quote(
    canvas: Canvas, box: Box, laid: LaidQuote, souvenir: Souvenir, fill: theme.Fill
) -> None:
    """A quote on its slip, with a tag over the bottom edge that says whose it was."""
    quote = laid.quote
    size = laid.size
    line_height = round(laid.size * _LEADING)
    colour = theme.SEAT_COLOURS[quote.seats[0]]
    canvas.panel(box, fill, edge=None, radius=18)
    for number, line in enumerate(laid.lines):
        x = box.centre[0] - _width(line) // 2
        for piece in line:
            place = Box(x, box.y + _TOP_MARGIN + number * line_height, piece.width, line_height)
            if piece.is_answer:
                canvas.panel(place, (theme.INK, theme.INK), edge=None, radius=14)
                inside = place.inset(_ANSWER_MARGIN)
                canvas.text(piece.words, inside, size, colour, Face.SCRIPT, smallest=size)
            else:
                canvas.text(piece.words, place, size, theme.INK, smallest=size)
            x += piece.width + piece.space
    few = len(quote.seats) <= _MOST_NAMES_IN_A_CREDIT
    who = souvenir.names_of(quote.seats) if few else f"{len(quote.seats)} of us"
    credit = f"{who}  ·  😂 {counted(quote.laughs, 'laugh', 'laughs')}"
    wide = min(box.w - 2 * _MARGIN, text.width(credit, 26) + 40)
    tag = Box(box.right - _MARGIN - wide, box.bottom - _TAG_HEIGHT // 2, wide, _TAG_HEIGHT)
    canvas.panel(tag, (colour, colour), edge=theme.INK, radius=_TAG_HEIGHT // 2)
    canvas.text(credit, tag.inset(16), 26, theme.INK)


def draw_award(canvas: Canvas, box: Box, award: Award, souvenir: Souvenir) -> None:
    """A trophy and the award's title and, on the right, who won it and for what."""
    canvas.panel(box, theme.PANEL, edge=theme.DEEP_GOLD, radius=18)
    canvas.centre(art.sized("trophy", 50), box.x + 50, box.centre[1])
    canvas.text(award.title, box.part(92, 0, 370), 40, theme.GOLD, Face.SCRIPT, "left")
    right = box.part(476, 0, box.w - 476 - _MARGIN)
    canvas.text(souvenir.names_of(award.seats), right.part(0, 6, h=40), 34, align="right")
    canvas.text(award.feat, right.part(0, 46, h=30), 26, theme.LILAC, align="right")


def _wrapped(runs: tuple[CardRun, ...], size: int, room: int) -> list[list[_Piece]]:
    lines: list[list[_Piece]] = [[]]
    for group in _unbreakable_groups(runs, size, room):
        if lines[-1] and _width(lines[-1] + group) > room:
            lines.append([])
        lines[-1] += group
    return lines


def _unbreakable_groups(runs: tuple[CardRun, ...], size: int, room: int) -> list[list[_Piece]]:
    """The pieces in groups that stay on one line, such as the answer and its full stop."""
    groups: list[list[_Piece]] = [[]]
    space = round(size * _SPACE_WIDTH)
    for run in runs:
        # The run that is the card's blank holds the answer, which is never split.
        for piece in [run.text] if run.blank else _WORD.findall(run.text):
            letters = piece.strip()
            if run.blank:
                wide = text.width(letters, size, Face.SCRIPT) + 2 * _ANSWER_MARGIN
            else:
                wide = text.width(letters, size)
            if _width(groups[-1]) + wide > room:
                groups.append([])
            if letters:
                groups[-1].append(_Piece(letters, run.blank, min(room, max(1, wide)), 0))
            if piece.endswith(" ") and groups[-1]:
                groups[-1][-1] = groups[-1][-1]._replace(space=space)
                groups.append([])
    return [group for group in groups if group]


def _width(pieces: list[_Piece]) -> int:
    """The width of the pieces side by side, without any space after the last."""
    if not pieces:
        return 0
    return sum(piece.width + piece.space for piece in pieces) - pieces[-1].space
