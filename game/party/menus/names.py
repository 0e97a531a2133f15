"""Choosing a name from the quick list, or typing one."""

from collections.abc import Callable, Iterator
from functools import partial

from game.engine.devices import Action, Device
from game.engine.names import LONGEST_NAME, tidy
from game.engine.offers import Field, Look, Offer, Reach, Tone, on
from game.party import line_up, seating
from game.party.evening import Evening
from game.party.menus.menu import DOUBLE_TAP_MS, Menu
from game.presenter.names import QUICK_NAMES

ACROSS, DOWN = 6, 4


def quick_names(evening: Evening) -> list[str]:
    """This household's earlier names, then the usual ones. Some may be taken."""
    names = {name.casefold(): name for name in (*evening.preferences.names, *QUICK_NAMES)}
    return [name for name in names.values() if tidy(name)]


def stepping(evening: Evening, seat: int, device: Device) -> Iterator[Offer]:
    """A late arrival's left and right go through the quick list, while the game goes on."""
    for way, button in ((-1, Action.LEFT), (1, Action.RIGHT)):
        step = partial(_step_name, evening, seat, way)
        yield Offer(f"name/{button}", "Pick a name", step, on(device), reach=Reach((button,)))


def next_name(evening: Evening, seat: int, device: Device) -> Offer:
    """The lobby's way through the quick list. There the arrows only ever move the cursor."""
    step = partial(_step_name, evening, seat, 1)
    return Offer("name/next", "Next name", step, on(device), reach=Reach((Action.SHOULDER,)))


def _step_name(evening: Evening, seat: int, way: int) -> None:
    table, now = evening.table, evening.table[seat].name
    free = [name for name in quick_names(evening) if name == now or not table.taken(name)]
    at = free.index(now) + way if now in free else min(way, 0)
    table.rename(seat, free[at % len(free)])


class NameMenu(Menu):
    def __init__(
        self, evening: Evening, title: str, accept: Callable[[str], object], now: str = ""
    ) -> None:
        self._evening, self.title, self._accept, self._now = evening, title, accept, now
        self._last = -1  # the place of the name that was last chosen

    def offers(self, device: Device) -> list[Offer]:
        names = quick_names(self._evening)[: ACROSS * DOWN]
        free = [at for at, name in enumerate(names) if not self._evening.table.taken(name)]
        # The cursor moves on to the next free name, so that each press adds someone.
        first = min(free, key=lambda at: at <= self._last, default=None)
        field = Field(self.title, LONGEST_NAME, self._choose, self._now)
        return [
            *(self._name(at, names[at], at in free, at == first) for at in range(len(names))),
            Offer(
                "type",
                "Type a name",
                field,
                self.theirs,
                reach=Reach((Action.WEST,), place=(DOWN, 0)),
            ),
            self.leaving().at(DOWN, ACROSS - 1),
        ]

    def _name(self, at: int, name: str, free: bool, first: bool) -> Offer:
        # A name that is taken keeps its place, so that nothing moves under the cursor.
        return Offer(
            f"{'name' if free else 'taken'}/{name}",
            name,
            partial(self._choose, name, at) if free else None,
            self.theirs,
            delay=DOUBLE_TAP_MS if self._evening.match else 0,
            reach=Reach(place=divmod(at, ACROSS), first=first),
            look=Look(Tone.CHOICE),
        )

    def _choose(self, name: str, at: int = -1) -> None:
        self._accept(name)
        self._last = at
        self.chosen()

    def chosen(self) -> None:
        self.close()


def naming(evening: Evening, seat: int) -> NameMenu:
    table = evening.table

    def rename(name: str) -> None:
        if seat in table:  # its phone may have left meanwhile
            table.rename(seat, name)

    now = table[seat].name
    return NameMenu(evening, f"A name for {now}", rename, now if table[seat].named else "")


def teaming_up(evening: Evening, seat: int) -> NameMenu:
    def team_up(name: str) -> None:
        if seat in evening.table:
            evening.table.team_up(seat, name)

    return NameMenu(evening, f"Who teams up with {evening.table[seat].name}?", team_up)


class AddMenu(NameMenu):
    """Seats people on a shared device. It stays open, so each of them takes a press or two."""

    back = "Done"

    def __init__(self, evening: Evening, device: Device) -> None:
        title = "Who else is playing?" if evening.table.people else "Who is playing?"
        super().__init__(evening, title, partial(seating.join, evening, device))
        self._shared = evening.table.describe(device)

    def note(self) -> str:
        return f"They will share: {self._shared}. Anyone with a controller can just press a button."

    def offers(self, device: Device) -> list[Offer]:
        return [] if self._full else super().offers(device)

    def tick(self, dt: int) -> None:
        if self._full:  # a controller or a phone has taken the last seat
            self.close()

    def chosen(self) -> None:
        if self._evening.match or self._full:
            self.close()

    @property
    def _full(self) -> bool:
        return not seating.has_room(self._evening)


def adding(evening: Evening, device: Device) -> Offer:
    shared = line_up.shared_device(evening.table) if device.is_phone else device
    if not seating.has_room(evening):
        return Offer(
            "team-up", "Team up", partial(TeamMenu, evening), look=Look(detail=seating.FULL)
        )
    detail = "For someone with no controller or phone of their own."
    return Offer("add", "Add someone", partial(AddMenu, evening, shared), look=Look(detail=detail))


class TeamMenu(Menu):
    title = "Team up"

    def __init__(self, evening: Evening) -> None:
        self._evening = evening

    def note(self) -> str:
        return "Two people can share a seat, with one device, one answer and one score."

    def rows(self, device: Device) -> Iterator[Offer]:
        for seat in seating.seated(self._evening):
            if not seat.partner:
                ask = self.closing(partial(teaming_up, self._evening, seat.seat))
                yield Offer(
                    f"team/{seat.seat}", f"With {seat.name}", ask, look=Look(seat=seat.seat)
                )
