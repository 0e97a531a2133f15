"""Eight answers from a remote control, which has no numbers and must show no cursor."""

from game.engine.devices import ARROWS, KEYBOARD, Action
from game.tv.input.presses import Press

_OK_LASTS_MS = 2500  # nothing shows that OK was pressed, so a stray one must wear off


class Remote:
    """An arrow picks from the top row, and OK followed by an arrow from the bottom one."""

    def __init__(self) -> None:
        self._ok_at: int | None = None

    def read(self, press: Press, now: int) -> Press:
        """The press of a number key that this stands for, or else the press itself."""
        if press.device != KEYBOARD or press.repeat:
            return press
        ok_at = self._ok_at
        self._ok_at = now if press.action is Action.SOUTH else None
        if press.action not in ARROWS:
            return press
        lower = ok_at is not None and now - ok_at <= _OK_LASTS_MS
        row_start = len(ARROWS) if lower else 0
        return Press(KEYBOARD, choice=row_start + ARROWS.index(press.action))
