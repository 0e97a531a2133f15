"""How a phone gets a seat: a new one, half of one, or one that its owner already has."""

from collections.abc import Callable, Iterator
from functools import partial

from game.engine.clock import whole_seconds
from game.engine.devices import Device
from game.engine.names import LONGEST_NAME, tidy
from game.engine.offers import Field, Look, Offer, Tone, Who, on
from game.engine.pages import Page
from game.engine.table import Seat
from game.party import seating
from game.party.evening import Evening
from game.party.menus import names
from game.party.menus.menu import BACK_BUTTONS, UNASKED_FOR_MS, Menu

_MOST_QUICK_NAMES = 6
_TO_ANSWER_MS = 20_000
_TO_OBJECT_MS = 10_000


def page(evening: Evening) -> Page:
    """What a phone says before it has a seat."""
    if not seating.has_room(evening):
        return Page(
            "All eight seats are taken", "Pick a team-mate and share theirs, or just watch."
        )
    note = "Type your name or pick one, if you like."
    if evening.match:
        note += " A game is on, so you come in between turns."
    return Page("Come on down!", note, "logo-telly-night")


def offers(evening: Evening, phone: Device, may_ask: bool = True) -> Iterator[Offer]:
    """A seatless phone's ways in. `may_ask` is False while the host is asked about another."""
    seats = seating.seated(evening)
    lost = [seat for seat in seats if may_ask and seat.device not in evening.table.connected]
    yield from (_claim(evening, phone, seat) for seat in lost)

    def join(name: str) -> Menu | None:
        for seat in lost:
            if seat.name.casefold() == tidy(name).casefold():
                return SeatRequest(evening, seat, phone)
        seating.join(evening, phone, name if name.strip() else None)
        return None

    if seating.has_room(evening):
        yield from _naming(evening, phone, "Join", join)
    else:
        for seat in (seat for seat in seats if not seat.partner):
            team_up = partial(TeamingUp, evening, seat)
            look = Look(Tone.CHOICE, seat=seat.seat)
            yield Offer(f"team/{seat.seat}", f"With {seat.name}", team_up, on(phone), look=look)
    if may_ask and seats != lost:
        which = partial(WhichSeat, evening)
        yield Offer("seated", "I already have a seat", which, on(phone), look=Look(Tone.QUIET))


def _claim(evening: Evening, phone: Device, seat: Seat) -> Offer:
    ask = partial(SeatRequest, evening, seat, phone)
    label = f"I’m {seat.name}"
    return Offer(
        f"claim/{seat.seat}", label, ask, on(phone), look=Look(Tone.CHOICE, seat=seat.seat)
    )


def _naming(
    evening: Evening, phone: Device, label: str, accept: Callable[[str], object]
) -> Iterator[Offer]:
    yield Offer(
        "join", label, Field("Your name", LONGEST_NAME, accept), on(phone), look=Look(Tone.GO)
    )
    free = [
        name for name in names.quick_names(evening.preferences) if not evening.table.taken(name)
    ]
    for name in free[:_MOST_QUICK_NAMES]:
        yield Offer(f"join/{name}", name, partial(accept, name), on(phone), look=Look(Tone.CHOICE))


class _Seatless(Menu):
    """A menu on a phone that has no seat. It closes as soon as the phone has one."""

    private = True

    def __init__(self, evening: Evening) -> None:
        self._evening = evening

    def tick(self, dt: int) -> None:
        if self._seated:
            self.close()

    @property
    def _seated(self) -> bool:
        return any(seat.device == self.owner for seat in seating.seated(self._evening))


class Joining(_Seatless):
    """The ways in, for a phone that has another job, such as being the mime's card."""

    def page(self, device: Device) -> Page:
        return page(self._evening)

    def rows(self, device: Device) -> Iterator[Offer]:
        if not self._seated:
            yield from offers(self._evening, device)


class WhichSeat(_Seatless):
    """Lists the seats, for a phone whose owner says that one of them is theirs."""

    title = "Which are you?"

    def note(self) -> str:
        return "The host will be asked to move your seat to this phone."

    def rows(self, device: Device) -> Iterator[Offer]:
        for seat in seating.seated(self._evening):
            ask = self.closing(partial(SeatRequest, self._evening, seat, device))
            yield _claim(self._evening, device, seat)._replace(do=ask)


