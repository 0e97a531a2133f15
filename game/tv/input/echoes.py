"""Tells a new controller from a seated one that the system shows twice."""

import math
from collections import defaultdict
from dataclasses import dataclass

from game.engine.devices import Action, Device
from game.engine.table import Table
from game.tv.input.presses import Press, Release

ECHO_MS = 40  # one pad that appears twice sends each press twice within this
_LONGEST_FRAME_MS = 35  # an echo that is one frame behind is an echo, however slow the frame


@dataclass
class HeldBack:
    """A press on a controller with no seat, which waits to see if it is an echo."""

    press: Press
    at: int
    over: bool = False  # the button is up again


class Echoes:
    """Holds back presses on controllers that have no seat, and weeds out the echoes.

    A press waits until it is over, or has lasted long enough for a seated twin's press to show.
    """

    def __init__(self, table: Table) -> None:
        self._table = table
        self._now = 0
        self._held_back: list[HeldBack] = []
        self._latest: dict[Device, dict[Action | None, int]] = defaultdict(dict)
        self._unlike: dict[Device, set[Device]] = defaultdict(set)  # pads that each is no twin of

    @property
    def may_be_an_echo(self) -> bool:
        """Whether a known pad was pressed so lately that any other press may be its echo."""
        return any(
            self._now - at <= ECHO_MS for pad in self._latest.values() for at in pad.values()
        )

    @property
    def waiting(self) -> bool:
        return bool(self._held_back)

    def hear(self, signal: Press | Release) -> None:
        if isinstance(signal, Press):
            self._latest[signal.device][signal.action] = self._now
            if signal.device not in self._table.devices:
                self._held_back.append(HeldBack(signal, self._now))
            return
        for held in self._held_back:
            if held.press.device == signal.device and held.press.action == signal.action:
                held.over = True

    def tick(self, dt: int) -> list[HeldBack]:
        """The presses that have waited long enough."""
        due = [held for held in self._held_back if held.over or self._now - held.at >= ECHO_MS]
        self._held_back = [held for held in self._held_back if held not in due]
        self._now += min(dt, _LONGEST_FRAME_MS)
        for device in self._latest.keys() - self._table.connected:
            del self._latest[device]
            self._unlike.pop(device, None)
        return due

    def is_new(self, held: HeldBack) -> bool:
        """False if a seated pad has pressed along with this one every time so far."""
        device = held.press.device
        action = held.press.action
        if device not in self._table.connected or device in self._table.devices:
            return False
        seated = {each for each in self._table.devices if each.is_pad}
        presses = {each: self._latest[each].get(action, math.inf) for each in seated}
        along = {each for each, at in presses.items() if abs(at - held.at) <= ECHO_MS}
        self._unlike[device] |= seated - along
        return not along - self._unlike[device]
