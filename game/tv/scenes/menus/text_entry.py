"""Typing a line of text: on the keyboard, or with a controller or mouse on the keys shown."""

from collections.abc import Callable

import pygame
from pygame import Event

from game.engine.devices import ARROWS, KEYBOARD, Action, Device
from game.engine.offers import HOST, Field
from game.tv import gui, theme
from game.tv.equipment import Tv
from game.tv.input.keyboard import KEYS
from game.tv.input.presses import Press
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.prompt import Hint
from game.tv.scenes.controls import Controls
from game.tv.scenes.cursor import UP_DOWN, step_of
from game.tv.scenes.scene import Scene
from game.tv.theme import Box

PAGES = (
    ("abcdefghijkl", "mnopqrstuvwx", "yz.,'?!-&+=_", '1234567890":'),
    ("àáâäãåæçèéêë", "ìíîïñòóôöõøœ", "ùúûüýÿłšžčğş", "ąćęńśźżřěőűț"),
)
_WIDE_KEYS = ("Shift", "àéñ", "Space", "Delete", "Cancel", "Done")
_BOX = Box(210, 250, 1500, 96)
_SHAPE = (12, 12, 12, 12, 6)


class TextEntry(Scene):
    def __init__(
        self, tv: Tv, gate: Controls, field: Field, accept: Callable[[str], object], owner: Device
    ) -> None:
        """`accept` may raise `Refused`, which keeps the text here to be mended."""
        super().__init__(tv, gate)
        self.title, self._longest = field.prompt, field.longest
        self._accept, self._owner = accept, owner
        self.place = (0, 0)
        self.page, self.shift = 0, not field.text
        self._dt, self._pointed = 0, False
        self._on_the_keys = False  # a remote, which has no letters, is steering them
        self._box = tv.gui.elements.text_box(_BOX, field.text, field.longest)

    @property
    def typing(self) -> bool:
        return True

    @property
    def text(self) -> str:
        return self._box.text

    def covered(self) -> None:
        self._box.close()

    def edit(self, event: Event) -> None:
        arrow = KEYS.get(event.key) if event.type == pygame.KEYDOWN else None
        if arrow in UP_DOWN and not self._on_the_keys:
            self._on_the_keys = True
        elif arrow and arrow in ARROWS and self._on_the_keys:
            self._move(arrow)
        else:
            self._on_the_keys &= event.type != pygame.TEXTINPUT
            self._box.hear(event)

    @property
    def device(self) -> Device:
        return self._owner

    def hints(self) -> list[Hint]:
        if self._owner == KEYBOARD:
            steer = Hint(ARROWS, "Move") if self._on_the_keys else Hint((Action.DOWN,), "Letters")
            ok = Hint((Action.SOUTH,), "Press it" if self._on_the_keys else "Done")
            return [steer, ok, Hint((Action.PAUSE,), "Cancel")]
        buttons = (Hint((action,), label) for action, (label, _) in self._buttons().items())
        return [Hint(ARROWS, "Move"), *buttons]

    def press(self, press: Press) -> None:
        if press.device == KEYBOARD:
            self._from_the_keyboard(press)
        elif press.action and (press.device == self._owner or self.table.may(press.device, HOST)):
            if press.action in ARROWS:
                self._move(press.action)
            elif press.action in self._buttons():
                self._buttons()[press.action][1]()
            self.sound("move")

    def _from_the_keyboard(self, press: Press) -> None:
        if press.action is Action.PAUSE:
            self._cancel()
        elif press.action is Action.SOUTH:
            (self._strike if self._on_the_keys else self._done)()

    def _buttons(self) -> dict[Action, tuple[str, Callable[[], None]]]:
        return {
            Action.SOUTH: ("Press it", self._strike),
            Action.EAST: ("Delete", self._delete),
            Action.WEST: ("Space", lambda: self._add(" ")),
            Action.NORTH: ("Shift", self._shift),
            Action.PAUSE: ("Done", self._done),
        }

    def _move(self, action: Action) -> None:
        row, column = self.place
        if action in UP_DOWN:
            to = (row + step_of(action)) % len(_SHAPE)
            self.place = (to, column * _SHAPE[to] // _SHAPE[row])
        else:
            self.place = (row, (column + step_of(action)) % _SHAPE[row])

    def point(self, pointed: gui.Pointed) -> None:
        self.place, self._pointed = pointed.place, True
        if pointed.clicked:
            self._strike()

    def _key(self, row: int, column: int) -> str:
        if row == len(PAGES[0]):
            return _WIDE_KEYS[column]
        letter = PAGES[self.page][row][column]
        return letter.upper() if self.shift else letter

    def _strike(self) -> None:
        row, column = self.place
        if row < len(PAGES[0]):
            self._add(self._key(row, column))
        else:
            wide = (self._shift, self._turn, lambda: self._add(" "), self._delete)
            (*wide, self._cancel, self._done)[column]()

    def _add(self, letter: str) -> None:
        self._box.set((self.text + letter)[: self._longest])
        self.shift = False

    def _delete(self) -> None:
        self._box.set(self.text[:-1])

    def _shift(self) -> None:
        self.shift = not self.shift

    def _turn(self) -> None:
        self.page = 1 - self.page

    def _cancel(self) -> None:
        self.closed = True

    def _done(self) -> None:
        self._accept(self.text)
        self.closed = True
        self.sound("select")

    def update(self, dt: int) -> None:
        super().update(dt)
        self._dt = dt

    def draw(self, canvas: Canvas) -> None:
        canvas.text(self.title, Box(210, 90, 1500, 110), 64, theme.GOLD, Face.SCRIPT)
        canvas.panel(_BOX.inset(-14, -10), (theme.CREAM, theme.CREAM), theme.GOLD, 20, 4)
        self._box.draw(canvas, self._dt)
        count = f"{len(self.text)} of {self._longest}"
        canvas.text(count, Box(1410, 364, 300, 40), 26, theme.LILAC, align="right")
        steered = self._on_the_keys or self._pointed or self._owner != KEYBOARD
        for row, across in enumerate(_SHAPE):
            size = (108 if across == 12 else 228, 80)
            for column in range(across):
                box = Box(246 + (size[0] + 12) * column, 410 + 88 * row, *size)
                focused = steered and (row, column) == self.place
                self.tv.gui.hotspot(box, (row, column))
                look = (theme.GILT, theme.CREAM) if focused else (theme.PANEL, theme.EDGE)
                canvas.panel(box, *look, 18, 2)
                canvas.text(self._key(row, column), box, 40, theme.INK if focused else theme.CREAM)
