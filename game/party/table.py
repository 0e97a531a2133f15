"""The seats round the table, and the devices that speak for them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import count

from game.engine.players import MOST_SEATS, Player
from game.engine.refusal import Refused, require
from game.party.controls import KEYBOARD, PAD, PHONE
from game.party.names import LONGEST_NAME, PANELLISTS, tidy


@dataclass(frozen=True)
class Seat:
    seat: int
    name: str
    device: str | None  # None for a computer panellist; several seats may share one

    @property
    def player(self) -> Player:
        return Player(self.seat, self.name, panellist=self.device is None)

    @property
    def on_phone(self) -> bool:
        return (self.device or "").startswith(PHONE)

    @property
    def named(self) -> bool:
        return not re.fullmatch(r"Player \d+", self.name)


class Table:
    def __init__(self, seats: Iterable[Seat] = ()) -> None:
        self.seats = tuple(seats)  # clockwise
        self.connected = {KEYBOARD}
        self.chosen_host: str | None = None

    def __getitem__(self, seat: int) -> Seat:
        return next(each for each in self.seats if each.seat == seat)

    @property
    def people(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if seat.device)

    @property
    def devices(self) -> list[str]:
        """The connected devices that have joined, and the keyboard, which never needs to."""
        joined = [seat.device for seat in self.seats if seat.device in self.connected]
        return list(dict.fromkeys([*filter(None, joined), KEYBOARD]))

    @property
    def host(self) -> str:
        devices = self.devices
        return self.chosen_host if self.chosen_host in devices else devices[0]

    @property
    def waiting(self) -> list[Seat]:
        """The first seat of each controller that has gone away."""
        lost = {seat.device or "" for seat in self.people} - self.connected
        firsts = {self.on(device)[0] for device in lost if device.startswith(PAD)}
        return [seat for seat in self.seats if seat in firsts]

    def on(self, device: str) -> list[Seat]:
        return [seat for seat in self.seats if seat.device == device]

    def describe(self, device: str) -> str:
        if device == KEYBOARD:
            return "Keyboard"
        return (
            f"{self.on(device)[0].name}’s {'phone' if device.startswith(PHONE) else 'controller'}"
        )

    def add(self, device: str | None, name: str | None = None) -> Seat:
        """Seat a person, or with no device a computer panellist."""
        require(len(self.seats) < MOST_SEATS, "All eight seats are taken.")
        number = min(set(range(MOST_SEATS)) - {seat.seat for seat in self.seats})
        if name is None:
            numbered = (f"Player {n}" for n in count(number + 1))
            name = self.spare_name(numbered if device else PANELLISTS)
        seat = Seat(number, self._checked(name, number), device)
        if device and not self.people:
            self.chosen_host = device
        self.seats += (seat,)
        return seat

    def spare_name(self, names: Iterable[str] = PANELLISTS) -> str:
        taken = {seat.name.casefold() for seat in self.seats}
        return next((name for name in names if name.casefold() not in taken), "Panellist")

    def rename(self, seat: int, name: str) -> None:
        self._change(replace(self[seat], name=self._checked(name, seat)))

    def remove(self, seat: int) -> None:
        self.seats = tuple(each for each in self.seats if each.seat != seat)

    def move(self, seat: int, places: int) -> None:
        seats, moving = list(self.seats), self[seat]
        to = (seats.index(moving) + places) % len(seats)
        seats.remove(moving)
        seats.insert(to, moving)
        self.seats = tuple(seats)

    def give(self, seat: int, device: str) -> None:
        self._change(replace(self[seat], device=device))

    def hand_over(self, old: str, new: str) -> None:
        """Move every seat of one device to another, with the host's role if it had that."""
        for seat in self.on(old):
            self.give(seat.seat, new)
        if self.chosen_host == old:
            self.chosen_host = new

    def _change(self, seat: Seat) -> None:
        self.seats = tuple(seat if each.seat == seat.seat else each for each in self.seats)

    def _checked(self, name: str, seat: int) -> str:
        name = tidy(name)
        require(name, "A name needs at least one letter.")
        require(len(name) <= LONGEST_NAME, f"A name can have {LONGEST_NAME} letters at most.")
        for other in self.seats:
            if other.seat != seat and other.name.casefold() == name.casefold():
                raise Refused(f"Someone is already called {other.name}. Try adding an initial.")
        return name
