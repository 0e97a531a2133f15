"""The line at the foot of every screen: whose move it is, the buttons, and who is watching."""

from collections.abc import Collection
from typing import NamedTuple

from pygame import Surface

from game.engine.devices import KEYBOARD, Action
from game.tv import theme
from game.tv.paint import art, glyphs, text
from game.tv.paint.canvas import Canvas
from game.tv.prompt import Prompt, at_most_four, without
from game.tv.theme import Box

_LINE = Box(96, 980, 1728, 46)
_TEXT_SIZE = 26
_GAP_BETWEEN_ENTRIES = 34
_GAP_AFTER_PICTURE = 10


class _Entry(NamedTuple):
    picture: Surface | None
    label: str
    ink: theme.Colour

    @property
    def picture_room(self) -> int:
        return self.picture.width + _GAP_AFTER_PICTURE if self.picture else 0

    @property
    def label_width(self) -> int:
        return text.width(self.label, _TEXT_SIZE) + 1


def footer(
    canvas: Canvas, prompt: Prompt, lacking: Collection[Action] = (), audience: int = 0
) -> None:
    """`lacking` is the buttons that the prompt's controller does not have."""
    canvas.group(_draw, prompt, frozenset(lacking), audience)


def _draw(canvas: Canvas, prompt: Prompt, lacking: frozenset[Action], audience: int) -> None:
    """The entries are centred, and their labels are squeezed if they are too long for the line."""
    entries = _entries(without(at_most_four(prompt), lacking))
    if audience:
        entries.append(_Entry(None, f"{audience} in the audience", theme.LILAC))
    gaps = _GAP_BETWEEN_ENTRIES * (len(entries) - 1)
    room = _LINE.w - gaps - sum(entry.picture_room for entry in entries)
    wanted = sum(entry.label_width for entry in entries)
    squeeze = min(1.0, room / wanted)
    x = _LINE.x + max(0, room - wanted) // 2
    for entry in entries:
        if entry.picture:
            canvas.put(entry.picture, x, _LINE.y + (_LINE.h - entry.picture.height) // 2)
        box = Box(
            x + entry.picture_room, _LINE.y, max(1, int(entry.label_width * squeeze)), _LINE.h
        )
        canvas.text(entry.label, box, _TEXT_SIZE, entry.ink, align="left")
        x = box.right + _GAP_BETWEEN_ENTRIES


def _entries(prompt: Prompt) -> list[_Entry]:
    who = f"{prompt.who}:" if prompt.hints else prompt.who
    if prompt.seat is None:
        entries = [_Entry(None, who, theme.GOLD)]
    else:
        colour = theme.SEAT_COLOURS[prompt.seat]
        entries = [_Entry(art.symbol(prompt.seat, _TEXT_SIZE, colour), who, colour)]
    for hint in prompt.hints:
        button = glyphs.for_hint(hint, prompt.device == KEYBOARD)
        entries.append(_Entry(button, hint.label, theme.CREAM if hint.live else theme.EDGE))
    return entries
