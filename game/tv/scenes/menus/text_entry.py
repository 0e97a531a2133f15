"""Typing a line of text: on the keyboard, or with a controller or mouse on the keys shown."""

from collections.abc import Callable

import pygame
from pygame import Event

from game.engine.devices import ARROWS, KEYBOARD, Action, Device
from game.engine.offers import HOST, Field
from game.tv import gui, theme
from game.tv.input.presses import Press
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face, font
from game.tv.prompt import Hint
from game.tv.scenes.cursor import UP_DOWN, step_of
from game.tv.scenes.scene import Scene
from game.tv.studio import Studio
from game.tv.theme import Box

PAGES = (
    ("abcdefghijkl", "mnopqrstuvwx", "yz.,'?!-&+=_", '1234567890":'),
    ("àáâäãåæçèéêë", "ìíîïñòóôöõøœ", "ùúûüýÿłšžčğş", "ąćęńśźżřěőűț"),
)
_WIDE_KEYS = ("Shift", "àéñ", "Space", "Delete", "Cancel", "Done")
_SHAPE = (12, 12, 12, 12, 6)


class TextEntry(Scene):
    def __init__(
        self, studio: Studio, field: Field, accept: Callable[[str], object], owner: Device
    ) -> None:
        """`accept` may raise `Refused`, which keeps the text here to be mended."""
        super().__init__(studio)
        self.title, self._longest = field.prompt, field.longest
        self._accept, self._owner = accept, owner
        self.place = (0, 0)
        self.page, self.shift = 0, not field.text
        self._dt = 0
        self._box = studio.gui.entry
        self._box.set_text_length_limit(field.longest)
        self._set(field.text)
        self._box.focus()

    @property
    def typing(self) -> bool:
        return True

    @property
    def text(self) -> str:
        return self._box.get_text()

    def covered(self) -> None:
        self._box.unfocus()

    def edit(self, event: Event) -> None:
        if getattr(event, "key", None) in (pygame.K_RETURN, pygame.K_KP_ENTER):
            return
        before = self.text
        # pygame-gui cannot measure text that has no width, such as a lone accent.
        try:
            self._box.process_event(event)
        except pygame.error:
            self._set(before)
        if self.text and not font(Face.BODY, 48).size(self.text[0])[0]:
            self._set(before)

    @property
    def device(self) -> Device:
        return self._owner

    def hints(self) -> list[Hint]:
        if self._owner == KEYBOARD:
            return [Hint((Action.SOUTH,), "Done"), Hint((Action.PAUSE,), "Cancel")]
        buttons = (Hint((action,), label) for action, (label, _) in self._buttons().items())
        return [Hint(ARROWS, "Move"), *buttons]

    def press(self, press: Press) -> None:
        if press.device == KEYBOARD:
            (self._done if press.action is Action.SOUTH else self._cancel)()
        elif press.action and (press.device == self._owner or self.table.may(press.device, HOST)):
            if press.action in ARROWS:
                self._move(press.action)
            elif press.action in self._buttons():
                self._buttons()[press.action][1]()
            self.sound("move")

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
        self.place = pointed.place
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
        self._set((self.text + letter)[: self._longest])
        self.shift = False

    def _delete(self) -> None:
        self._set(self.text[:-1])

    def _shift(self) -> None:
        self.shift = not self.shift

    def _turn(self) -> None:
        self.page = 1 - self.page

    def _set(self, text: str) -> None:
        self._box.set_text(text)
        self._box.edit_position = len(text)
        self._box.cursor_has_moved_recently = True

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
        canvas.panel(gui.ENTRY.inset(-14, -10), (theme.CREAM, theme.CREAM), theme.GOLD, 20, 4)
        self.studio.gui.text_box(canvas, self._dt)
        count = f"{len(self.text)} of {self._longest}"
        canvas.text(count, Box(1410, 364, 300, 40), 26, theme.LILAC, align="right")
        for row, across in enumerate(_SHAPE):
            size = gui.KEY if across == 12 else gui.WIDE_KEY
            for column in range(across):
                box = Box(246 + (size[0] + 12) * column, 440 + 96 * row, *size)
                focused = (row, column) == self.place
                self.studio.gui.button(canvas, box, (row, column), focused)
                canvas.text(self._key(row, column), box, 40, theme.INK if focused else theme.CREAM)
