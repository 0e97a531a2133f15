"""Game controllers: plugged in at any time, with or without a mapping in SDL.

A pad that SDL has a mapping for sends controller events, which name its buttons. Any other sends
only numbered controls: "b3" is a button, "h0x+" a direction of a hat (a d-pad) and "a1-" a
direction of an axis. Its owner sets it up by hand, which gives it a layout: each control's action.
"""

import contextlib
import logging
import secrets
from collections.abc import Iterator
from dataclasses import dataclass, field

import pygame
from pygame import Event
from pygame._sdl2 import controller

from game.engine.devices import ARROWS, CHOICES, STAND_INS, Action, Device, DeviceKind
from game.tv.input.presses import Press, Release

log = logging.getLogger(__name__)

BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: Action.UP,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Action.RIGHT,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Action.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Action.LEFT,
    pygame.CONTROLLER_BUTTON_Y: Action.NORTH,
    pygame.CONTROLLER_BUTTON_B: Action.EAST,
    pygame.CONTROLLER_BUTTON_A: Action.SOUTH,
    pygame.CONTROLLER_BUTTON_X: Action.WEST,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Action.SHOULDER,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Action.SHOULDER,
    pygame.CONTROLLER_BUTTON_START: Action.PAUSE,
    pygame.CONTROLLER_BUTTON_BACK: Action.UNDO,
}
_LEFT_STICK_AXES = (0, 1)
_STICK = {"a0-": Action.LEFT, "a0+": Action.RIGHT, "a1-": Action.UP, "a1+": Action.DOWN}
_AT_RIGHT_ANGLES = {"a0": "a1", "a1": "a0", "h0x": "h0y", "h0y": "h0x"}
_ACTIONS = {action.value: action for action in Action}
# A stick counts once past the first figure, and not again until it is back inside the second.
_PUSHED, _CENTRED = 0.65, 0.5
_FULL_TILT = 32767  # SDL's reading of a known controller's stick at its edge
_LONG_PRESS_MS = 700

_EVENTS = {
    pygame.JOYDEVICEADDED,
    pygame.JOYDEVICEREMOVED,
    pygame.JOYBUTTONDOWN,
    pygame.JOYBUTTONUP,
    pygame.JOYHATMOTION,
    pygame.JOYAXISMOTION,
    pygame.CONTROLLERBUTTONDOWN,
    pygame.CONTROLLERBUTTONUP,
    pygame.CONTROLLERAXISMOTION,
}


@dataclass(frozen=True)
class UnknownPadPress:
    """A press on a pad that has neither a mapping in SDL nor a layout yet."""

    device: Device
    guid: str  # SDL's name for the model of pad
    control: str  # such as "b3"


@dataclass
class _Pad:
    joystick: pygame.joystick.JoystickType
    mapped: controller.Controller | None  # None without a mapping; SDL's events need it kept open
    pushed: dict[str, str] = field(default_factory=dict)  # each axis off centre, and which way
    arrows: set[Action] = field(default_factory=set)  # held on the d-pad
    # For each button that the pad lacks, how long its stand-in (see `STAND_INS`) has been held.
    held_ms: dict[Action, int] = field(default_factory=dict)


Signal = Press | Release | UnknownPadPress


