"""Choosing a name from the quick list, or typing one."""

from collections.abc import Callable, Iterator
from functools import partial

from game.engine.devices import Action, Device
from game.engine.names import LONGEST_NAME, tidy
from game.engine.offers import Field, Look, Offer, Reach, Tone, on
from game.engine.table import Table
from game.party import line_up, seating
from game.party.evening import Evening
from game.party.menus.menu import DOUBLE_TAP_MS, Menu
from game.party.preferences import Preferences
from game.presenter.names import QUICK_NAMES

NAME_COLUMNS = 6
_NAME_ROWS = 4


def quick_names(preferences: Preferences) -> list[str]:
    """This household's earlier names, then the usual ones. Some may be taken."""
    names = {name.casefold(): name for name in (*preferences.names, *QUICK_NAMES)}
    return [name for name in names.values() if tidy(name)]


def stepping(table: Table, preferences: Preferences, seat: int, device: Device) -> Iterator[Offer]:
    """A late arrival's left and right go through the quick list, while the game goes on."""
    for way, button in ((-1, Action.LEFT), (1, Action.RIGHT)):
        step = partial(_step_name, table, preferences, seat, way)
        yield Offer(f"name/{button}", "Pick a name", step, on(device), reach=Reach((button,)))


def is_stepping(offer: Offer) -> bool:
    """Whether an offer is the one that steps a late arrival on through the quick list."""
    return offer.id == f"name/{Action.RIGHT}"


def next_name(table: Table, preferences: Preferences, seat: int, device: Device) -> Offer:
    """The lobby's way through the quick list. There the arrows only ever move the cursor."""
    step = partial(_step_name, table, preferences, seat, 1)
    return Offer("name/next", "Next name", step, on(device), reach=Reach((Action.SHOULDER,)))


def _step_name(table: Table, preferences: Preferences, seat: int, way: int) -> None:
    """Rename a seat to the next free quick name, or to the one before if `way` is -1."""
    now = table[seat].name
    free = [name for name in quick_names(preferences) if name == now or not table.taken(name)]
    if now in free:
        at = free.index(now) + way
    elif way > 0:
        at = 0
    else:
        at = len(free) - 1
    table.rename(seat, free[at % len(free)])


class NameMenu(Menu):
    """A grid of quick names, and a box to type any other. `accept` is given the choice."""

    def __init__(
        self, evening: Evening, title: str, accept: Callable[[str], object], now: str = ""
    ) -> None:
        self._evening = evening
        self.title = title
        self._accept = accept
        self._now = now
        self._last = -1  # the place of the name that was last chosen

    def offers(self, device: Device) -> list[Offer]:
        names = quick_names(self._evening.preferences)[: NAME_COLUMNS * _NAME_ROWS]
        free = [at for at, name in enumerate(names) if not self._evening.table.taken(name)]
        # The cursor moves on to the next free name, so that each press adds someone.
        later = [at for at in free if at > self._last]
        first = min(later or free, default=None)
        field = Field(self.title, LONGEST_NAME, self._choose, self._now)
        return [
            *(self._name(at, names[at], at in free, at == first) for at in range(len(names))),
            Offer(
                "type",
                "Type a name",
                field,
                self.theirs,
                reach=Reach((Action.WEST,), place=(_NAME_ROWS, 0)),
            ),
            self.leaving().at(_NAME_ROWS, NAME_COLUMNS - 1),
        ]

    def _name(self, at: int, name: str, free: bool, first: bool) -> Offer:
        # A name that is taken keeps its place, so that nothing moves under the cursor.
        return Offer(
            f"{'name' if free else 'taken'}/{name}",
            name,
            partial(self._choose, name, at) if free else None,
            self.theirs,
            delay=DOUBLE_TAP_MS if self._evening.match else 0,
            reach=Reach(place=divmod(at, NAME_COLUMNS), first=first),
            look=Look(Tone.CHOICE),
        )

    def _choose(self, name: str, at: int = -1) -> None:
        self._accept(name)
        self._last = at
        self.chosen()

    def chosen(self) -> None:
        """Called once a name has been accepted."""
        self.close()


def naming(evening: Evening, seat: int) -> NameMenu:
    """The menu that changes a seat's name."""
    table = evening.table

    def rename(name: str) -> None:
        if seat in table:  # its phone may have left meanwhile
            table.rename(seat, name)

    now = table[seat].name
    return NameMenu(evening, f"A name for {now}", rename, now if table[seat].named else "")


def teaming_up(evening: Evening, seat: int) -> NameMenu:
    """The menu that names a seat's second person."""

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
    """The offer to seat someone on a shared device or, at a full table, to team them up."""
    shared = line_up.shared_device(evening.table) if device.is_phone else device
    if not seating.has_room(evening):
        return Offer(
            "team-up", "Team up", partial(TeamMenu, evening), look=Look(detail=seating.FULL)
        )
    detail = "For someone with no controller or phone of their own."
    return Offer("add", "Add someone", partial(AddMenu, evening, shared), look=Look(detail=detail))


class TeamMenu(Menu):
    """Asks which seat is to be shared."""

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
