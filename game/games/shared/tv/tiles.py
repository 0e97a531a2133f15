"""A card's answers to pick from, each beside the button that picks it."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Surface

from game.engine.devices import ARROWS
from game.tv import theme
from game.tv.paint import emoji, glyphs, text
from game.tv.paint.canvas import Canvas
from game.tv.theme import Box

_TOP = 510
_PICTURE_TILE_HEIGHT = 226
_PICTURE_SIZE = 118  # as for letters: the picture comes out a fifth larger


@dataclass(frozen=True)
class Tiles:
    answers: Sequence[str]
    keyboards: Sequence[bool]  # an entry for each kind of device in use: False for controllers
    shown: int  # they appear one after another
    lit: int | None  # the one that is being read out
    live: bool


def all_pictured(answers: Sequence[str]) -> bool:
    """Every answer begins with a picture, as on the cards for little ones."""
    return bool(answers) and all(emoji.lifted(each)[0].startswith(emoji.MARK) for each in answers)


def draw_options(canvas: Canvas, tiles: Tiles) -> None:
    pictured = all_pictured(tiles.answers)
    draw_one = _draw_picture if pictured else _draw_words
    for choice, box in enumerate(_boxes(len(tiles.answers), pictured)[: tiles.shown]):
        edge, rim = (theme.GOLD, 7) if choice == tiles.lit else (theme.EDGE, 3)
        canvas.panel(box, edge=edge, radius=min(48, box.h // 2), rim=rim)
        draw_one(canvas, tiles, choice, box)


def draw_buttons(canvas: Canvas, pictures: Sequence[Surface], x: int, y: int) -> int:
    """Draw pictures of buttons side by side from `x`, and return the width used."""
    used = 0
    for picture in pictures:
        canvas.centre(picture, x + used + picture.width // 2, y)
        used += picture.width + 8
    return used


def _boxes(count: int, pictured: bool) -> list[Box]:
    """Words go in two rows: the d-pad's four above, and the face buttons' below."""
    if pictured:
        return theme.in_a_row(count, _TOP, _PICTURE_TILE_HEIGHT, 300, gap=8)
    if count <= len(ARROWS):
        return theme.in_a_row(count, _TOP + 38, 96, 420)
    return [*theme.in_a_row(4, _TOP, 74, 420), *theme.in_a_row(4, _TOP + 82, 74, 420)][:count]


def _buttons(tiles: Tiles, choice: int) -> list[Surface]:
    size = 56 if len(tiles.keyboards) == 1 else 46
    pictures = [glyphs.choice(choice, keyboard, size) for keyboard in tiles.keyboards]
    return pictures if tiles.live else [glyphs.faded(picture) for picture in pictures]


def _draw_words(canvas: Canvas, tiles: Tiles, choice: int, box: Box) -> None:
    lead = 28 + draw_buttons(canvas, _buttons(tiles, choice), box.x + 22, box.centre[1])
    words = box.part(lead, 0, box.w - lead - 22)
    if list(tiles.keyboards) == [True]:  # beside a controller's picture, the way is plain already
        arrow = glyphs.KEY_NAMES[ARROWS[choice % len(ARROWS)]]
        on_a_remote = arrow if choice < len(ARROWS) else f"OK {arrow}"
        wide = text.width(on_a_remote, 26) + 8
        canvas.text(on_a_remote, words.part(words.w - wide, 0), 26, theme.LILAC, align="right")
        words = words.part(0, 0, words.w - wide)
    ink = theme.GOLD if choice == tiles.lit else theme.CREAM
    canvas.text(
        tiles.answers[choice], words, 40, ink, align="left" if tiles.keyboards else "centre"
    )


def _draw_picture(canvas: Canvas, tiles: Tiles, choice: int, box: Box) -> None:
    """The picture large, its words beneath, and its buttons on the tile's top edge."""
    marked, pictures = emoji.lifted(tiles.answers[choice])
    canvas.centre(emoji.picture(pictures[0], _PICTURE_SIZE), box.centre[0], box.y + 112)
    ink = theme.GOLD if choice == tiles.lit else theme.CREAM
    canvas.text(marked.replace(emoji.MARK, ""), box.part(0, 180, h=40).inset(16), 30, ink)
    if buttons := _buttons(tiles, choice):
        wide = sum(button.width + 8 for button in buttons) - 8
        plate = theme.around(box.centre[0], box.y + 8, wide + 20, 64)
        canvas.panel(plate, radius=20)
        draw_buttons(canvas, buttons, plate.x + 10, plate.centre[1])
