"""The menus that are open: a stack on the TV, and a stack on each phone that has its own."""

from collections.abc import Iterator
from typing import TypeVar

from game.engine.devices import KEYBOARD, Device
from game.engine.match import Match
from game.party.evening import Evening
from game.party.menus.lobby import Lobby
from game.party.menus.menu import Menu

M = TypeVar("M", bound=Menu)


class OpenMenus:
    """Opens and closes menus, and knows which is in front of the room and of each phone."""

    def __init__(self, evening: Evening, stamps: Iterator[int]) -> None:
        self._evening = evening
        self._stamps = stamps
        self.on_tv: list[Menu] = []  # the game waits while there are any
        self.on_phones: dict[Device, list[Menu]] = {}
        self.lobby = self._stamped(Lobby(evening), KEYBOARD, now=0)
        self._match: Match | None = None  # the game that the menus were opened over

    @property
    def top_of_the_tv(self) -> Menu | Match:
        if self.on_tv:
            return self.on_tv[-1]
        return self._evening.match or self.lobby

    @property
    def outdated(self) -> bool:
        """Whether a game has begun or ended since the menus were opened."""
        return self._evening.match is not self._match

    def own_menu(self, phone: Device) -> Menu | None:
        """The menu that a phone is showing in place of whatever is on the TV."""
        menus = self.on_phones.get(phone)
        return menus[-1] if menus and not menus[-1].gives_way_to(self.top_of_the_tv) else None

    def open(self, menu: Menu, device: Device, now: int) -> None:
        """Open a menu on the TV. A phone's own menus, and what they lead to, stay on that phone."""
        is_private = menu.private or self.own_menu(device) is not None
        self.drop_closed()
        self._stamped(menu, device, now)
        if device.is_phone and is_private and not menu.public:
            self.on_phones.setdefault(device, []).append(menu)
            return
        self.on_tv.append(menu)
        self._evening.presenter.hush()
        if (match := self._evening.match) and match.beat.paused:
            match.beat.paused()

    def close_all(self, now: int) -> None:
        self._match = self._evening.match
        self.on_tv.clear()
        for menus in self.on_phones.values():
            menus[:] = [menu for menu in menus if menu.in_the_background]
        self.drop_closed()
        self.lobby = self._stamped(Lobby(self._evening), KEYBOARD, now)

    def drop_closed(self) -> None:
        """Remove each menu that has closed itself, with any that were opened on top of it."""
        for menus in (self.on_tv, *self.on_phones.values()):
            closed = (place for place, menu in enumerate(menus) if menu.closed)
            del menus[next(closed, len(menus)) :]
        self.on_phones = {phone: menus for phone, menus in self.on_phones.items() if menus}

    def tick_those_on_phones(self, dt: int) -> None:
        for menus in self.on_phones.values():
            for menu in menus:
                menu.tick(dt)

    def _stamped(self, menu: M, owner: Device, now: int) -> M:
        menu.owner, menu.stamp, menu.opened_at = owner, next(self._stamps), now
        return menu
