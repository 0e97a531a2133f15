"""What has been typed or picked, and on which device."""

from typing import NamedTuple

from game.engine.devices import Device
from game.engine.names import tidy
from game.engine.table import Seat


class _Entry(NamedTuple):
    text: str
    device: Device | None  # that it was entered on


_NOTHING = _Entry("", None)


class Drafts:
    """Each seat's half-typed and locked answers, for its own text box.

    A device that takes over a seat is shown nothing that was entered on the old one.
    """

    def __init__(self) -> None:
        self._typed: dict[int, _Entry] = {}
        self._locked: dict[int, _Entry] = {}

    def type(self, seat: Seat, text: str) -> None:
        self._typed[seat.seat] = _Entry(text, seat.device)

    def lock(self, seat: Seat, text: str) -> None:
        self._typed.pop(seat.seat, None)
        self._locked[seat.seat] = _Entry(text, seat.device)

    def locked(self, seat: Seat) -> str:
        """The seat's locked answer, if it was locked on the device that the seat has now."""
        text, device = self._locked.get(seat.seat, _NOTHING)
        return text if device == seat.device else ""

    def in_the_box(self, seat: Seat) -> str:
        """What the seat's text box shows: its draft, or else its locked answer."""
        text, device = self._typed.get(seat.seat, _NOTHING)
        return text if device == seat.device else self.locked(seat)

    def as_an_answer(self, seat: int) -> str:
        """The draft tidied, wherever it was typed. It counts when time is up."""
        return tidy(self._typed.get(seat, _NOTHING).text)
