"""Taking over from a host who has walked out."""

from collections.abc import Callable, Iterator
from functools import partial

from game.engine.clock import whole_seconds
from game.engine.devices import Action, Device
from game.engine.offers import ANYONE, Look, Offer, Reach, Who, on
from game.engine.pages import Page
from game.engine.table import Table
from game.party.evening import Evening
from game.party.menus.menu import BACK_BUTTONS, Menu

HOST_GONE_MS = 20_000  # with nothing done: before that, a guest's Start is only eagerness
_TO_OBJECT_MS = 10_000


def taking_over(evening: Evening, device: Device, *buttons: Action) -> Offer:
    """The offer with which a player asks to become the host."""
    ask = partial(HostRequest, evening.table, device, evening.announce)
    detail = "For when the host has walked out."
    return Offer(
        "host",
        "Take over as host",
        ask,
        on(device),
        reach=Reach(buttons),
        look=Look(detail=detail),
    )


class HostRequest(Menu):
    """A player asks to be the host, and becomes so unless someone says no in time.

    The cursor is on No, so a child who keeps pressing turns down their own request.
    """

    title = "A new host?"
    back = ""
    public = True

    def __init__(self, table: Table, device: Device, announce: Callable[[str], None]) -> None:
        self._table = table
        self._announce = announce
        self._device = device
        self._name = table.describe(device)
        self._left_ms = _TO_OBJECT_MS

    @property
    def _when(self) -> str:
        return f"in {whole_seconds(self._left_ms)} seconds"

    def note(self) -> str:
        return f"{self._name} becomes the host {self._when}, unless someone says no."

    def page(self, device: Device) -> Page:
        if device == self._device:
            return Page(self.title, f"You become the host {self._when}, unless someone says no.")
        return Page(self.title, f"{self._name} becomes the host {self._when}, unless you say no.")

    def rows(self, device: Device) -> Iterator[Offer]:
        yield Offer("no", "No", self.close, ANYONE, reach=BACK_BUTTONS)
        yield Offer("yes", "Yes, now", self._grant, Who(host=True, barred=(self._device,)))

    def tick(self, dt: int) -> None:
        self._left_ms -= dt
        if self._left_ms <= 0:
            self._grant()

    def _grant(self) -> None:
        self._table.chosen_host = self._device
        self._announce(f"{self._name} is now the host.")
        self.close()
