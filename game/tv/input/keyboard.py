"""The keyboard, as one more controller or as a typewriter."""

from dataclasses import dataclass

import pygame
from pygame import Event

from game.engine.devices import KEYBOARD, Action
from game.tv.input.presses import Press, Release

K_SELECT = 1 << 30 | 119  # SDLK_SELECT, for which pygame has no name

_ENTERS = (pygame.K_RETURN, pygame.K_KP_ENTER)
_WHILE_TYPING = {
    **dict.fromkeys(_ENTERS, Action.SOUTH),
    pygame.K_ESCAPE: Action.PAUSE,
    # A TV remote is a keyboard, and these are its OK and Back.
    K_SELECT: Action.SOUTH,
    pygame.K_AC_BACK: Action.PAUSE,
    pygame.K_DOWN: Action.DOWN,  # its way out of typing
}
# Several letters share a button, so that each screen can name the one that fits its label.
KEYS = {
    **_WHILE_TYPING,
    pygame.K_UP: Action.UP,
    pygame.K_RIGHT: Action.RIGHT,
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
# Greek and Russian keyboards have no Latin letters, but print them where QWERTY has them.
_LETTER_PLACES = {pygame.KSCAN_A + n: pygame.K_a + n for n in range(26)}
_LATIN = range(1, 0x250)
_PRINTING = range(pygame.K_SPACE + 1, 0x110000)  # such keys are numbered as in Unicode
_CHORD = pygame.KMOD_ALT | pygame.KMOD_CTRL | pygame.KMOD_GUI

RUB_OUT = "\b"
CLEAR = "\x7f"


@dataclass(frozen=True)
class Typed:
    """Some typed text, or a key that deletes."""

    text: str  # or RUB_OUT, or CLEAR

    def after(self, before: str, longest: int) -> str:
        """What a box that held `before` holds after this."""
        if self.text == RUB_OUT:
            return before[:-1]
        if self.text == CLEAR:
            return ""
        return (before + self.text).lstrip()[:longest]


def switches_window(event: Event) -> bool:
    """F11, or Alt+Enter for a Mac, which keeps F11 for itself."""
    if event.type != pygame.KEYDOWN:
        return False
    return event.key == pygame.K_F11 or (event.key in _ENTERS and bool(event.mod & pygame.KMOD_ALT))


class Keyboard:
    """Reads key events as a controller's buttons or, while a box is open, as typing."""

    def __init__(self) -> None:
        self._down: dict[int, bool] = {}  # each key that is down, and whether it began as text
        self._was_a_button = False  # so the text that the key also sends is not typed

    def is_a_letter(self, event: Event) -> bool:
        """Whether an event would add to some text, if there were a box to take it."""
        if event.type == pygame.TEXTINPUT:
            return not self._was_a_button
        is_a_fresh_press = event.type == pygame.KEYDOWN and event.key not in self._down
        return is_a_fresh_press and event.key in _PRINTING and event.key != pygame.K_DELETE

    def read(self, event: Event, typing: bool) -> Press | Release | Typed | None:
        if event.type == pygame.TEXTINPUT:
            return Typed(event.text) if typing and not self._was_a_button else None
        scancode = getattr(event, "scancode", 0)
        key = event.key if event.key in _LATIN else _LETTER_PLACES.get(scancode, event.key)
        if event.type == pygame.KEYUP:
            self._down.pop(key, None)
            self._was_a_button = False
            return Release(KEYBOARD, KEYS[key]) if key in KEYS else None
        text = typing and key not in _WHILE_TYPING
        # pygame-gui turns key repeat on, and only a key that has been text all along may repeat.
        repeat = key in self._down
        self._down[key] = text and self._down.get(key, True)
        self._was_a_button = not self._down[key]
        if not self._was_a_button:
            editing = {pygame.K_BACKSPACE: RUB_OUT, pygame.K_DELETE: CLEAR}.get(key)
            return Typed(editing) if editing else None
        if repeat or getattr(event, "mod", 0) & _CHORD:  # Alt+Space and Cmd+H are the system's
            return None
        number = _NUMBERS.get(key, _NUMBER_ROW.get(scancode))
        if number is not None:
            return Press(KEYBOARD, choice=number)
        return Press(KEYBOARD, KEYS[key]) if key in KEYS else None
