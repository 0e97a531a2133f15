"""Taking over from a host who has walked out."""

import math
from collections.abc import Iterator
from functools import partial

from game.engine.devices import Action, Device
from game.engine.offers import ANYONE, Offer, Who, on
from game.party.menus.menu import Menu
from game.party.party import Party

HOST_GONE = 20_000  # ms with nothing done: before that, a guest's Start is only eagerness
_TO_OBJECT = 10_000


def taking_over(party: Party, device: Device, *buttons: Action) -> Offer:
    ask, detail = partial(HostRequest, party, device), "For when the host has walked out."
    return Offer("host", "Take over as host", ask, on(device), buttons=buttons, detail=detail)


class HostRequest(Menu):
    """It is granted if nobody objects. A child who is only pressing things objects to their own."""

    title = "A new host?"
    back = ""
    public = True

    def __init__(self, party: Party, device: Device) -> None:
        self._party, self._device = party, device
        self._name = party.table.describe(device)
        self._left = _TO_OBJECT

    def note(self) -> str:
        seconds = math.ceil(self._left / 1000)
        return f"{self._name} becomes the host in {seconds} seconds, unless someone says no."

    def rows(self, device: Device) -> Iterator[Offer]:
        yield Offer("no", "No", self.close, ANYONE, buttons=(Action.EAST, Action.PAUSE), key="Esc")
        yield Offer("yes", "Yes, now", self._grant, Who(host=True, barred=(self._device,)))

    def tick(self, dt: int) -> None:
        self._left -= dt
        if self._left <= 0:
            self._grant()

    def _grant(self) -> None:
        self._party.table.chosen_host = self._device
        self._party.evening.announce(f"{self._name} is now the host.")
        self.close()
