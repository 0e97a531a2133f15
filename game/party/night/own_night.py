"""Keeps the room's own things in step with the table, and on the disk."""

import random
from dataclasses import replace

from game.engine.devices import Device
from game.engine.table import Table
from game.party.household import Household
from game.party.night.drafts import Draft
from game.party.night.guest_cards import GuestCards
from game.party.night.tonight import TonightFile, Watcher, renaming


class OwnNight:
    """The occasion, the audience and the guests' cards, as the evening holds them."""

    def __init__(self, household: Household, table: Table, chance: random.Random) -> None:
        path = household.home / "tonight.json"
        tell = household.notices.append
        self._file = TonightFile(path, household.disk, tell)
        self._table = table
        self._seats = table.seats
        self.tonight = self._file.tonight
        self.cards = GuestCards(
            self.tonight, table, household.preferences, household.library, chance
        )
        self.drafts: dict[Device, Draft] = {}

    def follow(self) -> None:
        """Follow any renaming at the table, and store what has changed. It is called each frame."""
        if (seats := self._table.seats) is not self._seats:
            if names := renaming(self._seats, seats):
                self._rename(*names)
            self._seats = seats
        self._file.store()

    def _rename(self, old: str, new: str) -> None:
        self.tonight.rename(old, new)
        for draft in self.drafts.values():
            if draft.about == old:
                draft.make_it_about(new)

    def watcher(self, phone: Device) -> Watcher | None:
        """Whoever joined the audience on that phone. They may have taken a seat since."""
        return next((each for each in self.tonight.audience if each.phone == phone), None)

    def watch(self, phone: Device, name: str = "") -> None:
        others = (each for each in self.tonight.audience if each.phone != phone)
        self.tonight.audience = (*others, Watcher(phone, name))

    @property
    def audience_size(self) -> int:
        """How many are here now, and have no seat."""
        if not self.tonight.audience:
            return 0
        table = self._table
        playing = {seat.device for seat in table.seats if seat.seat not in table.absent}
        return len(table.connected.intersection(w.phone for w in self.tonight.audience) - playing)

    def note_champions(self, seats: tuple[int, ...]) -> None:
        names = tuple(self._table[seat].name for seat in seats)
        self.tonight.occasion = replace(self.tonight.occasion, champions=names)
        self.tonight.occasion_to_come = False
