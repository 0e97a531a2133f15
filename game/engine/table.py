"""The seats round the table, and the devices that speak for them."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from game.engine.devices import KEYBOARD, Device
from game.engine.names import LONGEST_NAME, PANELLISTS, tidy
from game.engine.offers import Who
from game.engine.players import MOST_SEATS, Player
from game.engine.refusal import Refused, require
from game.presenter.names import CHARACTERS


class Wish(StrEnum):
    """What a seat has asked for. It takes effect between turns."""

    JOIN = "join"
    SIT_OUT = "sit-out"
    COME_BACK = "come-back"
    LEAVE = "leave"


@dataclass(frozen=True)
class Seat:
    """One place at the table: a person, a team of two or a computer panellist."""

    seat: int
    name: str
    device: Device | None  # None for a computer panellist; several seats may share one
    partner: str = ""  # the other half of a team
    reads: bool = True  # takes a turn at reading cards aloud
    wish: Wish | None = None
    away: bool = False  # it sits out only because its device has gone, and comes back with it

    @property
    def billing(self) -> str:
        """The seat's name as it is shown. A team's is "Ann & Bob"."""
        return f"{self.name} & {self.partner}" if self.partner else self.name

    @property
    def names(self) -> tuple[str, ...]:
        """The names of the one person or the two who sit here."""
        return (self.name, self.partner) if self.partner else (self.name,)

    @property
    def player(self) -> Player:
        return Player(self.seat, self.billing, panellist=self.device is None)

    @property
    def going(self) -> bool:
        """Whether the seat will sit out or leave as soon as it can. Nobody waits for it."""
        return self.wish in (Wish.SIT_OUT, Wish.LEAVE)

    @property
    def on_phone(self) -> bool:
        return bool(self.device and self.device.is_phone)

    @property
    def named(self) -> bool:
        """Whether someone has named the seat. Until then it goes by its character's name."""
        return self.name not in (*CHARACTERS, f"Player {self.seat + 1}")


