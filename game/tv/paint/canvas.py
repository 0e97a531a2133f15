"""Scenes list their sprites afresh each frame, and the canvas repaints where the list changed.

A sprite must never be altered once it has been listed: it is known by its identity.
"""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import lru_cache
from typing import Literal

import pygame
from pygame import Rect, Surface

from game.tv import theme
from game.tv.paint import art, shapes, slices, text
from game.tv.paint.text import Face, Lettering
from game.tv.theme import CREAM, SCREEN, SMALLEST_TEXT, Box, Colour, Fill

Item = tuple[Surface, tuple[int, int]]
Align = Literal["left", "centre", "right"]

_WIPE_BAR = 36
_RECT_COST = 10_000  # starting a rectangle takes about as long as painting this many pixels


class Canvas:
    def __init__(self) -> None:
        self.items: list[Item] = []
        self.high_contrast = False
        self._shown: set[Item] = set()
        self._wiped = SCREEN.w  # to the right of this, the last scene is still showing

    def begin(self, set_name: str) -> None:
        backdrop = _darkness() if self.high_contrast else art.picture(f"set-{set_name}")
        self.items = [(backdrop, (0, 0))]

    def put(self, sprite: Surface, x: int, y: int) -> None:
        self.items.append((sprite, (x, y)))

    def centre(self, sprite: Surface, x: float, y: float) -> None:
        self.items.append((sprite, (int(x) - sprite.width // 2, int(y) - sprite.height // 2)))

    def panel(
        self,
        box: Box,
        fill: Fill = theme.PANEL,
        edge: Colour | None = theme.EDGE,
        radius: int = 20,
        rim: int = 3,
    ) -> None:
        if self.high_contrast:
            fill, edge = (self.ink(fill[0]), self.ink(fill[1])), edge and self.ink(edge)
        if box.w < 2 * max(radius, rim) + slices.STRIP:
            self.put(shapes.panel(box.w, box.h, fill, radius, edge, rim), box.x, box.y)
        else:
            self.spread(shapes.sliced_panel(box.h, fill, radius, edge, rim), box)

    def spread(self, shape: slices.Slices, box: Box) -> None:
        self.items += slices.spread(shape, box.x, box.y, box.w)

    def glow(self, box: Box, colour: Colour) -> None:
        self.centre(shapes.glow(box.w, box.h, colour, box.w == box.h), *box.centre)

    def text(
        self,
        words: str,
        box: Box,
        size: int = 30,
        colour: Colour = CREAM,
        face: Face = Face.BODY,
        align: Align = "centre",
        smallest: int = SMALLEST_TEXT,
    ) -> None:
        """One line, as near to `size` as fits."""
        self._letter(text.line(words, box.w, size, smallest, self.ink(colour), face), box, align)

    def paragraph(
        self,
        words: str,
        box: Box,
        size: int = 30,
        colour: Colour = CREAM,
        align: Align = "centre",
        smallest: int = SMALLEST_TEXT,
    ) -> None:
        centred = align == "centre"
        made = text.paragraph(words, box.w, box.h, size, smallest, self.ink(colour), centred)
        self._letter(made, box, align)

    @contextmanager
    def scaled(self, source: Box, target: Box) -> Iterator[None]:
        """Whatever is drawn in `source` meanwhile appears in `target` instead."""
        first = len(self.items)
        yield
        if target != source:
            group = tuple(self.items[first:])
            self.items[first:] = [(_scaled(group, source, target.w, target.h), target[:2])]

    def flipping(self, box: Box, turned: float) -> AbstractContextManager[None]:
        """Show what is drawn meanwhile as a card that is `turned` from edge-on (0) to flat (1)."""
        high = box.h if turned >= 1 else max(2, int(box.h * turned))
        return self.scaled(box, box.part(0, (box.h - high) // 2, box.w, high))

    def forget(self) -> None:
        """The screen can no longer be trusted to hold the last frame."""
        self._shown, self._wiped = set(), 0

    def begin_wipe(self) -> None:
        self._wiped = 0

    def paint(self, screen: Surface, wipe: float = 1.0) -> None:
        """Bring the screen up to date, from the left edge as far as `wipe` has got."""
        listed = set(self.items)
        dirty = [Rect(at, sprite.size) for sprite, at in listed ^ self._shown]
        self._shown = listed
        reach = int(SCREEN.w * min(1.0, wipe))
        was, self._wiped = self._wiped, reach
        if was < SCREEN.w:
            dirty = [rect.clip(0, 0, was, SCREEN.h) for rect in dirty]
            dirty.append(Rect(was, 0, reach - was, SCREEN.h))
        if dirty:
            self._repaint(screen, _merged(dirty))
        if reach < SCREEN.w:
            screen.blit(shapes.panel(_WIPE_BAR, SCREEN.h, theme.GILT, 0), (reach, 0))

    def _repaint(self, screen: Surface, dirty: list[Rect]) -> None:
        items = self.items
        rects = [Rect(at, sprite.size) for sprite, at in items]
        for rect in dirty:
            screen.set_clip(rect)
            screen.fblits([items[index] for index in rect.collidelistall(rects)])
        screen.set_clip(None)

    def ink(self, colour: Colour) -> Colour:
        return theme.HIGH_CONTRAST.get(colour, colour) if self.high_contrast else colour

    def _letter(self, lettering: Lettering, box: Box, align: Align) -> None:
        spare = box.w - lettering.sprite.width
        x = box.x + (0 if align == "left" else spare if align == "right" else spare // 2)
        self.items.append((lettering.sprite, (x, box.y + box.h // 2 - lettering.middle)))


def _merged(dirty: list[Rect]) -> list[Rect]:
    """Fewer rectangles that cover the same ground, where joining two wastes little."""
    merged: list[Rect] = []
    for rect in sorted(filter(None, dirty), key=lambda rect: -rect.w * rect.h):
        for index in rect.collidelistall(merged):
            other = merged[index]
            both = other.union(rect)
            if both.w * both.h <= other.w * other.h + rect.w * rect.h:
                merged[index] = both
                break
        else:
            merged.append(rect)
    if merged:
        whole = merged[0].unionall(merged)
        if whole.w * whole.h + _RECT_COST < sum(rect.w * rect.h + _RECT_COST for rect in merged):
            return [whole]
    return merged


@lru_cache(1)
def _darkness() -> Surface:
    return Surface(SCREEN[2:]).convert()


@lru_cache(2)
def _flattened(group: tuple[Item, ...], source: Box) -> Surface:
    sprite = shapes.blank(source.w, source.h)
    sprite.fblits([(each, (x - source.x, y - source.y)) for each, (x, y) in group])
    return sprite


@lru_cache(2)
def _scaled(group: tuple[Item, ...], source: Box, width: int, height: int) -> Surface:
    return pygame.transform.smoothscale(_flattened(group, source), (width, height))
