"""Getting the lobby's seats ready for a game."""

from game.engine.devices import KEYBOARD, Device
from game.engine.names import PANELLISTS
from game.engine.players import MOST_SEATS, Player
from game.engine.table import Table


def panellists(table: Table, seats: int) -> tuple[Player, ...]:
    """The panellists who make the table up to that many seats, for one game."""
    numbers = [number for number in range(MOST_SEATS) if number not in table]
    names = [name for name in PANELLISTS if not table.taken(name)]
    spare = [Player(*each, panellist=True) for each in zip(numbers, names, strict=False)]
    return tuple(spare[: max(0, seats - len(table.seats))])


def shared_device(table: Table) -> Device:
    """The device for a seat that has none: the host's, unless that is a private phone."""
    return KEYBOARD if table.host.is_phone else table.host


def share_for_the_missing(table: Table, phones_on: bool) -> None:
    """A seat whose device is not here shares one that is. A phone may only be asleep."""
    shared = shared_device(table)
    for seat in table.people:
        if seat.device not in table.connected and not (phones_on and seat.on_phone):
            table.give(seat.seat, shared)
