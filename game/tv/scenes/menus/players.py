"""Seats: their names, their order and their devices."""

from collections.abc import Hashable, Sequence
from functools import partial

from game.party.controls import KEYBOARD, PHONE
from game.party.names import LONGEST_NAME
from game.party.table import Seat
from game.tv.scenes.menus.menu import Item, Menu, Question, choice
from game.tv.scenes.menus.text_entry import TextEntry
from game.tv.studio import Studio


def ask_name(studio: Studio, seat: int, owner: str | None = None) -> TextEntry:
    table = studio.party.table
    name = table[seat].name

    def accept(text: str) -> None:
        if text.strip() and any(each.seat == seat for each in table.seats):
            table.rename(seat, text)

    text = name if table[seat].named else ""
    entry = TextEntry(studio, f"A name for {name}", text, LONGEST_NAME, accept, owner)
    studio.push(entry)
    return entry


def add_player(studio: Studio) -> None:
    """Seat someone on the device that asked, which they share if it has a seat already."""
    device = KEYBOARD if studio.keys_in_use else studio.party.shared_device
    seat = studio.party.table.add(device).seat
    ask_name(studio, seat).on_cancel = partial(studio.party.table.remove, seat)


class PlayersMenu(Menu):
    title = "Players"

    def note(self) -> str:
        return "Seats run clockwise, so put them in the order that you are sitting."

    def depends_on(self) -> Hashable:
        return super().depends_on(), self.studio.keys_in_use

    def build(self) -> Sequence[Item]:
        table, show = self.table, self.party.show
        items = [
            Item(seat.name, self.open(partial(SeatMenu, seat=seat.seat)), seat=seat.seat)
            for seat in self.party.seats_in_play
            if seat.device or not show
        ]
        if not show:
            help = "Panellists answer blanks, so that one or two people can play Blankety Blank."
            items.append(Item("Add a computer panellist", partial(table.add, None), help))
        devices = {device: table.describe(device) for device in table.devices}
        if table.host != KEYBOARD and not self.studio.keys_in_use:
            del devices[KEYBOARD]  # with nobody there, the role could never be handed back
        table.chosen_host = table.host if table.chosen_host is None else table.chosen_host
        help = "The host starts clocks and enters the table’s decisions. The keyboard always can."
        return [*items, choice("Host", table, "chosen_host", devices, help), self.back()]


class SeatMenu(Menu):
    def __init__(self, studio: Studio, seat: int) -> None:
        super().__init__(studio)
        self._seat = seat

    @property
    def offered(self) -> Seat | None:
        """This seat, if it has no controller or phone to itself: a free controller may take it."""
        seat = next((seat for seat in self.table.people if seat.seat == self._seat), None)
        shares = seat and (seat.device == KEYBOARD or self.table.on(seat.device or "") != [seat])
        return seat if shares else None

    def build(self) -> Sequence[Item]:
        table, seat = self.table, self._seat
        if all(each.seat != seat for each in table.seats):
            return [self.back()]  # their phone has left the table
        self.title = table[seat].name
        items = []
        if not self.party.show:
            place = f"{table.seats.index(table[seat]) + 1} of {len(table.seats)}"
            items.append(Item("Change the name", partial(ask_name, self.studio, seat), seat=seat))
            items.append(Item("Place", value=place, step=partial(table.move, seat), seat=seat))
        if device := table[seat].device:
            help = "Seats that share a device are called one at a time, and pass it on."
            if self.offered:
                help += " Press a button on a free controller to use that instead."
            here = table.describe(device) if device in table.connected else "Nothing yet"
            items.append(Item("Uses", None, help, here, self._next_device, seat))
        if self.party.show:
            items.append(Item("Leave the game", self._ask_to_leave, seat=seat))
        else:
            items.append(Item("Remove", self._remove, seat=seat))
        return [*items, self.back()]

    def _next_device(self, by: int) -> None:
        table = self.table
        now = table[self._seat].device or ""
        devices = [each for each in table.devices if not each.startswith(PHONE)]
        at = devices.index(now) + by if now in devices else 0
        table.give(self._seat, devices[at % len(devices)])

    def _remove(self) -> None:
        self.table.remove(self._seat)
        self.close()

    def _ask_to_leave(self) -> None:
        def leave() -> None:
            assert self.party.show
            self.party.show.leave(self._seat)
            self.studio.close_menus()

        note = f"{self.title}’s score drops out, and the others play on."
        self.studio.push(Question(self.studio, "Leaving?", note, "Stay", {"Leave the game": leave}))
