"""The answers of a card, each beside the button that picks it."""

from collections.abc import Sequence

from game.tv import theme
from game.tv.paint import glyphs
from game.tv.paint.canvas import Canvas
from game.tv.theme import Box


def tile_boxes(count: int) -> list[Box]:
    """Up to eight tiles, between the card and the podiums."""
    if count <= 4:
        return theme.in_a_row(count, 536, 104, 420)
    return theme.in_a_row(4, 482, 104, 420) + theme.in_a_row(4, 596, 104, 420)[: count - 4]


def choice_glyphs(canvas: Canvas, x: int, y: int, choice: int, kinds: Sequence[bool]) -> int:
    """Draw the button for each kind of device (True is the keyboard); returns the width used."""
    size, used = 58 if len(kinds) == 1 else 46, 0
    for keyboard in kinds:
        canvas.centre(glyphs.choice(choice, keyboard, size), x + used + size // 2, y)
        used += size + 6
    return used


def options(canvas: Canvas, answers: Sequence[str], kinds: Sequence[bool], shown: int) -> None:
    for choice, box in enumerate(tile_boxes(len(answers))[:shown]):
        canvas.panel(box, radius=52)
        lead = 32 + choice_glyphs(canvas, box.x + 24, box.centre[1], choice, kinds)
        canvas.text(answers[choice], box.part(lead, 0, box.w - lead - 22), 40, align="left")
