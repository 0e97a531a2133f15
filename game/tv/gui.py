"""The menus' buttons and text box, and whatever else the mouse can click."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass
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
    """Knows what the mouse can reach, and loads pygame-gui when a menu first needs it."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self.targets: dict[Place, Box] = {}  # all that the last frame drew for the mouse
        self._has_buttons = self._had_buttons = False  # in this frame, and in the last
        self._pressed_on: Place | None = None
        self._elements: Elements | None = None
        self._loading = threading.RLock()

    @property
    def elements(self) -> "Elements":
        """pygame-gui's buttons and text box. The lobby has neither, so launch need not wait."""
        with self._loading:
            if self._elements is None:
                from game.tv.gui_elements import Elements

                self._elements = Elements(self._screen)
            return self._elements

    def warm_up(self) -> None:
        """Load pygame-gui, unless a menu has done so. It takes many frames: use another thread."""
        with self._loading:
            if self._elements is None:
                self.elements.warm_up()

    def begin_frame(self) -> None:
        """Forget what the mouse can reach, and drop the buttons once no menu is drawing them."""
        if self._had_buttons and not self._has_buttons:
            self.elements.keep_only(())
        self._had_buttons = self._has_buttons
        self._has_buttons = False
        self.targets = {}

    def rows(self, canvas: Canvas, rows: Sequence[Row]) -> None:
        self._has_buttons = True
        self.targets |= {row.place: row.box for row in rows}
        self.elements.show(canvas, rows)

    def hotspot(self, box: Box, place: Place) -> None:
        """Let the mouse reach something that the canvas has drawn, such as a game's tile."""
        self.targets[place] = box

    def point(self, event: Event) -> Pointed | None:
        """What a mouse event is over, if anything."""
        x, y = self._screen.in_picture(event.pos)
        under = (place for place, box in self.targets.items() if Rect(box).collidepoint(x, y))
        place = next(under, None)
        clicked = False
        if self._has_buttons:
            clicked = self.elements.pressed_by(event) == place
        elif getattr(event, "button", None) == pygame.BUTTON_LEFT:
            if event.type == pygame.MOUSEBUTTONDOWN:
                self._pressed_on = place
            else:
                clicked = place == self._pressed_on
                self._pressed_on = None
        return Pointed(place, clicked, x - self.targets[place].x) if place else None
