"""What a controller with no seat is offered: a seat that has lost its own, or a new one."""

from collections.abc import Iterator
from functools import partial

from game.engine.devices import FACES, KEYBOARD, Action, Device
from game.engine.match import Match
from game.engine.offers import Offer, on
from game.engine.table import Seat
from game.party import seating
from game.party.menus.menu import Menu
from game.party.party import Party


def claim_choice(seat: Seat) -> int:
    """The button that claims a seat. The first four seats get face buttons, South first."""
    return (6, 5, 7, 4, 0, 1, 2, 3)[seat.seat]


def offers(party: Party, on_tv: Menu | Match, pad: Device) -> Iterator[Offer]:
    table = party.table
    if table.on(pad) or (party.match and pad == table.host):
        return
    lost = [seat for seat in table.adrift if not seat.on_phone]
    # Each lost seat has a button of its own, so controllers may come back in any order.
    for seat in lost:
        claim = partial(_claim, party, seat, pad)
        yield Offer(f"claim/{seat.seat}", seat.name, claim, on(pad), choice=claim_choice(seat))
    if lost and (party.match is None or len(lost) == 1):
        enter = partial(_claim, party, lost[0], pad)
        yield Offer("join", "Rejoin", enter, on(pad), buttons=(*FACES, Action.PAUSE))
    elif not lost:
        join = partial(seating.join, party, pad)
        yield Offer("join", "Join", join, on(pad), buttons=(*FACES, Action.PAUSE))


def _claim(party: Party, seat: Seat, pad: Device) -> None:
    table = party.table
    if table.chosen_host is None and table.host == KEYBOARD:
        table.chosen_host = pad  # remembered seats do not count as joining first
    table.hand_over(seat.device, pad)