class Pads:
    """Opens controllers as they are plugged in, and turns their events into signals."""

    def __init__(self, connected: set[Device], layouts: dict[str, dict[str, str]]) -> None:
        """`connected` is the table's own set, which this keeps up to date. `layouts` is by GUID."""
        self._connected = connected
        self._layouts = layouts
        self._pads: dict[int, _Pad] = {}
        self._new: set[int] = set()  # opened since the last frame
        # SDL numbers pads afresh each launch, and a saved seat must not go to a stranger.
        self._launch = secrets.token_hex(3)
        pygame.joystick.init()
        controller.init()
        for index in range(pygame.joystick.get_count()):
            self._open(index)

    def device(self, instance: int) -> Device:
        return Device(DeviceKind.PAD, f"{self._launch}-{instance}")

    def rumble(self, device: Device, ms: int = 120) -> None:
        for instance, pad in self._pads.items():
            if self.device(instance) == device:
                with contextlib.suppress(pygame.error):
                    pad.joystick.rumble(0.5, 0.7, ms)

    def lacking(self, device: Device) -> set[Action]:
        """The buttons that were left out when a controller was set up by hand."""
        for instance, pad in self._pads.items():
            if pad.mapped is None and self.device(instance) == device:
                layout = self._layouts.get(pad.joystick.get_guid())
                return {action for action in Action if layout and action not in layout.values()}
        return set()

    def read(self, events: list[Event], dt: int) -> list[Signal]:
        """What one frame's events mean."""
        # SDL may not know where a pad's sticks are resting until the frame after it is opened.
        for instance in self._new & self._pads.keys():
            _note_rest(self._pads[instance])
        self._new.clear()
        heard = [each for event in events if event.type in _EVENTS for each in self._read(event)]
        return [*heard, *self._long_presses(dt)]

    def _read(self, event: Event) -> Iterator[Signal]:
        if event.type == pygame.JOYDEVICEADDED:
            self._open(event.device_index)
            return
        device = self.device(event.instance_id)
        pad = self._pads.get(event.instance_id)
        if event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            # The demo's pretend pads are connected but never opened, so `pad` may be None.
            if device in self._connected and event.button in BUTTONS:
                down = event.type == pygame.CONTROLLERBUTTONDOWN
                if not (pad and _rolled_onto(pad, BUTTONS[event.button], down)):
                    yield _signal(device, BUTTONS[event.button], down)
        elif pad is None:
            return
        elif event.type == pygame.JOYDEVICEREMOVED:
            self._close(event.instance_id)
        elif event.type == pygame.CONTROLLERAXISMOTION:
            if event.axis in _LEFT_STICK_AXES:
                for control, down in _tilt(pad, f"a{event.axis}", event.value / _FULL_TILT):
                    yield _signal(device, _STICK[control], down)
        elif pad.mapped is None:
            guid = pad.joystick.get_guid()
            for control, down in _raw_controls(pad, event):
                if guid not in self._layouts:
                    if down:
                        yield UnknownPadPress(device, guid, control)
                elif action := _ACTIONS.get(self._layouts[guid].get(control, "")):
                    yield from self._taught_signals(device, pad, action, down)

    def _taught_signals(
        self, device: Device, pad: _Pad, action: Action, down: bool
    ) -> Iterator[Signal]:
        """What a button means on a pad that was set up by hand.

        A stand-in for a button that the pad lacks has two jobs: its own if it is released soon,
        and the missing button's if it is held.
        """
        stands_for = next((b for b in self.lacking(device) if STAND_INS.get(b) is action), None)
        if stands_for is None:
            yield _signal(device, action, down)
        elif down:
            pad.held_ms[stands_for] = 0
        elif pad.held_ms.pop(stands_for, None) is not None:
            yield from _tap(device, action)

    def _long_presses(self, dt: int) -> Iterator[Signal]:
        """A tap of each missing button whose stand-in has now been held for long enough."""
        for instance, pad in self._pads.items():
            for action in list(pad.held_ms):
                pad.held_ms[action] += dt
                if pad.held_ms[action] >= _LONG_PRESS_MS:
                    del pad.held_ms[action]
                    yield from _tap(self.device(instance), action)

    def close(self) -> None:
        for instance in list(self._pads):
            self._close(instance)

    def _open(self, index: int) -> None:
        try:
            joystick = pygame.joystick.Joystick(index)
            if joystick.get_instance_id() in self._pads:
                return
            mapped = controller.Controller(index) if controller.is_controller(index) else None
        except (pygame.error, RuntimeError) as error:
            log.warning("A controller could not be opened: %s", error)
            return
        pad = self._pads[joystick.get_instance_id()] = _Pad(joystick, mapped)
        self._connected.add(self.device(joystick.get_instance_id()))
        self._new.add(joystick.get_instance_id())
        _note_rest(pad)

    def _close(self, instance: int) -> None:
        pad = self._pads.pop(instance)
        self._connected.discard(self.device(instance))
        with contextlib.suppress(pygame.error):
            if pad.mapped:
                pad.mapped.quit()
            pad.joystick.quit()


def _signal(device: Device, action: Action, down: bool) -> Press | Release:
    if not down:
        return Release(device, action)
    return Press(device, action, choice=CHOICES.index(action) if action in CHOICES else None)


def _tap(device: Device, action: Action) -> list[Press | Release]:
    return [_signal(device, action, down) for down in (True, False)]


def _note_rest(pad: _Pad) -> None:
    """Note where the axes start, so that a trigger at rest or a stick leant on is not a press."""
    with contextlib.suppress(pygame.error):  # the pad has been unplugged already
        if pad.mapped:
            values = [pad.mapped.get_axis(axis) / _FULL_TILT for axis in _LEFT_STICK_AXES]
        else:
            values = [pad.joystick.get_axis(axis) for axis in range(pad.joystick.get_numaxes())]
        for axis, value in enumerate(values):
            list(_tilt(pad, f"a{axis}", value))  # updates `pad.pushed`; the presses are dropped


def _rolled_onto(pad: _Pad, action: Action, down: bool) -> bool:
    """Whether this is the second half of a diagonal on the d-pad, and so no press of its own."""
    if not down or action not in ARROWS:
        pad.arrows.discard(action)
        return False
    pad.arrows.add(action)
    return len(pad.arrows) > 1


def _raw_controls(pad: _Pad, event: Event) -> Iterator[tuple[str, bool]]:
    """Each control that an event changes on a pad with no mapping, and whether it is now down."""
    if event.type == pygame.JOYAXISMOTION:
        yield from _tilt(pad, f"a{event.axis}", event.value)
    elif event.type == pygame.JOYHATMOTION:
        for way, value in zip("xy", event.value, strict=True):
            yield from _tilt(pad, f"h{event.hat}{way}", value)
    else:
        yield f"b{event.button}", event.type == pygame.JOYBUTTONDOWN


def _tilt(pad: _Pad, axis: str, value: float) -> Iterator[tuple[str, bool]]:
    """An axis as a pair of buttons: each one that this reading presses or releases."""
    way = "+" if value > 0 else "-"
    was = pad.pushed.get(axis)
    if was and (abs(value) < _CENTRED or way != was):
        del pad.pushed[axis]
        yield axis + was, False
    if abs(value) > _PUSHED and axis not in pad.pushed:
        pad.pushed[axis] = way
        # A diagonal counts as whichever way it went first.
        if _AT_RIGHT_ANGLES.get(axis) not in pad.pushed:
            yield axis + way, True
