"""A layer: the sprites of one thing on the screen, such as a desk, a character or a word."""

from collections.abc import Iterable
from dataclasses import dataclass

from pygame import Rect, Surface

Item = tuple[Surface, tuple[int, int]]  # a sprite, and where its top left corner goes


@dataclass(eq=False, slots=True)
class Layer:
    """Neither a layer nor its sprites may ever be altered, since each is known by its identity."""

    items: list[Item]  # from the back to the front
    area: Rect  # covers all the items

    @staticmethod
    def of(items: Iterable[Item]) -> "Layer":
        items = list(items)
        areas = [Rect(at, sprite.size) for sprite, at in items]
        return Layer(items, areas[0].unionall(areas) if areas else Rect())

    def moved(self, across: int, down: int) -> "Layer":
        items = [(sprite, (x + across, y + down)) for sprite, (x, y) in self.items]
        return Layer(items, self.area.move(across, down))
