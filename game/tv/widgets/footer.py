"""The line at the foot of every screen: whose move it is, and the buttons that work."""

from functools import lru_cache

from pygame import Surface

from game.engine.devices import KEYBOARD
from game.tv import theme
from game.tv.paint import art, glyphs, text
from game.tv.paint.canvas import Canvas
from game.tv.prompt import Prompt
from game.tv.theme import Box

_LINE = Box(96, 980, 1728, 46)
_SIZE = 26
_GAP = 34


def footer(canvas: Canvas, prompt: Prompt) -> None:
    for glyph, x, label, box, colour in _layout(prompt):
        if glyph:
            canvas.put(glyph, x, _LINE.y + (_LINE.h - glyph.height) // 2)
        canvas.text(label, box, _SIZE, colour, align="left")


@lru_cache(8)
def _layout(prompt: Prompt) -> list[tuple[Surface | None, int, str, Box, theme.Colour]]:
    colour = theme.GOLD if prompt.seat is None else theme.SEAT_COLOURS[prompt.seat]
    badge = None if prompt.seat is None else art.symbol(prompt.seat, 26, colour)
    parts = [(badge, f"{prompt.who}:" if prompt.hints else prompt.who, colour)]
    for hint in prompt.hints:
        button = glyphs.for_hint(hint, prompt.device == KEYBOARD)
        parts.append((button, hint.label, theme.CREAM if hint.live else theme.EDGE))
    leads = [glyph.width + 10 if glyph else 0 for glyph, _, _ in parts]
    wides = [text.font(text.Face.BODY, _SIZE).size(label)[0] + 1 for _, label, _ in parts]
    fixed = sum(leads) + _GAP * (len(parts) - 1)
    squeeze = min(1.0, (_LINE.w - fixed) / sum(wides))
    x = _LINE.x + int(_LINE.w - fixed - sum(wides) * squeeze) // 2
    laid: list[tuple[Surface | None, int, str, Box, theme.Colour]] = []
    for (glyph, label, ink), lead, wide in zip(parts, leads, wides, strict=True):
        box = Box(x + lead, _LINE.y, max(1, int(wide * squeeze)), _LINE.h)
        laid.append((glyph, x, label, box, ink))
        x = box.right + _GAP
    return laid
