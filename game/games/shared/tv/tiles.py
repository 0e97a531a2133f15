"""A card's answers to pick from, each beside the button that picks it."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Surface

from game.engine.devices import ARROWS
from game.tv import theme
from game.tv.paint import emoji, glyphs, text
from game.tv.paint.canvas import Canvas
from game.tv.theme import Box

_TOP = 510
_TRAY = Box(theme.SAFE.x, _TOP - 4, theme.SAFE.w, 232)
_PICTURE_SIZE = 118  # a font size: an emoji comes out a fifth larger than this


class Tiles(NamedTuple):
    """The answers to pick from, and how they are to be drawn just now."""

    answers: tuple[str, ...]
    # The buttons to draw beside each answer: False is a controller's and True is the keyboard's.
    # It is empty when everyone is on a phone.
    is_keyboard: tuple[bool, ...]
    shown: int  # how many answers have appeared so far
    lit: int | None  # the answer that is being read out
    live: bool  # an answer can be picked now; until then the buttons are faded


def all_pictured(answers: Sequence[str]) -> bool:
    """Every answer begins with a picture, as on the cards for little ones."""
    return bool(answers) and all(emoji.lifted(each)[0].startswith(emoji.MARK) for each in answers)


def draw_tiles(canvas: Canvas, tiles: Tiles) -> None:
    count = len(tiles.answers)
    if all_pictured(tiles.answers):
        # Without the tray, eight pictures would seem to belong to the eight desks below them.
        canvas.panel(_TRAY, edge=theme.GOLD, radius=28)
        wide = min(300, _TRAY.inset(12).w // count)
        left = _TRAY.centre[0] - count * wide // 2
        for choice in range(tiles.shown):
            box = Box(left + choice * wide, _TRAY.y, wide, _TRAY.h).inset(5, 12)
            _draw_picture(canvas, tiles, choice, box)
    else:
        for choice, box in enumerate(_rows_of_words(count)[: tiles.shown]):
            _draw_words(canvas, tiles, choice, box)


def draw_buttons(canvas: Canvas, pictures: Sequence[Surface], x: int, y: int) -> int:
    """Draw pictures of buttons side by side from `x`, and return the width used."""
    used = 0
    for picture in pictures:
        canvas.centre(picture, x + used + picture.width // 2, y)
        used += picture.width + 8
    return used


def _rows_of_words(count: int) -> list[Box]:
    """A box for each answer: the d-pad's four in one row, and any for the face buttons below."""
    if count <= len(ARROWS):
        return theme.in_a_row(count, _TOP + 38, 96, 420)
    return [*theme.in_a_row(4, _TOP, 74, 420), *theme.in_a_row(4, _TOP + 82, 74, 420)][:count]


def _buttons(tiles: Tiles, choice: int) -> list[Surface]:
    size = 56 if len(tiles.is_keyboard) == 1 else 46
    pictures = [glyphs.choice(choice, keyboard, size) for keyboard in tiles.is_keyboard]
    return pictures if tiles.live else [glyphs.faded(picture) for picture in pictures]


def _draw_words(canvas: Canvas, tiles: Tiles, choice: int, box: Box) -> None:
    edge, rim = (theme.GOLD, 7) if choice == tiles.lit else (theme.EDGE, 3)
    canvas.panel(box, edge=edge, radius=box.h // 2, rim=rim)
    indent = 28 + draw_buttons(canvas, _buttons(tiles, choice), box.x + 22, box.centre[1])
    words = box.part(indent, 0, box.w - indent - 22)
    # A TV remote counts as the keyboard but has no numbers, so its presses are named too. Where
    # a controller's button is drawn, that shows the direction already.
    if tiles.is_keyboard == (True,):
        arrow = glyphs.KEY_NAMES[ARROWS[choice % len(ARROWS)]]
        on_a_remote = arrow if choice < len(ARROWS) else f"OK {arrow}"
        wide = text.width(on_a_remote, 26) + 8
        canvas.text(on_a_remote, words.part(words.w - wide, 0), 26, theme.LILAC, align="right")
        words = words.part(0, 0, words.w - wide)
    ink = theme.GOLD if choice == tiles.lit else theme.CREAM
    canvas.text(
        tiles.answers[choice], words, 40, ink, align="left" if tiles.is_keyboard else "centre"
    )


def _draw_picture(canvas: Canvas, tiles: Tiles, choice: int, box: Box) -> None:
    """The picture large, and beneath it its buttons and its words."""
    marked, pictures = emoji.lifted(tiles.answers[choice])
    frame = box.part(0, 0, h=148)
    canvas.panel(frame, theme.GILT if choice == tiles.lit else theme.PAPER, None)
    canvas.centre(emoji.picture(pictures[0], _PICTURE_SIZE), *frame.centre)
    label = box.part(0, frame.h + 6)
    indent = draw_buttons(canvas, _buttons(tiles, choice), label.x, label.centre[1])
    canvas.paragraph(marked.replace(emoji.MARK, ""), label.part(indent, 0), 30, align="left")
