"""Getting the lobby's seats ready for a game."""

from typing import Any

from game.engine.devices import KEYBOARD, Device
from game.engine.game import Game
from game.engine.names import PANELLISTS
from game.engine.players import MOST_SEATS, Player
from game.engine.refusal import Refused
from game.engine.table import Table
from game.party.evening import Evening


def panellists(table: Table, seats: int) -> tuple[Player, ...]:
    """Those who make the table up to that many, for one game."""
    numbers = [number for number in range(MOST_SEATS) if number not in table]
    names = [name for name in PANELLISTS if not table.taken(name)]
    spare = [Player(*each, panellist=True) for each in zip(numbers, names, strict=False)]
    return tuple(spare[: max(0, seats - len(table.seats))])


def obstacle(evening: Evening, game: Game[Any], patient: bool = True) -> str | None:
    """Why that game cannot start, if it cannot. Only the `patient` wait for the decks."""
    table = evening.table
    if not table.people:
        return "Nobody has joined yet."
    plan = game.plan(evening)
    players = [*(seat.player for seat in table.seats), *panellists(table, plan.seats)]
    try:
        game.rules.start(players, plan.settings, table.people[0].seat)
    except Refused as refusal:
        return str(refusal)
    library = evening.household.library
    for pile in plan.piles if patient or library.ready else ():
        if not library.count(evening.chosen(pile))[1]:
            return f"The chosen decks and sides leave no {pile.cards}. Look in Cards."
    return None


def shared_device(table: Table) -> Device:
    """For a seat with no device: the host's, unless that is a phone, which is private."""
    return KEYBOARD if table.host.is_phone else table.host


def share_for_the_missing(evening: Evening) -> None:
    """A seat whose device is not here shares one that is. A phone may only be asleep."""
    table, phones_on = evening.table, evening.phones and evening.phones.on
    shared = shared_device(table)
    for seat in table.people:
        if seat.device not in table.connected and not (phones_on and seat.on_phone):
            table.give(seat.seat, shared)
