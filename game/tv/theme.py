"""Colours and measures. Everything is laid out at 1920 by 1080, and scaled by SDL."""

from typing import NamedTuple

Colour = tuple[int, int, int]


class Box(NamedTuple):
    """A rectangle in the picture's pixels. Unlike pygame's, it can be a cache's key."""

    x: int
    y: int
    w: int
    h: int

    @property
    def right(self) -> int:
        return self.x + self.w

    @property
    def bottom(self) -> int:
        return self.y + self.h

    @property
    def centre(self) -> tuple[int, int]:
        return self.x + self.w // 2, self.y + self.h // 2

    def inset(self, across: int, down: int = 0) -> "Box":
        return Box(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def part(self, x: int, y: int, w: int | None = None, h: int | None = None) -> "Box":
        """A box at (x, y) from this one's top left. Without `w` or `h` it runs to the far edge."""
        return Box(self.x + x, self.y + y, w or self.w - x, h or self.h - y)

    def moved(self, across: int, down: int) -> "Box":
        return Box(self.x + across, self.y + down, self.w, self.h)


def around(x: int, y: int, w: int, h: int) -> Box:
    """A box of that size, centred on (x, y)."""
    return Box(x - w // 2, y - h // 2, w, h)


def centres_in_a_row(middle: int, count: int, pitch: int) -> list[int]:
    """The centres of that many things, `pitch` apart, in a row whose own centre is `middle`."""
    return [middle + pitch * (2 * place + 1 - count) // 2 for place in range(count)]


def in_a_row(count: int, y: int, h: int, widest: int, gap: int = 16) -> list[Box]:
    """Equal boxes side by side, centred in the safe area."""
    w = min(widest, (SAFE.w + gap) // max(1, count) - gap)
    left = (SCREEN.w - count * (w + gap) + gap) // 2
    return [Box(left + place * (w + gap), y, w, h) for place in range(count)]


SCREEN = Box(0, 0, 1920, 1080)
SAFE = Box(96, 54, 1728, 972)  # a TV may crop whatever is outside this
SMALLEST_TEXT = 26  # a font size
CARD_TEXT = 48  # the smallest font size for a card's own words

BLACK = (0, 0, 0)
WHITE = (255, 255, 255)
INK = (30, 8, 44)
CREAM = (255, 246, 224)
LILAC = (208, 192, 245)
GOLD = (255, 198, 50)
DEEP_GOLD = (200, 134, 20)
RED = (176, 16, 66)
ALARM = (255, 110, 100)
GREEN = (110, 230, 150)
EDGE = (140, 112, 205)
FAINT = (92, 72, 146)
NIGHT = (18, 6, 36)

Fill = tuple[Colour, Colour]  # top and bottom

PANEL: Fill = ((46, 22, 86), (24, 9, 50))
PAPER: Fill = (CREAM, (246, 228, 190))
GILT: Fill = ((255, 218, 96), (244, 170, 30))
MINT: Fill = ((176, 250, 200), (104, 220, 146))
FRAME: Fill = ((206, 142, 24), (112, 66, 6))  # the marquee's gold surround
# By a card's `side`, which is the colour that it is printed on.
CARD_FILLS: dict[str | None, Fill] = {
    "pink": ((255, 216, 230), (255, 176, 208)),
    "yellow": ((255, 246, 184), (255, 222, 104)),
    "gold": ((255, 232, 150), (246, 184, 52)),
    "plain": PAPER,
    None: PAPER,
}

SEAT_COLOURS: tuple[Colour, ...] = (
    (86, 180, 233),
    (240, 228, 66),
    (47, 211, 163),
    (255, 159, 60),
    (232, 154, 211),
    (183, 162, 255),
    (255, 128, 112),
    (217, 221, 232),
)

# What `Canvas.ink` puts in each colour's place while high contrast is on.
HIGH_CONTRAST: dict[Colour, Colour] = {
    LILAC: WHITE,
    CREAM: WHITE,
    EDGE: WHITE,
    FAINT: LILAC,
    INK: BLACK,
    PANEL[0]: BLACK,
    PANEL[1]: BLACK,
}
