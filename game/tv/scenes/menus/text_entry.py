"""Typing a line of text: on the keyboard, or with a controller or mouse on the keys shown."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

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
from game.tv.prompt import MOVE, Hint
from game.tv.scenes.controls import Controls
from game.tv.scenes.cursor import UP_DOWN, step_of
from game.tv.scenes.scene import Scene
from game.tv.theme import Box

PAGES = (
    ("abcdefghijkl", "mnopqrstuvwx", "yz.,'?!-&+=_", '1234567890":'),
    ("àáâäãåæçèéêë", "ìíîïñòóôöõøœ", "ùúûüýÿłšžčğş", "ąćęńśźżřěőűț"),
)
_BOX = Box(210, 250, 1500, 96)
_KEYS_AREA = Box(246, 410, 1428, 80)  # its first row
_KEY_GAP, _ROW_STEP = 12, 88


class _Key(NamedTuple):
    label: str
    press: Callable[[], None]


class TextEntry(Scene):
    """A text box over a grid of keys. It covers the menu that opened it."""

    def __init__(
        self, tv: Tv, gate: Controls, field: Field, accept: Callable[[str], object], owner: Device
    ) -> None:
        """`accept` may raise `Refused`, which keeps the text here to be mended."""
        super().__init__(tv, gate)
        self.title = field.prompt
        self._longest = field.longest
        self._accept = accept
        self._owner = owner
        self._inserts = field.inserts
        self.place = (0, 0)  # of the cursor among the keys
        self.page = 0
        self.shift = not field.text
        self._dt = 0
        self._pointed = False
        self._on_the_keys = False  # the keyboard's arrows are steering the keys that are shown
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
            if self._inserts:
                self.place = (0, 0)
        elif arrow and arrow in ARROWS and self._on_the_keys:
            self._move(arrow)
        else:
            if event.type == pygame.TEXTINPUT:
                self._on_the_keys = False
            self._box.hear(event)

    @property
    def device(self) -> Device:
        return self._owner

    def hints(self) -> list[Hint]:
        if self._owner == KEYBOARD:
            way_down = Hint((Action.DOWN,), "Buttons" if self._inserts else "Letters")
            steer = Hint(ARROWS, MOVE) if self._on_the_keys else way_down
            ok = Hint((Action.SOUTH,), "Press it" if self._on_the_keys else "Done")
            return [steer, ok, Hint((Action.PAUSE,), "Cancel")]
        named = (Action.SOUTH, Action.EAST, Action.WEST, Action.PAUSE)
        return [Hint((action,), self._buttons()[action].label) for action in named]

    def press(self, press: Press) -> None:
        if press.device == KEYBOARD:
            self._from_the_keyboard(press)
        elif press.action and (press.device == self._owner or self.table.may(press.device, HOST)):
            if press.action in ARROWS:
                self._move(press.action)
            elif press.action in self._buttons():
                self._buttons()[press.action].press()
            self.sound("move")

    def _from_the_keyboard(self, press: Press) -> None:
        if press.action is Action.PAUSE:
            self._cancel()
        elif press.action is Action.SOUTH and self._on_the_keys:
            self._press_the_lit_key()
        elif press.action is Action.SOUTH:
            self._done()

    def _buttons(self) -> dict[Action, _Key]:
        """What a controller's buttons do."""
        return {
            Action.SOUTH: _Key("Press it", self._press_the_lit_key),
            Action.EAST: _Key("Delete", self._delete),
            Action.WEST: _Key("Space", partial(self._add, " ")),
            Action.NORTH: _Key("Shift", self._shift),
            Action.PAUSE: _Key("Done", self._done),
        }

    def _rows(self) -> list[list[_Key]]:
        """The keys that are shown, from the top."""
        inserts = [_Key(each.label, partial(self._insert, each.text)) for each in self._inserts]
        letters = [[self._letter_key(letter) for letter in row] for row in PAGES[self.page]]
        wide = [
            _Key("Shift", self._shift),
            _Key("àéñ", self._turn_the_page),
            _Key("Space", partial(self._add, " ")),
            _Key("Delete", self._delete),
            _Key("Cancel", self._cancel),
            _Key("Done", self._done),
        ]
        return [row for row in (inserts, *letters, wide) if row]

    def _letter_key(self, letter: str) -> _Key:
        letter = letter.upper() if self.shift else letter
        return _Key(letter, partial(self._add, letter))

    def _move(self, action: Action) -> None:
        (row, column), widths = self.place, [len(keys) for keys in self._rows()]
        if action in UP_DOWN:
            to = (row + step_of(action)) % len(widths)
            self.place = (to, column * widths[to] // widths[row])
        else:
            self.place = (row, (column + step_of(action)) % widths[row])

    def point(self, pointed: gui.Pointed) -> None:
        self.place = pointed.place
        self._pointed = True
        if pointed.clicked:
            self._press_the_lit_key()

    def _press_the_lit_key(self) -> None:
        row, column = self.place
        self._rows()[row][column].press()

    def _add(self, letter: str) -> None:
        self._box.set((self.text + letter)[: self._longest])
        self.shift = False

    def _insert(self, words: str) -> None:
        """Type a button's words. Whoever is at the keyboard is then back in the box."""
        self._box.insert(words)
        self.shift = self._on_the_keys = False

    def _delete(self) -> None:
        """Rub out the last letter, or all that a button typed."""
        endings = [each.text for each in self._inserts if self.text.endswith(each.text)]
        self._box.set(self.text.removesuffix(endings[0]) if endings else self.text[:-1])

    def _shift(self) -> None:
        self.shift = not self.shift

    def _turn_the_page(self) -> None:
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
        for row, keys in enumerate(self._rows()):
            step = (_KEYS_AREA.w + _KEY_GAP) // len(keys)
            for column, key in enumerate(keys):
                box = _KEYS_AREA.part(step * column, 0, step - _KEY_GAP).moved(0, _ROW_STEP * row)
                focused = steered and (row, column) == self.place
                self.tv.gui.hotspot(box, (row, column))
                look = (theme.GILT, theme.CREAM) if focused else (theme.PANEL, theme.EDGE)
                canvas.panel(box, *look, 18, 2)
                canvas.text(key.label, box, 40, theme.INK if focused else theme.CREAM)
