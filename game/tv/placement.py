"""Keeps the window where the evening wants it, and tells the evening where it has been put."""

import pygame
from pygame import Event

from game.party.gate import Gate
from game.party.menus.settings import DisplayTrial
from game.tv.input.keyboard import switches_window
from game.tv.screen import Screen


class Placement:
    def __init__(self, gate: Gate, screen: Screen) -> None:
        self._gate, self._screen, self._window = gate, screen, gate.evening.window
        self._window.display, self._window.windowed = screen.display, screen.windowed
        self._window.displays = screen.displays
        self._switch_held = False
        self._pointer = pygame.mouse.get_pos(desktop=True)

    def takes(self, event: Event) -> bool:
        """Hear an event. True if it is about the window alone, and so no press."""
        if event.type == pygame.KEYUP:
            self._switch_held = False
        elif event.type == pygame.WINDOWDISPLAYCHANGED and self._on_trial is None:
            # It has been dragged, or the TV's cable is out. A full screen should be where it is.
            self._window.display = self._screen.display = event.display_index
        elif event.type == pygame.MOUSEMOTION and pygame.mouse.get_focused():
            # The window has come under a mouse that nobody has touched: the cursor must stay put.
            return pygame.mouse.get_pos(desktop=True) == self._pointer
        elif switches_window(event):
            self._window.windowed ^= not self._switch_held  # a held key repeats
            self._switch_held = True
            return True
        return False

    def follow(self) -> bool:
        """True if the window has been opened again, and must be painted anew."""
        screen, window, on_trial = self._screen, self._window, self._on_trial
        window.displays = screen.displays
        display = window.display if on_trial is None else on_trial
        wanted = (display, window.windowed, self._gate.evening.preferences.overscan)
        if wanted == (screen.display, screen.windowed, screen.overscan):
            return False
        screen.display, screen.windowed, screen.overscan = wanted
        screen.reopen()
        self._pointer = pygame.mouse.get_pos(desktop=True)
        return True

    @property
    def _on_trial(self) -> int | None:
        trials = (menu.display for menu in self._gate.menus if isinstance(menu, DisplayTrial))
        return next(trials, None)
