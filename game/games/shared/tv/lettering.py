"""Lays out a card's words, with each name on a plate of its player's colour."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from game.engine.pages import CardRun
from game.tv import theme
from game.tv.paint import text
from game.tv.paint.canvas import Canvas
from game.tv.theme import Box

Word = tuple[CardRun, ...]  # what stays together on a line, such as a name and a comma

_TEXT_SIZES = (80, 64, 56, theme.CARD_TEXT)
_SQUEEZES = (0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3)  # tried at the smallest size, if nothing fits
_LEADING = 1.2  # the height of a line, in ems
_NARROWING = 0.93  # of the room, at each try for lines of more equal length
_BLANK_EMS = 3.6
_PLATE_MARGIN_EMS = 0.16
_SPACE_EMS = 0.26
_LONGEST_WORD = 24  # letters; a longer one may be broken


class Layout(NamedTuple):
    """A card's words at one text size, each piece with its place."""

    size: int
    width: int
    height: int
    pieces: tuple[tuple[CardRun, Box], ...]  # placed from the layout's top left


def words_of(runs: Sequence[CardRun]) -> tuple[Word, ...]:
    words: list[list[CardRun]] = [[]]
    for run in runs:
        if run.blank or run.seat is not None:
            words[-1].append(run)
            continue
        for number, word in enumerate(run.text.split(" ")):
            for start in range(0, max(1, len(word)), _LONGEST_WORD):
                if number or start:
                    words.append([])
                if word:
                    words[-1].append(CardRun(word[start : start + _LONGEST_WORD]))
    return tuple(tuple(word) for word in words if word)


def draw(canvas: Canvas, layout: Layout, x: int, y: int) -> None:
    """Draw a layout with its top left there."""
    canvas.group(_draw_pieces, layout, x, y)


def _draw_pieces(canvas: Canvas, layout: Layout, x: int, y: int) -> None:
    size = layout.size
    for run, place in layout.pieces:
        box = place.moved(x, y)
        if run.blank:
            rule = Box(box.x + 4, box.centre[1] + size // 3, box.w - 8, size // 8)
            canvas.panel(rule, (theme.RED, theme.RED), None, size // 16)
            continue
        if run.seat is not None:
            colour = theme.SEAT_COLOURS[run.seat]
            canvas.panel(box.inset(0, 1), (colour, colour), theme.INK, size // 4)
            box = box.inset(min(box.w // 8, int(size * _PLATE_MARGIN_EMS)))
        canvas.text(run.text, box, size, theme.INK, smallest=size)


@lru_cache(16)
def fitted(words: tuple[Word, ...], width: int, height: int, largest: int) -> Layout:
    """The words as large as fits, in centred lines of about equal length."""
    tries = [(size, 1.0) for size in _TEXT_SIZES if size <= largest]
    tries += [(theme.CARD_TEXT, squeeze) for squeeze in _SQUEEZES]
    for size, squeeze in tries:
        room = width / squeeze
        lines = _wrapped(words, size, room)
        too_wide = any(_width(word, size) > room for word in words)
        if len(lines) <= max(1, height // _line_height(size)) and not too_wide:
            break
    # Narrow the room for as long as that takes no extra line, which evens the lines out.
    while len(lines) > 1 and len(lines) != len(words):
        room *= _NARROWING
        evener = _wrapped(words, size, room)
        if len(evener) != len(lines):
            break
        lines = evener
    return _placed(lines, size, squeeze)


def _line_height(size: int) -> int:
    return round(size * _LEADING)


def _run_width(run: CardRun, size: int) -> float:
    if run.blank:
        return size * _BLANK_EMS
    margins = 0 if run.seat is None else 2 * int(size * _PLATE_MARGIN_EMS)
    return text.width(run.text, size) + margins


def _width(word: Word, size: int) -> float:
    return sum(_run_width(run, size) for run in word)


def _wrapped(words: Sequence[Word], size: int, room: float) -> list[list[Word]]:
    lines: list[list[Word]] = []
    used = room
    for word in words:
        used += size * _SPACE_EMS + _width(word, size)
        if used > room:
            lines.append([])
            used = _width(word, size)
        lines[-1].append(word)
    return lines


def _placed(lines: Sequence[Sequence[Word]], size: int, squeeze: float) -> Layout:
    rows = [_row(line, size, squeeze) for line in lines]
    width = max((row[-1][1].right for row in rows), default=0)
    pieces = tuple(
        (run, box.moved((width - row[-1][1].right) // 2, number * _line_height(size)))
        for number, row in enumerate(rows)
        for run, box in row
    )
    return Layout(size, width, len(rows) * _line_height(size), pieces)


def _row(line: Sequence[Word], size: int, squeeze: float) -> list[tuple[CardRun, Box]]:
    """One line's pieces from the left. Plain words are joined, so that each run is one sprite."""
    spaced = [run for word in line for run in (CardRun(" "), *word)][1:]
    row = []
    x = 0
    space = int(size * _SPACE_EMS * squeeze)
    for plain, group in groupby(spaced, lambda each: each.seat is None and not each.blank):
        pieces = list(group)
        for run in [CardRun("".join(each.text for each in pieces))] if plain else pieces:
            words = run.text.strip()
            if plain and run.text.startswith(" "):
                x += space
            if words or run.blank:
                wide = max(1, int(_run_width(run, size) * squeeze))
                row.append((run, Box(x, 0, wide, _line_height(size))))
                x += wide
            if plain and words and run.text.endswith(" "):
                x += space
    return row
