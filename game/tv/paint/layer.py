"""A layer: the sprites of one thing on the screen, such as a desk, a character or a word."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import zip_longest
from operator import eq
from weakref import ref

from pygame import Rect, Surface

Item = tuple[Surface, tuple[int, int]]  # a sprite, and where its top left corner goes


def _area_of(items: Iterable[Item]) -> Rect:
    """The smallest rectangle that covers them all."""
    areas = [Rect(at, sprite.size) for sprite, at in items]
    return areas[0].unionall(areas) if areas else Rect()


@dataclass(eq=False, slots=True, weakref_slot=True)
class Layer:
    """Neither a layer nor its sprites may ever be altered, since each is known by its identity."""

    items: list[Item]  # from the back to the front
    area: Rect  # covers all the items
    # A pose comes round again and again, in the same place and after the same pose. So the last
    # answer of each method is kept.
    _last_move: "tuple[int, int, Layer] | None" = None
    _last_changes: "tuple[ref[Layer], tuple[Rect, Rect]] | None" = None

    @staticmethod
    def of(items: Iterable[Item]) -> "Layer":
        items = list(items)
        return Layer(items, _area_of(items))

    def moved(self, across: int, down: int) -> "Layer":
        if self._last_move:
            last_across, last_down, layer = self._last_move
            if across == last_across and down == last_down:
                return layer
        items = [(sprite, (x + across, y + down)) for sprite, (x, y) in self.items]
        layer = Layer(items, self.area.move(across, down))
        self._last_move = across, down, layer
        return layer

    def changes_from(self, old: "Layer") -> tuple[Rect, Rect]:
        """The areas of what has gone and what has come. For a blink, each is just the face."""
        if self._last_changes and self._last_changes[0]() is old:
            return self._last_changes[1]
        if 2 * sum(map(eq, old.items, self.items)) < len(self.items):
            changes = old.area, self.area
        else:
            pairs = [pair for pair in zip_longest(old.items, self.items) if pair[0] != pair[1]]
            gone, come = (was for was, _ in pairs if was), (now for _, now in pairs if now)
            changes = _area_of(gone), _area_of(come)
        self._last_changes = ref(old), changes
        return changes
