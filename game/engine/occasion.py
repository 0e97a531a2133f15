"""What the evening is in aid of, and who won its last show."""

from dataclasses import dataclass

from game.engine.table import Table

LONGEST_TITLE = 30
LONGEST_PRIZE = 40


@dataclass(frozen=True)
class Occasion:
    """Tonight's title, guest of honour, star prize and reigning champions. Any may be empty.

    People are given by name, since they may change seats.
    """

    title: str = ""
    guest_of_honour: str = ""
    prize: str = ""
    champions: tuple[str, ...] = ()

    def guests_seat(self, table: Table) -> int | None:
        return seat_named(table, self.guest_of_honour)

    def champions_seats(self, table: Table) -> tuple[int, ...]:
        return tuple(seat.seat for seat in table.people if seat.name in self.champions)


def seat_named(table: Table, name: str) -> int | None:
    """The seat of the person who has that name, alone or as half of a team."""
    return next((seat.seat for seat in table.people if name in seat.names), None)
