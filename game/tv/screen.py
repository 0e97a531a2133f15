"""The window. SDL scales one fixed picture to fit it, with bars where the shapes differ."""

import contextlib
import logging
import os
import warnings
from collections.abc import Sequence

import pygame

from game.tv.paint import art
from game.tv.theme import SCREEN

log = logging.getLogger(__name__)

_WINDOW_SHARE = 0.8  # of the desktop, leaving room for a title bar and a task bar


class NoDisplay(Exception):
    """Its text is the one line that the user needs."""


def start_video() -> None:
    """Raises `NoDisplay`."""
    try:
        _init_quietly()
    except pygame.error as error:
        raise NoDisplay(f"there is no display to open ({error})") from None
    # With no display, SDL falls back to a driver that shows nothing.
    unseen = pygame.display.get_driver() in ("dummy", "offscreen")
    if unseen and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplay("there is no display to open; run it from a desktop")


def _init_quietly() -> None:
    if "XDG_RUNTIME_DIR" in os.environ:
        pygame.display.init()
        return
    # Without this, Wayland's library prints an error of its own as SDL tries it.
    os.environ["XDG_RUNTIME_DIR"] = os.devnull
    try:
        pygame.display.init()
    finally:
        del os.environ["XDG_RUNTIME_DIR"]


class Screen:
    def __init__(self, display: int, windowed: bool, overscan: int) -> None:
        start_video()
        pygame.font.init()
        pygame.display.set_caption("Telly Night")
        pygame.display.set_icon(pygame.image.load(art.FOLDER / "icon.png"))
        pygame.display.set_allow_screensaver(False)
        self.display, self.windowed, self.overscan = display, windowed, overscan
        self._lost = False
        try:
            self.open()
        except pygame.error as error:
            raise NoDisplay(f"the window cannot be opened ({error})") from None

    @property
    def displays(self) -> int:
        return pygame.display.get_num_displays()

    @property
    def minimised(self) -> bool:
        return not pygame.display.get_active()

    def in_picture(self, position: tuple[int, int]) -> tuple[int, int]:
        """Where the mouse is, allowing for the overscan margin."""
        return position[0] - self.origin[0], position[1] - self.origin[1]

    def open(self) -> None:
        # Overscan costs nothing a frame: the picture is the middle of a larger, black one.
        size = [round(side * 50 / (50 - self.overscan)) for side in SCREEN[2:]]
        # Never RESIZABLE: given that for an open window, pygame can free its surface twice.
        flags = pygame.SCALED | (0 if self.windowed else pygame.FULLSCREEN)
        self.shown_on = self.display if self.display < self.displays else 0
        with warnings.catch_warnings(action="ignore"):  # about software rendering
            if pygame.display.get_surface() and self.displays > 1:
                self._move_window()
            try:
                whole = pygame.display.set_mode(size, flags, display=self.shown_on, vsync=1)
            except pygame.error:
                whole = pygame.display.set_mode(size, flags, display=self.shown_on)
            if self.windowed:
                self._fit_window(size)
        whole.fill("black")
        picture = pygame.Rect(SCREEN)
        picture.center = whole.get_rect().center
        self.origin = picture.topleft
        self.picture = whole.subsurface(picture)
        pygame.mouse.set_visible(False)

    def _move_window(self) -> None:
        """`set_mode` keeps the window that it has, and SDL moves none while it fills a display."""
        window = pygame.Window.from_display_module()
        window.set_windowed()
        window.position = (pygame.WINDOWPOS_CENTERED | self.shown_on,) * 2
        if not self.windowed:  # or `set_mode` enlarges it first, perhaps onto the next display
            window.set_fullscreen(desktop=True)

    def _fit_window(self, size: Sequence[int]) -> None:
        """pygame makes a window no smaller than its picture, which few desktops have room for."""
        desktop = pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[self.shown_on])
        window = pygame.Window.from_display_module()
        window.resizable = True
        window.minimum_size = (480, 270)
        fitted = pygame.Rect((0, 0), size).fit(desktop.scale_by(_WINDOW_SHARE))
        window.size = fitted.size
        # On a busy desktop SDL may centre by the old size, but only it knows where displays lie.
        centred = (pygame.WINDOWPOS_CENTERED | self.shown_on,) * 2
        window.position = fitted.topleft if self.displays == 1 else centred

    def reopen(self) -> None:
        try:
            self.open()
        except pygame.error as error:
            log.warning("The window could not be opened again: %s", error)

    def show(self) -> bool:
        """Flip. False if the display had gone, and the picture must be painted anew."""
        try:
            pygame.display.flip()
        except pygame.error as error:
            if not self._lost:
                log.warning("The display was lost: %s", error)
            self._lost = True
            with contextlib.suppress(pygame.error):
                self.open()
            return False
        self._lost = False
        return True
