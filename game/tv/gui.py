"""pygame-gui's buttons and text box, built once and lent to whichever menu is showing.

They are slow to make, so none is made during play. Their labels are drawn by the canvas,
because pygame-gui would look users' text up as a translation key, and cannot make it fit.
"""

from dataclasses import dataclass
from functools import partial

import pygame
from pygame import Event, Rect
from pygame_gui import UIManager
from pygame_gui.elements import UIButton, UITextEntryLine

from game.tv import theme
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.screen import Screen
from game.tv.theme import Box

# pygame-gui shares one drawing among buttons only if each covers less than 40,000 pixels.
ROW = (700, 56)
KEY = (108, 80)
WIDE_KEY = (228, 80)
ENTRY = Box(210, 250, 1500, 96)
_STOCK = {ROW: 11, KEY: 48, WIDE_KEY: 6}

Place = tuple[int, int]  # row and column


def _hex(colour: theme.Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def _theme() -> dict[str, object]:
    calm, lit = (f"{_hex(top)},{_hex(bottom)},270" for top, bottom in (theme.PANEL, theme.GILT))
    shape = {"shape": "rounded_rectangle", "shape_corner_radius": "18", "shadow_width": "0"}
    button = {
        "normal_bg": calm,
        "normal_border": _hex(theme.EDGE),
        "selected_bg": lit,
        "selected_border": _hex(theme.CREAM),
    }
    return {
        "button": {"colours": button, "misc": {**shape, "border_width": "2"}},
        "text_entry_line": {
            "colours": {
                "dark_bg": _hex(theme.CREAM),
                "normal_text": _hex(theme.INK),
                "text_cursor": _hex(theme.RED),
                "selected_bg": _hex(theme.GOLD),
                "selected_text": _hex(theme.INK),
            },
            "font": {"name": "inter", "size": "48", "regular_path": Face.BODY.path},
            "misc": {"border_width": "0", "shadow_width": "0", "padding": "12,12"},
        },
    }


def _light(button: UIButton, on: bool) -> None:
    if on:
        button.select()
    else:
        button.unselect()
    button.update(0)


@dataclass(frozen=True)
class Pointed:
    """The mouse is over a button, or has clicked it."""

    place: Place
    clicked: bool
    across: float = 0.5  # how far along it, from 0 to 1


class _Manager(UIManager):
    screen: Screen

    def calculate_scaled_mouse_position(self, position: tuple[int, int]) -> tuple[int, int]:
        return position[0] - self.screen.origin[0], position[1] - self.screen.origin[1]


class Gui:
    def __init__(self, screen: Screen) -> None:
        self._manager = _Manager(theme.SCREEN[2:], _theme(), enable_live_theme_updates=False)
        self._manager.screen = screen
        self._lent: dict[UIButton, Place] = {}
        self._clicked = False
        self._stock = {size: [self._new(size) for _ in range(n)] for size, n in _STOCK.items()}
        self._used = dict.fromkeys(_STOCK, 0)
        self.entry = UITextEntryLine(Rect(ENTRY), manager=self._manager)

    def begin_frame(self) -> None:
        self._lent.clear()
        self._used = dict.fromkeys(_STOCK, 0)

    def button(self, canvas: Canvas, box: Box, place: Place, focused: bool) -> None:
        size = (box.w, box.h)
        button = self._stock[size][self._used[size]]
        self._used[size] += 1
        self._lent[button] = place
        if button.rect.topleft != box[:2]:
            button.set_position(box[:2])
        if focused != button.is_selected:
            _light(button, focused)
        assert button.image
        canvas.put(button.image, box.x, box.y)

    def text_box(self, canvas: Canvas, dt: int) -> None:
        self.entry.update(dt / 1000)
        assert self.entry.image
        canvas.put(self.entry.image, ENTRY.x, ENTRY.y)

    def point(self, event: Event) -> Pointed | None:
        """What a mouse event means for the buttons on show."""
        x, y = self._manager.calculate_scaled_mouse_position(event.pos)
        pointed = None
        for button, place in self._lent.items():
            self._clicked = False
            button.process_event(event)
            if button.hover_point(x, y):
                pointed = Pointed(place, self._clicked, (x - button.rect.x) / button.rect.w)
            if event.type == pygame.MOUSEBUTTONUP:
                _light(button, button.is_selected)
        return pointed

    def _new(self, size: tuple[int, int]) -> UIButton:
        click = partial(setattr, self, "_clicked", True)
        button = UIButton(Rect((0, 0), size), "", self._manager, command=click)
        shape = button.drawable_shape
        assert shape
        # Focus is our only look, and each further state would cost five more surfaces a button.
        shape.states_to_redraw_queue.clear()
        shape.redraw_state("selected")
        shape.states["active"] = shape.states["selected"]
        for state in shape.states.values():  # two more copies, kept only for a change of label
            state.text_surface = state.pre_text_surface = None
        return button
