"""The window. SDL scales one fixed picture to fit it, with bars where the shapes differ."""

import logging
import os
import warnings
from collections.abc import Sequence

import pygame

from game.tv.paint import art
from game.tv.theme import SCREEN

log = logging.getLogger(__name__)

_WINDOW_SHARE = 0.8  # of the desktop, leaving room for a title bar and a task bar
_SMALLEST_WINDOW = (480, 270)


class NoDisplay(Exception):
    """The game cannot be shown. The message is one line for the user."""


def start_video() -> None:
    """Start SDL's video, or raise `NoDisplay`."""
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
    """The game's window. Change `display`, `windowed` or `overscan`, and then call `reopen`."""

    def __init__(self, display: int, windowed: bool, overscan: int) -> None:
        start_video()
        pygame.font.init()
        pygame.display.set_caption("Telly Night")
        pygame.display.set_icon(pygame.image.load(art.FOLDER / "icon.png"))
        pygame.display.set_allow_screensaver(False)
        self.display = display
        self.windowed = windowed
        self.overscan = overscan  # per cent of the screen, at each edge
        self._displays_last_frame = self.displays
        self._is_open = True
        try:
            self._open()
        except pygame.error as error:
            raise NoDisplay(f"the window cannot be opened ({error})") from None

    @property
    def displays(self) -> int:
        return pygame.display.get_num_displays()

    @property
    def minimised(self) -> bool:
        return not pygame.display.get_active()

    def in_picture(self, position: tuple[int, int]) -> tuple[int, int]:
        """A mouse position in the picture's own pixels, allowing for the overscan margin."""
        return position[0] - self.origin[0], position[1] - self.origin[1]

    def reopen(self) -> None:
        """Apply the settings. If that fails, `show` keeps trying.

        Where SDL draws with OpenGL, pygame replaces the window. Any key that is held then seems
        to be released and pressed again.
        """
        try:
            self._open()
        except pygame.error as error:
            if self._is_open:
                log.warning("The window could not be opened again: %s", error)
            self._is_open = False
        else:
            self._is_open = True

    def show(self) -> bool:
        """Put the picture on the screen. False if the room may have lost sight of it."""
        if not self._is_open:
            self.reopen()
            return False
        pygame.display.flip()
        # Flipping to a TV that has been unplugged raises nothing, and pygame has no event for it.
        unplugged = self.displays < self._displays_last_frame
        self._displays_last_frame = self.displays
        if unplugged:
            log.warning("A display was unplugged")
        return not unplugged

    def _open(self) -> None:
        # Overscan costs nothing a frame: the picture is the middle of a larger, black one.
        size = [round(side * 100 / (100 - 2 * self.overscan)) for side in (SCREEN.w, SCREEN.h)]
        # Never RESIZABLE: given that for an open window, pygame can free its surface twice.
        flags = pygame.SCALED if self.windowed else pygame.SCALED | pygame.FULLSCREEN
        display = self.display if self.display < self.displays else 0
        # pygame warns of software rendering, and of the call in `_window`.
        with warnings.catch_warnings(action="ignore"):
            if pygame.display.get_surface() and self.displays > 1:
                self._move_window(display)
            try:
                whole = pygame.display.set_mode(size, flags, display=display, vsync=1)
            except pygame.error:
                whole = pygame.display.set_mode(size, flags, display=display)
            if self.windowed:
                self._fit_window(size, display)
        whole.fill("black")
        picture = pygame.Rect(SCREEN)
        picture.center = whole.get_rect().center
        self.origin = picture.topleft
        self.picture = whole.subsurface(picture)
        pygame.mouse.set_visible(False)

    def _move_window(self, display: int) -> None:
        """`set_mode` may keep the old window, and SDL will not move one that fills a display."""
        window = _window()
        window.set_windowed()
        window.position = _centre_of(display)
        if not self.windowed:  # or `set_mode` enlarges it first, perhaps onto the next display
            window.set_fullscreen(desktop=True)

    def _fit_window(self, size: Sequence[int], display: int) -> None:
        """pygame makes a window no smaller than its picture, which few desktops have room for."""
        desktop = pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[display])
        window = _window()
        window.resizable = True
        window.minimum_size = _SMALLEST_WINDOW
        fitted = pygame.Rect((0, 0), size).fit(desktop.scale_by(_WINDOW_SHARE))
        window.size = fitted.size
        # On a busy desktop SDL may centre by the old size, but only it knows where displays lie.
        window.position = fitted.topleft if self.displays == 1 else _centre_of(display)


def _window() -> pygame.Window:
    """The window that `set_mode` made. Do not keep it, since the next call may replace it.

    This call is deprecated, but pygame 2 has no other way to resize a SCALED window or take it to
    another display. It is one reason why pyproject.toml stops short of pygame 3.
    """
    return pygame.Window.from_display_module()


def _centre_of(display: int) -> tuple[int, int]:
    """SDL's special position for the middle of a display."""
    return pygame.WINDOWPOS_CENTERED | display, pygame.WINDOWPOS_CENTERED | display
