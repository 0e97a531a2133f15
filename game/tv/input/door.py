"""Controllers without a seat. They can join, or claim a seat that is waiting, and nothing else."""

from game.party.controls import FACES, Action, Press
from game.party.party import Party
from game.party.table import Seat
from game.rules.players import MOST_SEATS

_ECHO = 60  # ms: one pad that appears twice sends each press twice within this


class Door:
    def __init__(self, party: Party) -> None:
        self._party = party
        self._now = 0
        self._latest: dict[Action | None, int] = {}  # when a seated pad last pressed each button
        self._twins: set[str] = set()
        self._doubted: list[tuple[int, Press]] = []

    def overhear(self, press: Press) -> None:
        self._latest[press.action] = self._now

    def knock(self, press: Press) -> Seat | None:
        """The seat that this press wins, if any. Raises `Refused` if the table is full."""
        if self._echoes(self._now, press):
            self._twins.add(press.device)
        elif press.device in self._twins:
            self._doubted.append((self._now, press))  # the original may be a frame behind
        else:
            return self._admit(press)
        return None

    def tick(self, dt: int) -> Seat | None:
        self._now += dt
        if self._doubted and self._now - self._doubted[0][0] > _ECHO:
            when, press = self._doubted.pop(0)
            table = self._party.table
            self._twins &= table.connected
            free = press.device in table.connected and not table.on(press.device)
            if free and not self._echoes(when, press):
                return self._admit(press)
        return None

    def _echoes(self, when: int, press: Press) -> bool:
        return self._latest.get(press.action, -_ECHO - 1) >= when - _ECHO

    def _admit(self, press: Press) -> Seat | None:
        table, in_lobby = self._party.table, self._party.show is None
        waiting, deliberate = table.waiting, press.action in (*FACES, Action.PAUSE)
        # Each waiting seat has a button of its own, so pads may come back in any order.
        seat = next((seat for seat in waiting if claim_choice(seat) == press.choice), None)
        if seat is None and deliberate and (in_lobby or len(waiting) == 1):
            seat = next(iter(waiting), None)
        if seat:
            table.hand_over(seat.device or "", press.device)
        elif not (in_lobby and deliberate):
            return None
        elif len(table.seats) == MOST_SEATS and (seat := self._sharing()):
            table.give(seat.seat, press.device)
        else:
            seat = table.add(press.device)
        self.overhear(press)
        return seat

    def _sharing(self) -> Seat | None:
        table = self._party.table
        return next((each for each in table.people if table.on(each.device or "")[0] != each), None)


def claim_choice(seat: Seat) -> int:
    """The button that claims a seat. The first four seats get face buttons, South first."""
    return (6, 5, 7, 4, 0, 1, 2, 3)[seat.seat]
