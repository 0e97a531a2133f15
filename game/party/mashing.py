"""Tells a controller whose buttons are being mashed from one that is being played."""

from typing import NamedTuple

from game.engine.devices import Device

_PRESSES_THAT_ARE_MASHING = 3  # fewer stray presses than this are only eagerness
CALMS_DOWN_MS = 5000  # without a stray press, after which a device's count starts again


class _Run(NamedTuple):
    presses: int
    last_at: int  # ms


class StrayPresses:
    """Counts each device's recent presses that stood for none of its offers."""

    def __init__(self) -> None:
        self._runs: dict[Device, _Run] = {}

    def note(self, device: Device, now: int) -> None:
        before = self._runs[device].presses if device in self._runs else 0
        self._runs[device] = _Run(before + 1, now)

    def mashed(self, now: int) -> frozenset[Device]:
        since = now - CALMS_DOWN_MS
        runs = {device: run for device, run in self._runs.items() if run.last_at > since}
        self._runs = runs
        return frozenset(each for each in runs if runs[each].presses >= _PRESSES_THAT_ARE_MASHING)
