"""Buttons that are being held down, which repeat in menus."""

from collections.abc import Collection

from game.engine.devices import ARROWS, Action, Device
from game.tv.input.presses import Press

_FIRST_REPEAT_MS = 400
_NEXT_REPEAT_MS = 110


class Held:
    """The buttons that are down. Each arrow repeats for as long as it is held."""

    def __init__(self) -> None:
        self._until_repeat: dict[tuple[Device, Action], int] = {}

    def __contains__(self, button: tuple[Device, Action]) -> bool:
        return button in self._until_repeat

    def press(self, press: Press) -> None:
        if press.action:
            self._until_repeat[press.device, press.action] = _FIRST_REPEAT_MS

    def release(self, device: Device, action: Action) -> None:
        self._until_repeat.pop((device, action), None)

    def forget(self) -> None:
        """Let go of every button, so that each must be pressed afresh in a new scene."""
        self._until_repeat.clear()

    def repeats(self, dt: int, connected: Collection[Device]) -> list[Press]:
        due = []
        for (device, action), left in list(self._until_repeat.items()):
            if device not in connected:
                self.release(device, action)
            elif action in ARROWS:
                self._until_repeat[device, action] = left - dt if left > dt else _NEXT_REPEAT_MS
                if left <= dt:
                    due.append(Press(device, action, repeat=True))
        return due