class TeamingUp(_Seatless):
    """Asks a newcomer's name, to share a seat at a full table."""

    def __init__(self, evening: Evening, seat: Seat) -> None:
        super().__init__(evening)
        self._seat = seat
        self._done = False

    def page(self, device: Device) -> Page:
        name = self._seat.name
        if self._done:
            return Page(f"You’re with {name}!", f"Put this phone away, and go and sit by {name}.")
        return Page(f"Team up with {name}", "You share one device, one answer and one score.")

    def rows(self, device: Device) -> Iterator[Offer]:
        if self._free and not self._done:
            yield from _naming(self._evening, device, "Team up", self._team_up)

    def _team_up(self, name: str) -> None:
        self._evening.table.team_up(self._seat.seat, name)
        self._done = True

    def tick(self, dt: int) -> None:
        if self._seated or not (self._free or self._done):
            self.close()

    @property
    def _free(self) -> bool:
        table = self._evening.table
        seat = self._seat.seat
        return seat in table and not table[seat].partner


class SeatRequest(Menu):
    """A phone asks for an existing seat. The host must agree, unless no player is connected."""

    back = ""
    public = speaks_to_everyone = True

    def __init__(self, evening: Evening, seat: Seat, phone: Device) -> None:
        self._evening = evening
        self._table = evening.table
        self._seat = seat
        self._phone = phone
        self.title = f"Is that {seat.name}?"
        self._unhosted = self._nobody_to_ask
        self._left_ms = _TO_OBJECT_MS if self._unhosted else _TO_ANSWER_MS

    @property
    def _nobody_to_ask(self) -> bool:
        table = self._table
        hosted = table.chosen_host in table.connected - {self._phone}
        return not hosted and seating.nobody_is_here(self._evening)

    def note(self) -> str:
        asks = f"A phone asks to play as {self._seat.name}."
        if not self._unhosted:
            return f"{asks} The host decides."
        return f"{asks} It will in {whole_seconds(self._left_ms)} seconds, unless someone says no."

    def page(self, device: Device) -> Page:
        name = self._seat.name
        host = self._table.host_name
        if device == self._phone and self._unhosted:
            seconds = whole_seconds(self._left_ms)
            return Page(f"Are you {name}?", f"You get the seat in {seconds} seconds.")
        if device == self._phone:
            return Page(f"Are you {name}?", f"You’re waiting for {host} to say so.")
        if device == self._table.host:
            return Page(self.title, f"A phone asks to play as {name}. You decide.")
        if device == self._seat.device:
            return Page("Is that you?", "Another phone asks for your seat. Tap No to keep it.")
        return Page("Paused", f"You’re waiting for {host} to let {name} change phones.")

    def rows(self, device: Device) -> Iterator[Offer]:
        concerned = Who((self._seat.seat,), host=True, devices=(self._phone,))
        may_decline = concerned._replace(seated=not device.is_phone)
        label = "Never mind" if device == self._phone else "No"
        yield Offer("no", label, self.close, may_decline, reach=BACK_BUTTONS)
        host = Who(host=True, barred=(self._phone,))
        label = f"Yes, that’s {self._seat.name}"
        yield Offer("yes", label, self._grant, host, delay=UNASKED_FOR_MS, look=Look(Tone.GO))

    def tick(self, dt: int) -> None:
        self._left_ms -= dt
        if self._left_ms <= 0 and self._unhosted and self._nobody_to_ask:
            self._grant()
        elif self._left_ms <= 0:
            self.close()

    def _grant(self) -> None:
        seat = self._seat
        seats = seating.seated(self._evening)
        self.close()
        same_person = any((s.seat, s.name) == (seat.seat, seat.name) for s in seats)
        if not same_person or any(each.device == self._phone for each in seats):
            return  # things have changed since it asked
        seating.claim(self._evening, self._table[seat.seat], self._phone)
        self._evening.announce(f"{seat.name} is now playing on that phone.")
