"""Tells a controller that is being mashed from one that is being played."""

from game.engine.devices import Device

_A_RUN = 3  # presses for nothing: fewer is only eagerness
CALMS_DOWN = 5000  # ms with none


class Mashing:
    def __init__(self) -> None:
        self._runs: dict[Device, tuple[int, int]] = {}  # how many presses, and when the last was

    def note(self, device: Device, now: int) -> None:
        presses, _ = self._runs.get(device, (0, 0))
        self._runs[device] = (presses + 1, now)

    def devices(self, now: int) -> frozenset[Device]:
        self._runs = {each: run for each, run in self._runs.items() if now - run[1] < CALMS_DOWN}
        return frozenset(each for each, (presses, _) in self._runs.items() if presses >= _A_RUN)
