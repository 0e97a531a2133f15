"""A seat whose device stays away sits out by itself, and comes back when the device does."""

from collections import Counter

from game.engine.match import Match
from game.engine.table import Seat
from game.party import seating
from game.party.evening import Evening
from game.party.menus.menu import Menu
from game.party.menus.reconnect import Reconnect

# A phone falls asleep whenever its owner only watches, so being away is not at once being gone.
LONGEST_AWAY_MS = 90_000
LONGEST_AWAITED_MS = 20_000  # while the game plays on, and it is that seat's move


class Absences:
    """Times how long each seat's device has been away."""

    def __init__(self, evening: Evening) -> None:
        self._evening = evening
        self._table = evening.table
        self._away_ms: Counter[int] = Counter()  # by seat
        self._awaited_ms: Counter[int] = Counter()

    def tick(self, dt: int, on_tv: Menu | Match) -> None:
        table = self._table
        match = self._evening.match
        # During a break everyone's phone sleeps, and with nobody left there is no game to hold up.
        counting = isinstance(on_tv, Match | Reconnect)
        for seat in table.people:
            is_here = seat.device in table.connected
            if is_here and not seat.away and seat.seat not in self._away_ms:
                continue
            if is_here and seat.away and match and not match.state.winners:
                seating.come_back(self._evening, seat.seat)
            if is_here or not match or not seating.is_playing(self._evening, seat):
                del self._away_ms[seat.seat], self._awaited_ms[seat.seat]
            elif counting and table.attended:
                awaited = on_tv is match and seat.seat in match.beat.waits_for()
                self._count(seat, dt, awaited)

    def _count(self, seat: Seat, dt: int, awaited: bool) -> None:
        self._away_ms[seat.seat] += dt
        if awaited:
            self._awaited_ms[seat.seat] += dt
        is_gone = (
            self._away_ms[seat.seat] >= LONGEST_AWAY_MS
            or self._awaited_ms[seat.seat] >= LONGEST_AWAITED_MS
        )
        if is_gone and not seating.why_must_stay(self._evening, seat):
            seating.go_on_without(self._evening, seat.seat)
