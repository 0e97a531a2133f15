"""Choosing a name from the quick list, or typing one."""

from collections.abc import Callable, Iterator
from functools import partial

from game.engine.devices import Action, Device
from game.engine.names import LONGEST_NAME
from game.engine.offers import Field, Look, Offer, on
from game.party import line_up, seating
from game.party.menus.menu import THINK, Menu
from game.party.party import Party
from game.presenter.names import QUICK_NAMES

ACROSS, DOWN = 6, 4


def quick_names(party: Party) -> list[str]:
    """This household's earlier names, then the usual ones. Some may be taken."""
    names = {name.casefold(): name for name in (*party.preferences.names, *QUICK_NAMES)}
    return list(names.values())


def stepping(party: Party, seat: int, device: Device) -> Iterator[Offer]:
    """Left and right go through the quick list, with no menu to hold anyone else up."""
    for way, button in ((-1, Action.LEFT), (1, Action.RIGHT)):
        step = partial(_step_name, party, seat, way)
        yield Offer(f"name/{button}", "Pick a name", step, on(device), buttons=(button,))


def _step_name(party: Party, seat: int, way: int) -> None:
    table, now = party.table, party.table[seat].name
    free = [name for name in quick_names(party) if name == now or not table.taken(name)]
    at = free.index(now) + way if now in free else min(way, 0)
    table.rename(seat, free[at % len(free)])


class NameMenu(Menu):
    def __init__(
        self, party: Party, title: str, accept: Callable[[str], object], now: str = ""
    ) -> None:
        self._party, self.title, self._accept, self._now = party, title, accept, now
        self._last = -1

    def offers(self, device: Device) -> list[Offer]:
        names = quick_names(self._party)[: ACROSS * DOWN]
        free = [at for at, name in enumerate(names) if not self._party.table.taken(name)]
        first = min(free, key=lambda at: at <= self._last, default=None)
        field = Field(self.title, LONGEST_NAME, self._choose, self._now)
        return [
            *(self._name(at, names[at], at in free, at == first) for at in range(len(names))),
            Offer(
                "type", "Type a name", field, self.theirs, buttons=(Action.WEST,), place=(DOWN, 0)
            ),
            self.leaving(place=(DOWN, ACROSS - 1)),
        ]

    def _name(self, at: int, name: str, free: bool, first: bool) -> Offer:
        # A name that is taken keeps its place, so that nothing moves under the cursor.
        return Offer(
            f"{'name' if free else 'taken'}/{name}",
            name,
            partial(self._choose, name, at) if free else None,
            self.theirs,
            delay=THINK if self._party.match else 0,  # the lobby is quick, and easily put right
            place=divmod(at, ACROSS),
            first=first,
            look=Look.CHOICE,
        )

    def _choose(self, name: str, at: int = -1) -> None:
        self._accept(name)
        self._last = at
        self.chosen()

    def chosen(self) -> None:
        self.close()


def naming(party: Party, seat: int) -> NameMenu:
    table = party.table

    def rename(name: str) -> None:
        if seat in table:  # its phone may have left meanwhile
            table.rename(seat, name)

    now = table[seat].name
    return NameMenu(party, f"A name for {now}", rename, now if table[seat].named else "")


def teaming_up(party: Party, seat: int) -> NameMenu:
    def team_up(name: str) -> None:
        if seat in party.table:
            party.table.team_up(seat, name)

    return NameMenu(party, f"Who teams up with {party.table[seat].name}?", team_up)


class AddMenu(NameMenu):
    """It stays open, so that a sofa full of people can be seated with a press or two each."""

    back = "Done"

    def __init__(self, party: Party, device: Device) -> None:
        title = "Who else is playing?" if party.table.people else "Who is playing?"
        super().__init__(party, title, partial(seating.join, party, device))
        self._shared = party.table.describe(device)

    def note(self) -> str:
        return f"They will share: {self._shared}. Anyone with a controller can just press a button."

    def offers(self, device: Device) -> list[Offer]:
        return [] if self._full else super().offers(device)

    def tick(self, dt: int) -> None:
        if self._full:  # a controller or a phone has taken the last seat
            self.close()

    def chosen(self) -> None:
        if self._party.match or self._full:
            self.close()

    @property
    def _full(self) -> bool:
        return seating.room_for_one_more(self._party) is None


def adding(party: Party, device: Device) -> Offer:
    shared = line_up.shared_device(party.table) if device.is_phone else device
    if seating.room_for_one_more(party) is None:
        return Offer("team-up", "Team up", partial(TeamMenu, party), detail=seating.FULL)
    detail = "For someone with no controller or phone of their own."
    return Offer("add", "Add someone", partial(AddMenu, party, shared), detail=detail)


class TeamMenu(Menu):
    title = "Team up"

    def __init__(self, party: Party) -> None:
        self._party = party

    def note(self) -> str:
        return "Two people can share a seat, with one device, one answer and one score."

    def rows(self, device: Device) -> Iterator[Offer]:
        for seat in self._party.table.people:
            if not seat.partner and not seating.has_left(self._party, seat):
                ask = self.closing(partial(teaming_up, self._party, seat.seat))
                yield Offer(f"team/{seat.seat}", f"With {seat.name}", ask, seat=seat.seat)
