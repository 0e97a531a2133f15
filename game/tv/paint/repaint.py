"""Finds where two frames differ, and repaints only there."""

from collections.abc import Sequence
from itertools import zip_longest

from pygame import Rect, Surface

from game.tv.paint.layer import Layer

_PATCH_COST_PIXELS = 4000  # starting a patch takes about as long as painting this many pixels
_ALIGNED_PIXELS = 4
_MOST_PIXELS_IN_PATCHES = 1_000_000
_BAND_HEIGHT = 60


def differences(before: Sequence[Layer], after: Sequence[Layer]) -> list[Rect]:
    """Areas that cover every pixel in which the two frames may differ."""
    in_both = set(before).intersection(after)
    gone = [layer for layer in before if layer not in in_both]
    come = [layer for layer in after if layer not in in_both]
    # A layer that has come is nearly always the next picture of one that has gone.
    areas = [area for old, new in zip(gone, come, strict=False) for area in new.changes_from(old)]
    unpaired = gone[len(come) :] + come[len(gone) :]
    return areas + [layer.area for layer in unpaired] + _reordered(before, after, in_both)


def _reordered(before: Sequence[Layer], after: Sequence[Layer], in_both: set[Layer]) -> list[Rect]:
    """The areas of layers that have stayed, but may have changed places from back to front."""
    old = [layer for layer in before if layer in in_both]
    new = [layer for layer in after if layer in in_both]
    if old == new:
        return []
    swaps = (pair for pair in zip_longest(old, new) if pair[0] is not pair[1])
    return [layer.area for pair in swaps for layer in pair if layer]


def repaint(screen: Surface, layers: Sequence[Layer], areas: list[Rect]) -> None:
    """Paint the layers, but only within those areas."""
    layer_areas = [layer.area for layer in layers]
    for patch in map(_off_alignment, _patches(areas)):
        screen.set_clip(patch)
        for index in patch.collidelistall(layer_areas):
            screen.fblits(layers[index].items)
    screen.set_clip(None)


def _patches(areas: list[Rect]) -> list[Rect]:
    """Fewer rectangles that cover the same ground, where joining two wastes little."""
    patches: list[Rect] = []
    for area in sorted(filter(None, areas), key=_pixels, reverse=True):
        for index in area.collidelistall(patches):
            if patches[index].contains(area):
                break
            both = area.union(patches[index])
            if _pixels(both) <= _pixels(area) + _pixels(patches[index]) + _PATCH_COST_PIXELS:
                patches[index] = both
                break
        else:
            patches.append(area)
    if sum(map(_pixels, patches)) > _MOST_PIXELS_IN_PATCHES:
        return _bands(patches[0].unionall(patches))
    return patches


def _bands(area: Rect) -> list[Rect]:
    """A large area, in strips that stay in the processor's cache from one layer to the next."""
    tops = range(area.top, area.bottom, _BAND_HEIGHT)
    return [area.clip(area.x, top, area.w, _BAND_HEIGHT) for top in tops]


def _pixels(area: Rect) -> int:
    return area.w * area.h


def _off_alignment(patch: Rect) -> Rect:
    """SDL copies aligned rows past the processor's cache, which is five times slower here."""
    if patch.x % _ALIGNED_PIXELS:
        return patch
    return Rect(patch.x - 1, patch.y, patch.w + 1, patch.h)