class Table:
    """Who is sitting where, which devices are here, and which of them is the host."""

    def __init__(self, seats: Iterable[Seat] = ()) -> None:
        self.seats = tuple(seats)  # clockwise
        self.connected = {KEYBOARD}
        self.heard_from: set[Device] = set()  # those that have been connected this evening
        self.ignored: set[Device] = set()  # unknown controllers whose set-up was turned down
        self.chosen_host: Device | None = None
        self.absent: frozenset[int] = frozenset()  # seats that left the game, or sit it out
        self.passed_phone: Device | None = None  # goes to whoever has a secret to see
        self.mashed: frozenset[Device] = frozenset()  # their buttons keep being hit at random

    def __getitem__(self, seat: int) -> Seat:
        for each in self.seats:
            if each.seat == seat:
                return each
        raise KeyError(seat)

    def __contains__(self, seat: int) -> bool:
        return any(each.seat == seat for each in self.seats)

    @property
    def people(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if seat.device)

    @property
    def devices(self) -> list[Device]:
        """The connected devices that have joined, and the keyboard, which never needs to."""
        joined = [*(seat.device for seat in self.seats), self.chosen_host, KEYBOARD]
        return [each for each in dict.fromkeys(joined) if each and each in self.connected]

    @property
    def host(self) -> Device:
        """The chosen host or, while their device is away, someone who is playing."""
        if self.chosen_host and self.chosen_host in self.connected:
            return self.chosen_host
        return next(iter(self.attended), self.devices[0])

    @property
    def host_name(self) -> str:
        return self.name_on(self.host)

    @property
    def attended(self) -> list[Device]:
        """The connected devices of those who are playing."""
        theirs = {seat.device for seat in self.people if seat.seat not in self.absent}
        return [device for device in self.devices if device in theirs]

    @property
    def adrift(self) -> list[Seat]:
        """The first seat of each controller or phone that has gone away from someone present."""
        firsts: dict[Device | None, Seat] = {}
        for seat in self.people:
            if seat.device not in self.connected and seat.seat not in self.absent:
                firsts.setdefault(seat.device, seat)
        return list(firsts.values())

    def may(self, device: Device, who: Who) -> bool:
        """Whether a device may take an offer that is for `who`."""
        if device in who.barred or (who.calm and device in self.mashed):
            return False
        if device in who.devices or (who.phones and device.is_phone):
            return True
        for seat in self.seats:
            if seat.device == device and (who.seated or seat.seat in who.seats):
                return True
        if who.seated and device == self.passed_phone:
            return True
        return who.host and device in (KEYBOARD, self.host)

    def on(self, device: Device) -> list[Seat]:
        """The seats that play on that device."""
        return [seat for seat in self.seats if seat.device == device]

    def picks_a_name(self, seat: Seat) -> bool:
        """Whether a seat has a controller to itself, whose arrows are not the host's."""
        device = seat.device
        if not (device and device.is_pad):
            return False
        return device != self.host and len(self.on(device)) == 1

    def name_on(self, device: Device) -> str:
        """The name of whoever holds a device. Only the host can hold one without a seat."""
        seats = self.on(device)
        return seats[0].name if seats else "the host"

    def describe(self, device: Device) -> str:
        if device == KEYBOARD:
            return "Keyboard"
        owner = f"{seats[0].name}’s" if (seats := self.on(device)) else "The host’s"
        return f"{owner} {'phone' if device.is_phone else 'controller'}"

    def add(
        self, device: Device | None, name: str | None = None, numbers: Collection[int] = ()
    ) -> Seat:
        """Seat a person, or with no device a computer panellist, at one of `numbers` if given."""
        free = set(numbers or range(MOST_SEATS)) - {seat.seat for seat in self.seats}
        require(free, "All eight seats are taken.")
        number = min(free)
        if name is None:
            name = self.spare_name((CHARACTERS[number], *CHARACTERS) if device else PANELLISTS)
        seat = Seat(number, self.checked_name(name), device)
        if device and not self.people:
            self.chosen_host = device
        elif device:
            self.host_if_first(device)
        self.seats += (seat,)
        return seat

    def host_if_first(self, device: Device) -> None:
        """Make a device the host, unless another has joined tonight. Remembered seats have not."""
        if self.chosen_host is None and self.host == KEYBOARD:
            self.chosen_host = device

    def spare_name(self, names: Iterable[str] = PANELLISTS) -> str:
        return next((name for name in names if not self.taken(name)), "Panellist")

    def taken(self, name: str) -> bool:
        return self._namesake(name) is not None

    def _namesake(self, name: str) -> str | None:
        names = (each for seat in self.seats for each in (seat.name, seat.partner))
        return next((each for each in names if each.casefold() == name.casefold()), None)

    def rename(self, seat: int, name: str) -> None:
        self.change(seat, name=self.checked_name(name, was=self[seat].name))

    def team_up(self, seat: int, partner: str) -> None:
        self.change(seat, partner=self.checked_name(partner, was=self[seat].partner))

    def change(self, seat: int, **fields: Any) -> None:
        self.seats = tuple(replace(s, **fields) if s.seat == seat else s for s in self.seats)

    def remove(self, seat: int) -> None:
        self.seats = tuple(each for each in self.seats if each.seat != seat)

    def move(self, seat: int, places: int) -> None:
        seats = list(self.seats)
        moving = self[seat]
        to = (seats.index(moving) + places) % len(seats)
        seats.remove(moving)
        seats.insert(to, moving)
        self.seats = tuple(seats)

    def give(self, seat: int, device: Device) -> None:
        self.change(seat, device=device)

    def hand_over(self, old: Device | None, new: Device) -> None:
        """Move every seat of one device to another, with the host's role if it had that."""
        for seat in self.people:
            if seat.device == old:
                self.give(seat.seat, new)
        if self.chosen_host == old:
            self.chosen_host = new

    def checked_name(self, name: str, was: str = "") -> str:
        """The name, tidied. Raises `Refused` if it is empty, too long or someone else's."""
        name = tidy(name)
        require(name, "A name needs at least one letter.")
        require(len(name) <= LONGEST_NAME, f"A name can have {LONGEST_NAME} letters at most.")
        if name.casefold() != was.casefold() and (namesake := self._namesake(name)):
            raise Refused(f"Someone is already called {namesake}. Try adding an initial.")
        return name
