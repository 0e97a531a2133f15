"""The keyboard, as one more controller or as a typewriter."""

from dataclasses import dataclass

import pygame
from pygame import Event

from game.engine.devices import KEYBOARD, Action
from game.tv.input.presses import Press, Release

_WHILE_TYPING = {
    pygame.K_RETURN: Action.SOUTH,
    pygame.K_KP_ENTER: Action.SOUTH,
    pygame.K_ESCAPE: Action.PAUSE,
}
# Several letters share a button, so that each screen can name the one that fits its label.
KEYS = {
    **_WHILE_TYPING,
    pygame.K_UP: Action.UP,
    pygame.K_RIGHT: Action.RIGHT,
    pygame.K_DOWN: Action.DOWN,
    pygame.K_LEFT: Action.LEFT,
    pygame.K_BACKSPACE: Action.EAST,
    pygame.K_s: Action.EAST,
    pygame.K_n: Action.WEST,
    pygame.K_h: Action.WEST,
    pygame.K_c: Action.WEST,
    pygame.K_b: Action.NORTH,
    pygame.K_t: Action.NORTH,
    pygame.K_SPACE: Action.SHOULDER,
    pygame.K_u: Action.UNDO,
}
_NUMBERS = {
    **{pygame.K_1 + n: n for n in range(8)},
    **{getattr(pygame, f"K_KP{n + 1}"): n for n in range(8)},
}
# A French keyboard has its digits on the same keys, but only with Shift.
_NUMBER_ROW = {pygame.KSCAN_1 + n: n for n in range(8)}

RUB_OUT = "\b"
CLEAR = "\x7f"


@dataclass(frozen=True)
class Typed:
    text: str  # or RUB_OUT, or CLEAR

    def after(self, before: str, longest: int) -> str:
        if self.text in (RUB_OUT, CLEAR):
            return before[:-1] if self.text == RUB_OUT else ""
        return (before + self.text).lstrip()[:longest]


class Keyboard:
    def __init__(self) -> None:
        self._down: dict[int, bool] = {}  # each key that is down, and whether it began as text
        self._was_a_button = False  # so the text that the key also sends is not typed

    def read(self, event: Event, typing: bool) -> Press | Release | Typed | None:
        if event.type == pygame.TEXTINPUT:
            return Typed(event.text) if typing and not self._was_a_button else None
        if event.type == pygame.KEYUP:
            self._down.pop(event.key, None)
            self._was_a_button = False
            return Release(KEYBOARD, KEYS[event.key]) if event.key in KEYS else None
        text = typing and event.key not in _WHILE_TYPING
        # pygame-gui turns key repeat on, and only a key that has been text all along may repeat.
        repeat = event.key in self._down
        self._down[event.key] = text and self._down.get(event.key, True)
        self._was_a_button = not self._down[event.key]
        if not self._was_a_button:
            editing = {pygame.K_BACKSPACE: RUB_OUT, pygame.K_DELETE: CLEAR}.get(event.key)
            return Typed(editing) if editing else None
        if repeat:
            return None
        number = _NUMBERS.get(event.key, _NUMBER_ROW.get(getattr(event, "scancode", 0)))
        if number is not None:
            return Press(KEYBOARD, choice=number)
        return Press(KEYBOARD, KEYS[event.key]) if event.key in KEYS else None
