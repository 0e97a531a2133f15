"""Passing one device from hand to hand while the clock runs."""

from collections.abc import Iterable

from game.engine.refusal import Refused
from game.games.blankety_blank.rules.views import BlankView
from game.party.roles import playing
from game.engine.table import Seat, Table

DEAF_AFTER_PASSING = 1000  # ms, so that a fumbled hand-over answers for nobody


class Passing:
    def __init__(self, table: Table, done: Iterable[int] = ()) -> None:
        self._table = table
        self._done = set(done)
        self._deaf: dict[str, int] = {}
        self._asked: set[int] = set()

    def tick(self, dt: int) -> None:
        self._deaf = {device: left - dt for device, left in self._deaf.items() if left > dt}

    def deaf(self, device: str) -> bool:
        return device in self._deaf

    def make_sure(self, seat: Seat) -> None:
        """Refuse a seat's first try at giving no answer, which is more often a slip."""
        if seat.seat not in self._asked:
            self._asked.add(seat.seat)
            raise Refused(
                f"{seat.name} has not answered. Answer, or press that again to give none."
            )

    def hand_on(self, seat: Seat) -> None:
        self._done.add(seat.seat)
        self._deaf[seat.device or ""] = DEAF_AFTER_PASSING

    def queue(self, device: str, view: BlankView) -> list[Seat]:
        seats = playing(self._table, view)
        return [seat for seat in seats if seat.device == device and seat.seat not in view.on_paper]

    def shared(self, device: str, view: BlankView) -> bool:
        return len(self.queue(device, view)) > 1

    def holder(self, device: str, view: BlankView) -> Seat | None:
        """Whom the device answers for just now."""
        queue = self.queue(device, view)
        if len(queue) == 1:
            return queue[0]
        return next((seat for seat in queue if seat.seat not in self._done), None)

    def unfinished(self, view: BlankView) -> bool:
        """Someone is still waiting for a shared device, or has it and has not answered."""
        finished = view.locked | view.on_paper | self._done
        return any(
            seat.seat not in finished and self.shared(seat.device or "", view)
            for seat in playing(self._table, view)
        )
