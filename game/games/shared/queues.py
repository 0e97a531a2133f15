"""Whom each device answers for. People who share one take it in turn, in seat order."""

from game.engine.devices import KEYBOARD, Device
from game.engine.table import Seat
from game.games.shared.director import AnyCardDirector


class Queues:
    """The queues as they stand at one moment. Those who answer on paper are in none."""

    def __init__(self, director: AnyCardDirector) -> None:
        self._card = director.card
        self._queues: dict[Device | None, list[Seat]] = {}
        for seat in director.present:
            if seat.seat not in self._card.on_paper:
                self._queues.setdefault(seat.device, []).append(seat)

    @property
    def unlocked(self) -> list[Seat]:
        """Everyone who has still to answer on a device."""
        return [seat for queue in self._queues.values() for seat in self._unlocked(queue)]

    @property
    def holders(self) -> list[Seat]:
        return [seat for device in self._queues if (seat := self.holder(device))]

    @property
    def sharers(self) -> list[Seat]:
        """The holders of shared devices."""
        return [seat for seat in self.holders if self.shares(seat)]

    def holder(self, device: Device | None) -> Seat | None:
        """Whom a device answers for just now. Someone with their own can think again."""
        queue = self._queues.get(device, [])
        # A typed answer is masked on the TV, so there would be no seeing what was being changed.
        if len(queue) == 1 and (self._card.options or device != KEYBOARD):
            return queue[0]
        return next(iter(self._unlocked(queue)), None)

    def shares(self, seat: Seat) -> bool:
        return len(self._queues[seat.device]) > 1

    def was_handed_on(self, seat: Seat) -> bool:
        """This holder has had the device from someone who answered before them."""
        return self._queues[seat.device][0] != seat

    def _unlocked(self, queue: list[Seat]) -> list[Seat]:
        return [seat for seat in queue if seat.seat not in self._card.answers]
