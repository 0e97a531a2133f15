"""Scenes list what they show afresh each frame, and the canvas repaints where the list changed.

Each call lists one layer. A call with the same arguments as in the last frame gets the same layer
back, so what stands still is neither laid out nor painted again.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cache
from typing import Literal, TypeVar, TypeVarTuple

import pygame
from pygame import Rect, Surface

from game.tv import theme
from game.tv.paint import art, shapes, slices, text
from game.tv.paint.layer import Item, Layer
from game.tv.paint.listing import Listing, Section
from game.tv.paint.repaint import differences, repaint
from game.tv.paint.sprite_cache import sprite_cache
from game.tv.paint.text import Face, Lettering
from game.tv.theme import CREAM, SCREEN, SMALLEST_TEXT, Box, Colour, Fill

Align = Literal["left", "centre", "right"]
Args = TypeVarTuple("Args")
T = TypeVar("T")

_WIPE_BAR_WIDTH = 36


class Canvas:
    """What scenes draw on: a list of layers, which `paint` puts on the screen."""

    def __init__(self) -> None:
        self.high_contrast = False
        self._layers: list[Layer] = []  # from the back to the front
        self._painted: list[Layer] = []
        self._made = Listing()  # in this frame
        self._made_before = Listing()  # in the last
        # To the right of a wipe the last scene is still showing. This is where it has got to, in
        # the frame being listed and in the one on the screen.
        self._wipe_x = self._painted_wipe_x = SCREEN.w
        self._composing = 0  # how many groups and scalings are open

    @property
    def items(self) -> list[Item]:
        """Every sprite that has been listed, from the back to the front."""
        return _items_of(self._layers)

    def begin(self, set_name: str, high_contrast: bool = False, wiped: float = 1.0) -> None:
        """Start a frame, with that set as its backdrop. `wiped` is the share of it that shows."""
        self._wipe_x = int(SCREEN.w * wiped)
        self._composing = 0
        if high_contrast != self.high_contrast:
            self.high_contrast = high_contrast
            self.forget_layers()
        self._layers, self._made, self._made_before = [], Listing(), self._made
        self.put(_darkness() if high_contrast else art.picture(f"set-{set_name}"), 0, 0)

    def shows(self, x: int) -> bool:
        """False if a wipe has yet to get that far, so that what is there can be made later."""
        return x < self._wipe_x or self._wipe_x == SCREEN.w or self._composing > 0

    def put(self, sprite: Surface, x: int, y: int) -> None:
        self._list(_sprite, sprite, x, y)

    def centre(self, sprite: Surface, x: float, y: float) -> None:
        self._list(_sprite, sprite, int(x) - sprite.width // 2, int(y) - sprite.height // 2)

    def place(self, layer: Layer, x: int, y: int) -> None:
        """A layer that was laid out round (0, 0), with that point at (x, y)."""
        self._layers.append(layer.moved(x, y))

    def panel(
        self,
        box: Box,
        fill: Fill = theme.PANEL,
        edge: Colour | None = theme.EDGE,
        radius: int = 20,
        rim: int = 3,
    ) -> None:
        if self.shows(box.x):
            self._list(self._panel, box, fill, edge, radius, rim)

    def spread(self, shape: slices.Slices, box: Box) -> None:
        self._list(slices.spread, shape, box)

    def glow(self, box: Box, colour: Colour) -> None:
        self._list(_glow, box, colour)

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
        if self.shows(box.x):
            self._list(self._line, words, box, size, colour, face, align, smallest)

    def paragraph(
        self,
        words: str,
        box: Box,
        size: int = 30,
        colour: Colour = CREAM,
        align: Align = "centre",
        smallest: int = SMALLEST_TEXT,
    ) -> None:
        """As many lines as it takes, as near to `size` as fits."""
        if self.shows(box.x):
            self._list(self._paragraph, words, box, size, colour, align, smallest)

    def group(self, draw: Callable[["Canvas", *Args], object], *args: *Args) -> None:
        """Make one layer of `draw(canvas, *args)`, and skip the call while they stay the same.

        So `draw` must be a plain function whose picture depends on its arguments alone.
        """
        self._list(self._group, draw, args)

    def section(self, name: Hashable, inputs: object, draw: Callable[[], T]) -> T:
        """Call `draw`, unless `inputs` are as in the last frame. Then repeat what it listed.

        Unlike a group's, the layers stay apart, so a section can be spread all over the screen.
        """
        inputs = (inputs, self._wipe_x)  # a wipe holds back whatever it has yet to reach
        section = self._made_before.sections.get(name)
        if section and section.inputs == inputs:
            self._layers += section.layers
        else:
            if section:
                self._made_before.add(section.listing)
            first, outer = len(self._layers), self._made
            self._made = Listing()
            drawn = draw()
            section = Section(inputs, self._layers[first:], self._made, drawn)
            self._made = outer
        self._made.sections[name] = section
        result: T = section.result
        return result

    @contextmanager
    def scaled(self, source: Box, target: Box) -> Iterator[None]:
        """Whatever is drawn in `source` meanwhile appears in `target` instead."""
        first = len(self._layers)
        self._composing += 1
        yield
        self._composing -= 1
        if target != source:
            self._list(_scaled, tuple(self._take_from(first)), source, target)

    def flipping(self, box: Box, turned: float) -> AbstractContextManager[None]:
        """Show what is drawn meanwhile as a card that is `turned` from edge-on (0) to flat (1)."""
        if turned >= 1:
            return nullcontext()
        high = max(2, int(box.h * turned))
        return self.scaled(box, box.part(0, (box.h - high) // 2, box.w, high))

    def ink(self, colour: Colour) -> Colour:
        return theme.HIGH_CONTRAST.get(colour, colour) if self.high_contrast else colour

    def take_items(self) -> list[Item]:
        """Hand over the sprites listed so far and let go of them, for a picture off the screen."""
        self.forget_layers()
        return self._take_from(0)

    def forget_layers(self) -> None:
        """Have the next frame lay everything out anew."""
        self._made = Listing()

    def forget(self) -> None:
        """The screen can no longer be trusted to hold the last frame."""
        self._painted = []
        self._painted_wipe_x = 0

    def begin_wipe(self) -> None:
        self._painted_wipe_x = 0

    def paint(self, screen: Surface) -> bool:
        """Bring the screen up to date, and say whether that changed it."""
        was = self._painted_wipe_x
        reach = self._wipe_x
        if was == SCREEN.w and self._layers == self._painted:
            return False
        areas = differences(self._painted, self._layers) if was else []
        if was < SCREEN.w:
            areas = [area.clip(0, 0, was, SCREEN.h) for area in areas]
            areas.append(Rect(was, 0, reach - was, SCREEN.h))
        self._painted = self._layers
        self._painted_wipe_x = reach
        repaint(screen, self._layers, areas)
        if reach < SCREEN.w:
            screen.blit(shapes.panel(_WIPE_BAR_WIDTH, SCREEN.h, theme.GILT, 0), (reach, 0))
        return bool(areas)

    def _list(self, make: Callable[[*Args], Layer], *args: *Args) -> None:
        call = (make, args)
        layer = self._made.layers[call] = self._made_before.layers.get(call) or make(*args)
        self._layers.append(layer)

    def _take_from(self, first: int) -> list[Item]:
        """Take the layers from that index onwards off the list, and return their items."""
        items = _items_of(self._layers[first:])
        del self._layers[first:]
        return items

    def _group(self, draw: Callable[..., object], args: tuple[object, ...]) -> Layer:
        first = len(self._layers)
        self._composing += 1
        draw(self, *args)
        self._composing -= 1
        return Layer.of(self._take_from(first))

    def _panel(self, box: Box, fill: Fill, edge: Colour | None, radius: int, rim: int) -> Layer:
        fill = (self.ink(fill[0]), self.ink(fill[1]))
        edge = edge and self.ink(edge)
        if box.w < 2 * max(radius, rim) + slices.STRIP_WIDTH:
            return _sprite(shapes.panel(box.w, box.h, fill, radius, edge, rim), box.x, box.y)
        return slices.spread(shapes.sliced_panel(box.h, fill, radius, edge, rim), box)

    def _line(
        self, words: str, box: Box, size: int, ink: Colour, face: Face, align: Align, smallest: int
    ) -> Layer:
        return self._letter(
            text.line(words, box.w, size, smallest, self.ink(ink), face), box, align
        )

    def _paragraph(
        self, words: str, box: Box, size: int, ink: Colour, align: Align, smallest: int
    ) -> Layer:
        centred = align == "centre"
        made = text.paragraph(words, box.w, box.h, size, smallest, self.ink(ink), centred)
        return self._letter(made, box, align)

    def _letter(self, lettering: Lettering, box: Box, align: Align) -> Layer:
        spare = box.w - lettering.sprite.width
        indent = {"left": 0, "centre": spare // 2, "right": spare}[align]
        return _sprite(lettering.sprite, box.x + indent, box.y + box.h // 2 - lettering.middle)


def _sprite(sprite: Surface, x: int, y: int) -> Layer:
    return Layer([(sprite, (x, y))], Rect((x, y), sprite.size))


def _glow(box: Box, colour: Colour) -> Layer:
    sprite = shapes.glow(box.w, box.h, colour, box.w == box.h)
    return _sprite(sprite, box.x - shapes.GLOW, box.y - shapes.GLOW)


def _items_of(layers: list[Layer]) -> list[Item]:
    return [item for layer in layers for item in layer.items]


@cache
def _darkness() -> Surface:
    return Surface((SCREEN.w, SCREEN.h)).convert()


@sprite_cache(megabytes=2)
def _flattened(items: tuple[Item, ...], source: Box) -> Surface:
    sprite = shapes.blank(source.w, source.h)
    sprite.fblits([(each, (x - source.x, y - source.y)) for each, (x, y) in items])
    return sprite


def _scaled(items: tuple[Item, ...], source: Box, target: Box) -> Layer:
    sprite = pygame.transform.smoothscale(_flattened(items, source), (target.w, target.h))
    return _sprite(sprite, target.x, target.y)
