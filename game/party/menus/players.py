"""Seats: their names, their order, their devices, and their comings and goings."""

from collections.abc import Iterator
from functools import partial

from game.engine.devices import KEYBOARD, Device
from game.engine.offers import Caution, Look, Offer, Setting
from game.engine.players import MOST_SEATS
from game.engine.table import Seat, Wish
from game.party import seating
from game.party.evening import Evening
from game.party.menus import names, voice
from game.party.menus.menu import Menu


class PlayersMenu(Menu):
    """Lists the seats. Each leads to its own menu."""

    title = "Players"

    def __init__(self, evening: Evening) -> None:
        self._evening = evening
        self._table = evening.table

    def note(self) -> str:
        if self._evening.match:
            return "People join, sit out, come back and leave between turns."
        return "Turns go from left to right. Choose a name to move it, or to change it."

    def rows(self, device: Device) -> Iterator[Offer]:
        evening = self._evening
        table = self._table
        for seat in table.people if evening.match else table.seats:
            if not seating.has_left(evening, seat):
                do = partial(SeatMenu, evening, seat.seat)
                yield Offer(f"seat/{seat.seat}", seat.billing, do, look=Look(seat=seat.seat))
        yield names.adding(evening, device)
        if not evening.match and len(table.seats) < MOST_SEATS:
            detail = "Panellists give answers, and never win. A small table gets some anyway."
            yield Offer(
                "panellist", "Add a panellist", partial(table.add, None), look=Look(detail=detail)
            )


class SeatMenu(Menu):
    """All that can be changed about one seat, by its owner or by the host."""

    def __init__(self, evening: Evening, seat: int) -> None:
        self._evening = evening
        self._table = evening.table
        self.seat = seat
        self.title = evening.table[seat].billing

    @property
    def needs_a_device(self) -> bool:
        """Whether the seat lacks a controller or phone to itself, so a free one may take it."""
        table = self._table
        device = table[self.seat].device if self.seat in table else None
        if device is None:
            return False
        return device == KEYBOARD or device not in table.connected or len(table.on(device)) > 1

    def note(self) -> str:
        return "A press on a free controller moves this seat to it." if self.needs_a_device else ""

    def tick(self, dt: int) -> None:
        if self.seat in self._table:
            self.title = self._table[self.seat].billing
        else:
            self.close()

    def rows(self, device: Device) -> Iterator[Offer]:
        if self.seat not in self._table:
            return
        seat = self._table[self.seat]
        for offer in (*self._for_its_owner(seat), *comings_and_goings(self._evening, seat)):
            yield offer._replace(who=self.theirs, look=offer.look._replace(seat=seat.seat))
        for offer in self._for_the_host(seat, device):
            yield offer._replace(look=offer.look._replace(seat=seat.seat))

    def _for_its_owner(self, seat: Seat) -> Iterator[Offer]:
        evening = self._evening
        change = partial(self._table.change, seat.seat)
        if not seat.device:
            return
        yield Offer("name", "Change the name", partial(names.naming, evening, seat.seat))
        if not (self.private and evening.match):  # a phone's own menu does not pause the show
            yield from voice.pronouncing(evening, seat.seat)
        if seat.partner:
            caution = Caution("Split up?", f"{seat.partner} will have no seat.", "Split up")
            yield Offer("split", "Split up", partial(change, partner=""), caution=caution)
        else:
            detail = "Two people share one seat, one device and one score."
            team_up = partial(names.teaming_up, evening, seat.seat)
            yield Offer("team-up", "Team up", team_up, look=Look(detail=detail))
        reads = Setting(("No", "Yes"), seat.reads, lambda yes: change(reads=bool(yes)))
        yield Offer(
            "reads", "Reads aloud", reads, look=Look(detail="For cards that the players read.")
        )

    def _for_the_host(self, seat: Seat, device: Device) -> Iterator[Offer]:
        table = self._table
        if not self._evening.match:
            at = table.seats.index(seat)
            count = len(table.seats)
            places = tuple(f"{place + 1} of {count}" for place in range(count))
            move = Setting(places, at, lambda place: table.move(seat.seat, place - at))
            yield Offer("place", "Place", move)
        if not seat.device:
            return
        if seat.device not in (table.host, KEYBOARD) and seat.device in table.connected:
            loss = f"{seat.name} will choose the games and enter the table’s decisions."
            make_host = partial(setattr, table, "chosen_host", seat.device)
            caution = Caution("A new host?", loss, f"Make {seat.name} the host")
            yield Offer("host", "Make them the host", make_host, caution=caution)
        for other in table.devices:
            if other != seat.device and (other == device or not other.is_phone):
                name = "the keyboard" if other == KEYBOARD else table.describe(other)
                loss = f"{seat.name}’s own device will no longer play for this seat."
                caution = Caution("Move the seat?", loss, "Move it")
                yield Offer(
                    f"device/{other.kind}/{other.id}",
                    f"Move to {name}",
                    partial(table.give, seat.seat, other),
                    caution=None if self.needs_a_device else caution,
                    look=Look(detail="Seats that share a device take turns with it."),
                )


def comings_and_goings(evening: Evening, seat: Seat) -> Iterator[Offer]:
    """A seat's offers to sit out, come back or leave."""
    number = seat.seat
    why_not = seating.why_must_stay(evening, seat)
    if evening.match and evening.match.state.winners:
        return
    resting = seating.is_out(evening, seat) and seat.wish is not Wish.COME_BACK
    if resting or seat.wish in (Wish.SIT_OUT, Wish.LEAVE):
        label = "Come back" if resting else "Stay after all"
        yield Offer("come-back", label, partial(seating.come_back, evening, number))
    elif evening.match and seat.wish is not Wish.JOIN:
        rest = None if why_not else partial(seating.sit_out, evening, number)
        detail = why_not or "From the next turn. The score is kept."
        yield Offer("sit-out", "Sit out", rest, look=Look(detail=detail))
    if seat.wish is not Wish.LEAVE:
        what = "the seat, and its score" if evening.match else "the seat"
        loss = f"{seat.billing} gives up {what}."
        leave = None if why_not else partial(seating.leave, evening, number)
        caution = Caution("Leaving?", loss, "Leave", "Stay")
        yield Offer("leave", "Leave", leave, caution=caution, look=Look(detail=why_not or ""))
