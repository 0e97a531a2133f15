"""Keeps the window where the evening wants it, and tells the evening where it has been put."""

import pygame
from pygame import Event

from game.party.gate import Gate
from game.party.menus.settings import DisplayTrial
from game.tv.input.keyboard import switches_window
from game.tv.screen import Screen

_ALT_KEYS = (pygame.K_LALT, pygame.K_RALT)


class Placement:
    """Keeps the `Screen` and the evening's `Window` in step, whichever of them changes."""

    def __init__(self, gate: Gate, screen: Screen) -> None:
        self._gate = gate
        self._screen = screen
        self._window = gate.evening.window
        self._window.display = screen.display
        self._window.windowed = screen.windowed
        self._window.displays = screen.displays
        self._keys_held: set[int] = set()
        self._pointer = pygame.mouse.get_pos(desktop=True)

    def takes(self, event: Event) -> bool:
        """Hear an event. True if it is about the window alone, and so no press."""
        if event.type == pygame.KEYDOWN:
            return self._key_pressed(event)
        if event.type == pygame.KEYUP:
            self._keys_held.discard(event.key)
        elif event.type == pygame.WINDOWDISPLAYCHANGED and self._on_trial is None:
            # It has been dragged, or the TV's cable is out. A full screen should be where it is.
            self._window.display = self._screen.display = event.display_index
        elif event.type == pygame.MOUSEMOTION and pygame.mouse.get_focused():
            # The window has come under a mouse that nobody has touched: the cursor must stay put.
            return pygame.mouse.get_pos(desktop=True) == self._pointer
        return False

    def _key_pressed(self, event: Event) -> bool:
        is_a_repeat = event.key in self._keys_held
        if event.key not in _ALT_KEYS:  # Alt may stay down while Enter is pressed twice
            self._keys_held.add(event.key)
        if not switches_window(event):
            return False
        if not is_a_repeat:
            self._window.windowed = not self._window.windowed
        return True

    def follow(self) -> bool:
        """Apply any change of settings. True if the picture must then be painted anew."""
        screen = self._screen
        window = self._window
        on_trial = self._on_trial
        window.displays = screen.displays
        display = window.display if on_trial is None else on_trial
        wanted = (display, window.windowed, self._gate.evening.preferences.overscan)
        if wanted == (screen.display, screen.windowed, screen.overscan):
            return False
        if self._keys_held:
            return False  # a new window would hear the key again, and change again
        screen.display, screen.windowed, screen.overscan = wanted
        screen.reopen()
        self._pointer = pygame.mouse.get_pos(desktop=True)
        return True

    @property
    def _on_trial(self) -> int | None:
        """The display that Settings is trying out, if any."""
        trials = (menu.display for menu in self._gate.menus if isinstance(menu, DisplayTrial))
        return next(trials, None)
