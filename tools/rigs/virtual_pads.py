"""Controllers with no hardware, attached inside the SDL library that pygame has loaded."""

import ctypes
import ctypes.util
from functools import cache
from pathlib import Path

import pygame

from game.engine.devices import Action
from game.tv.input.pads import BUTTONS

_GAME_CONTROLLER, _UNKNOWN = 1, 0
_BUTTON_FOR = {action: button for button, action in BUTTONS.items()}
_Rumble = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_uint16, ctypes.c_uint16)


class _Description(ctypes.Structure):
    """SDL_VirtualJoystickDesc."""

    _fields_ = (
        *((name, ctypes.c_uint16) for name in ("version", "type", "axes", "buttons", "hats")),
        *((name, ctypes.c_uint16) for name in ("vendor", "product", "padding")),
        *((name, ctypes.c_uint32) for name in ("button_mask", "axis_mask")),
        ("name", ctypes.c_char_p),
        *((name, ctypes.c_void_p) for name in ("userdata", "update", "set_player_index")),
        ("rumble", _Rumble),
        *((name, ctypes.c_void_p) for name in ("rumble_triggers", "set_led", "send_effect")),
    )


@cache
def _sdl() -> ctypes.CDLL:
    package = Path(pygame.__file__).parent
    patterns = ("../pygame_ce.libs/libSDL2-2*", ".dylibs/libSDL2-2*", "SDL2.dll")
    found = [path for pattern in patterns for path in package.glob(pattern)]
    sdl = ctypes.CDLL(str(found[0]) if found else ctypes.util.find_library("SDL2"))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    return sdl


class VirtualPad:
    """The game sees it, and each change to it, at the next frame."""

    def __init__(self, mapped: bool = True) -> None:
        self.rumbles: list[tuple[int, int]] = []
        self._on_rumble = _Rumble(self._rumble)
        kind, name = (_GAME_CONTROLLER, b"Virtual pad") if mapped else (_UNKNOWN, b"Odd pad")
        description = _Description(1, kind, 6, 15, 0 if mapped else 1)
        description.name, description.rumble = name, self._on_rumble
        index = _sdl().SDL_JoystickAttachVirtualEx(ctypes.byref(description))
        if index < 0:
            raise RuntimeError(pygame.get_error())
        self.instance: int = _sdl().SDL_JoystickGetDeviceInstanceID(index)
        self._handle = ctypes.c_void_p(_sdl().SDL_JoystickOpen(index))

    def set(self, action: Action, down: bool) -> None:
        self.set_button(_BUTTON_FOR[action], down)

    def set_button(self, button: int, down: bool) -> None:
        _sdl().SDL_JoystickSetVirtualButton(self._handle, button, int(down))

    def set_axis(self, axis: int, value: float) -> None:
        _sdl().SDL_JoystickSetVirtualAxis(self._handle, axis, ctypes.c_int16(int(32767 * value)))

    def set_hat(self, value: int) -> None:
        _sdl().SDL_JoystickSetVirtualHat(self._handle, 0, value)

    def let_go(self) -> None:
        for button in _BUTTON_FOR.values():
            self.set_button(button, False)
        for axis in range(2):
            self.set_axis(axis, 0)

    def stop_rumbling(self) -> None:
        """SDL passes on no rumble while one of the same strength lasts, by its own real clock."""
        _sdl().SDL_JoystickRumble(self._handle, 0, 0, 0)

    def unplug(self) -> None:
        sdl = _sdl()
        for index in range(sdl.SDL_NumJoysticks()):
            if sdl.SDL_JoystickGetDeviceInstanceID(index) == self.instance:
                sdl.SDL_JoystickClose(self._handle)
                sdl.SDL_JoystickDetachVirtual(index)
                return

    def _rumble(self, _userdata: int, low: int, high: int) -> int:
        if low or high:
            self.rumbles.append((low, high))
        return 0
