"""Taking over from a host who has walked out."""

import math
from collections.abc import Iterator
from functools import partial

from game.engine.devices import Action, Device
from game.engine.offers import ANYONE, Look, Offer, Reach, Who, on
from game.party.evening import Evening
from game.party.menus.menu import Menu

HOST_GONE = 20_000  # ms with nothing done: before that, a guest's Start is only eagerness
_TO_OBJECT = 10_000


def taking_over(evening: Evening, device: Device, *buttons: Action) -> Offer:
    ask, detail = partial(HostRequest, evening, device), "For when the host has walked out."
    return Offer(
        "host",
        "Take over as host",
        ask,
        on(device),
        reach=Reach(buttons),
        look=Look(detail=detail),
    )


class HostRequest(Menu):
    """It is granted if nobody objects. A child who is only pressing things objects to their own."""

    title = "A new host?"
    back = ""
    public = True

    def __init__(self, evening: Evening, device: Device) -> None:
        self._evening, self._device = evening, device
        self._name = evening.table.describe(device)
        self._left = _TO_OBJECT

    def note(self) -> str:
        seconds = math.ceil(self._left / 1000)
        return f"{self._name} becomes the host in {seconds} seconds, unless someone says no."

    def rows(self, device: Device) -> Iterator[Offer]:
        yield Offer(
            "no",
            "No",
            self.close,
            ANYONE,
            reach=Reach((Action.EAST, Action.PAUSE), key="Esc"),
        )
        yield Offer("yes", "Yes, now", self._grant, Who(host=True, barred=(self._device,)))

    def tick(self, dt: int) -> None:
        self._left -= dt
        if self._left <= 0:
            self._grant()

    def _grant(self) -> None:
        self._evening.table.chosen_host = self._device
        self._evening.announce(f"{self._name} is now the host.")
        self.close()
