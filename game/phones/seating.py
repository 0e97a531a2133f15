"""Phones coming and going, and who may take over whose seat."""

import time

from game.party import roles
from game.party.controls import PHONE
from game.party.party import Party
from game.engine.table import Seat

DOZE = 20.0  # seconds for which a phone that has gone quiet keeps its seat to itself


class Seating:
    def __init__(self, party: Party) -> None:
        self._party = party
        self._present: frozenset[str] = frozenset()
        self.dozing: dict[str, float] = {}  # until when
        self._ever_seated: set[str] = set()
        self._taken: dict[str, Seat] = {}  # by the phone that lost it: the seat under its new one

    def call_the_roll(self, present: frozenset[str]) -> None:
        if present != self._present:
            table, gone = self._party.table, self._present - present
            table.connected -= gone
            table.connected |= present
            self.dozing |= {device: time.monotonic() + DOZE for device in gone if table.on(device)}
            self._present = present
        if self.dozing:
            now = time.monotonic()
            self.dozing = {
                d: end for d, end in self.dozing.items() if now < end and d not in present
            }

    def vacant(self) -> tuple[Seat, ...]:
        table, show = self._party.table, self._party.show
        seats = roles.playing(table, show.view) if show else table.people
        return tuple(
            s for s in seats if s.device not in table.connected and s.device not in self.dozing
        )

    def unseated(self) -> frozenset[str]:
        seated = {seat.device for seat in self._party.table.seats if seat.device}
        self._ever_seated |= seated
        return frozenset(self._ever_seated - seated)

    def displaced(self) -> dict[str, Seat]:
        """Whose seat is in another phone's hands. They can have it back for the asking."""
        seats = self._party.table.seats
        return {device: seat for device, seat in self._taken.items() if seat in seats}

    def take_over(self, seat: Seat, device: str) -> None:
        table, old = self._party.table, seat.device or ""
        if len(table.on(old)) == 1:
            table.hand_over(old, device)
        else:
            table.give(seat.seat, device)
        taken_back = self._taken.pop(device, None) == seat
        # The right to take it back stays with the seat's own phone, through any number of hands.
        owners = [owner for owner, lost in self._taken.items() if lost == seat] or [old]
        if not taken_back and owners[0].startswith(PHONE):
            self._taken[owners[0]] = table[seat.seat]
        # The seat's secrets go with it, so the whole room is told.
        self._party.notices.append(
            f"{seat.name} is now playing on a different phone."
            if old.startswith(PHONE)
            else f"{seat.name} is now playing on a phone."
        )
