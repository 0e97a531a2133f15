"""Paints the souvenir that the album has asked for, a few milliseconds in each frame.

Lettering and the sprite caches are not safe on a second thread, so only the finished painting
goes to one.
"""

import io
from collections.abc import Iterator
from functools import partial

import pygame
from pygame import Surface

from game.party.night.album import Album, Order
from game.tv.paint.canvas import Canvas
from game.tv.souvenir import poster

SIZE_ON_TV = (675, 900)
_BANDS = 10  # it is scaled for the TV in this many steps
# The encoder holds the interpreter's lock, and for half as long if it has nothing to convert.
_RGB = (0xFF, 0xFF00, 0xFF0000, 0)


class Painter:
    """Takes the album's latest order, paints it in steps, and hands the painting back."""

    def __init__(self, album: Album) -> None:
        self._album = album
        self._order: Order | None = None
        self._steps: Iterator[bool] = iter(())
        self._for_the_tv: Surface | None = None

    def step(self) -> bool:
        """Do a little, and return whether there was anything to do. Call it once a frame."""
        if (order := self._album.order) and order is not self._order:
            self._order, self._steps = order, self._paint(order)
        return next(self._steps, False)

    def finish(self) -> Surface | None:
        """The latest souvenir at `SIZE_ON_TV`, with whatever is left to paint done at once."""
        while self.step():
            pass
        return self._for_the_tv

    def _paint(self, order: Order) -> Iterator[bool]:
        painting = Surface(poster.SIZE)
        yield True  # finding the memory for a picture is a step in itself
        canvas = Canvas()
        for _ in poster.draw(canvas, order.souvenir, order.day):
            painting.fblits(canvas.take_items())
            yield True
        small = Surface(SIZE_ON_TV)
        yield True
        rgb = Surface(poster.SIZE, depth=24, masks=_RGB)
        yield True
        for band in range(_BANDS):
            source = _band(painting, band)
            target = _band(small, band)
            pygame.transform.smoothscale(source, target.size, target)
            _band(rgb, band).blit(source)
            yield True
        self._for_the_tv = small
        self._album.take_in(order, partial(_as_jpeg, rgb))


def _band(surface: Surface, number: int) -> Surface:
    high = surface.height // _BANDS
    return surface.subsurface(0, number * high, surface.width, high)


def _as_jpeg(painting: Surface) -> bytes:
    file = io.BytesIO()
    pygame.image.save(painting, file, "jpg")
    return file.getvalue()
