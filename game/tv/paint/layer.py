"""A layer: the sprites of one thing on the screen, such as a desk, a character or a word."""

from collections.abc import Iterable
from dataclasses import dataclass

from pygame import Rect, Surface

Item = tuple[Surface, tuple[int, int]]  # a sprite, and where its top left corner goes


def area_of(items: Iterable[Item]) -> Rect:
    """The smallest rectangle that covers them all."""
    areas = [Rect(at, sprite.size) for sprite, at in items]
    return areas[0].unionall(areas) if areas else Rect()


@dataclass(eq=False, slots=True)
class Layer:
    """Neither a layer nor its sprites may ever be altered, since each is known by its identity."""

    items: list[Item]  # from the back to the front
    area: Rect  # covers all the items
    # A pose comes round again and again in the same place, so its last move is kept.
    _last_move: "tuple[int, int, Layer] | None" = None

    @staticmethod
    def of(items: Iterable[Item]) -> "Layer":
        items = list(items)
        return Layer(items, area_of(items))

    def moved(self, across: int, down: int) -> "Layer":
        if self._last_move:
            last_across, last_down, layer = self._last_move
            if across == last_across and down == last_down:
                return layer
        items = [(sprite, (x + across, y + down)) for sprite, (x, y) in self.items]
        layer = Layer(items, self.area.move(across, down))
        self._last_move = across, down, layer
        return layer
