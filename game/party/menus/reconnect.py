"""The game waits here for a controller that it cannot go on without."""

from collections.abc import Iterable
from functools import partial

from game.engine.devices import KEYBOARD, Device
from game.engine.offers import ANYONE, Offer
from game.engine.players import listed
from game.engine.table import Seat
from game.party.menus.menu import Menu
from game.party.party import Party


def held_up(party: Party) -> list[Seat]:
    """The first seat of each lost controller that the game is waiting for."""
    table, match = party.table, party.match
    lost = [seat for seat in table.adrift if not seat.on_phone]
    if not (lost and match) or match.state.winners:
        return []
    if not table.attended and table.chosen_host not in table.connected:
        return lost  # there is nobody left to host
    stood_in_for = {seat for offer in match.offers() if offer.who.host for seat in offer.who.seats}
    wanted = {table[seat].device for seat in match.beat.waits_for() if seat not in stood_in_for}
    return [seat for seat in lost if seat.device in wanted]


class Reconnect(Menu):
    title = "Whose controller?"
    back = ""

    def __init__(self, party: Party) -> None:
        self._party = party

    def note(self) -> str:
        names = listed([seat.name for seat in held_up(self._party)])
        return f"Waiting for {names}. On a free controller, press the button under your name."

    def rows(self, device: Device) -> Iterable[Offer]:
        shared = "the keyboard" if device == KEYBOARD else self._party.table.describe(device)
        yield Offer("share", f"Carry on, sharing {shared}", partial(self._share, device), ANYONE)

    def tick(self, dt: int) -> None:
        if not held_up(self._party):
            self.close()

    def _share(self, device: Device) -> None:
        for seat in held_up(self._party):
            self._party.table.hand_over(seat.device, device)
        self.close()
