"""What has been typed or picked, and on which device."""

from game.engine.devices import Device
from game.engine.names import tidy
from game.engine.table import Seat


class Drafts:
    """Text for each seat. A device that takes over a seat is shown none of the old device's."""

    def __init__(self) -> None:
        self._texts: dict[int, tuple[str, Device | None]] = {}

    def keep(self, seat: Seat, text: str) -> None:
        self._texts[seat.seat] = text, seat.device

    def drop(self, seat: int) -> None:
        self._texts.pop(seat, None)

    def shown_to(self, seat: Seat) -> str | None:
        """The text, if it was entered on the device that the seat has now."""
        text, device = self._texts.get(seat.seat, (None, None))
        return text if device == seat.device else None

    def as_an_answer(self, seat: int) -> str:
        """The text tidied, wherever it was entered. It counts when time is up."""
        text, _device = self._texts.get(seat, ("", None))
        return tidy(text)
