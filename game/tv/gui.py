"""The menus' buttons and text box, and whatever else the mouse can click."""

import importlib
import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import pygame
from pygame import Event, Rect

from game.tv.paint.canvas import Canvas
from game.tv.rows import Place, Row
from game.tv.screen import Screen
from game.tv.theme import Box

if TYPE_CHECKING:
    from game.tv.gui_elements import Elements


@dataclass(frozen=True)
class Pointed:
    """The mouse is over something, or has clicked it."""

    place: Place
    clicked: bool
    x: int  # from its left edge


class Gui:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self.targets: dict[Place, Box] = {}  # all that the last frame drew for the mouse
        self._in_use = self._was_in_use = False
        self._held: Place | None = None

    @cached_property
    def elements(self) -> "Elements":
        """The lobby has none of these, so launch need not wait for pygame-gui."""
        from game.tv.gui_elements import Elements

        return Elements(self._screen)

    def warm_up(self) -> Iterator[None]:
        """In steps that each fit in a frame. An import cannot be divided, so it has a thread."""
        loading = threading.Thread(target=importlib.import_module, args=["game.tv.gui_elements"])
        loading.start()
        while loading.is_alive():
            loading.join(0.001)
            yield
        yield from self.elements.warm_up()

    def begin_frame(self) -> None:
        if self._was_in_use and not self._in_use:
            self.elements.keep_only(())
        self._was_in_use, self._in_use = self._in_use, False
        self.targets = {}

    def rows(self, canvas: Canvas, rows: Sequence[Row]) -> None:
        self._in_use = True
        self.targets |= {row.place: row.box for row in rows}
        self.elements.show(canvas, rows)

    def hotspot(self, box: Box, place: Place) -> None:
        """Let the mouse reach something that the canvas has drawn, such as a game's tile."""
        self.targets[place] = box

    def point(self, event: Event) -> Pointed | None:
        x, y = self._screen.in_picture(event.pos)
        under = (place for place, box in self.targets.items() if Rect(box).collidepoint(x, y))
        place, clicked = next(under, None), False
        if self._in_use:
            clicked = self.elements.pressed_by(event) == place
        elif getattr(event, "button", None) == pygame.BUTTON_LEFT:
            down = event.type == pygame.MOUSEBUTTONDOWN
            clicked, self._held = not down and place == self._held, place if down else None
        return place and Pointed(place, clicked, x - self.targets[place].x)
