"""Where the evening starts."""

from collections.abc import Iterable
from functools import partial

from game.engine.devices import Device
from game.engine.offers import Caution, Look, Offer
from game.party import line_up, seating
from game.party.menus.menu import Menu
from game.party.party import Party


class Lobby(Menu):
    title = "Telly Night"
    back = ""

    def __init__(self, party: Party) -> None:
        self._party = party

    def rows(self, device: Device) -> Iterable[Offer]:
        party = self._party
        for game in party.games:
            obstacle = line_up.obstacle(party.evening, game)
            start = None if obstacle else partial(party.start, game)
            detail = obstacle or game.pitch
            yield Offer(f"start/{game.id}", game.title, start, look=Look.GO, detail=detail)
        if saves := party.household.unfinished:
            yield Offer("continue", "Continue", partial(party.resume, saves[0], device))
        yield Offer("add", "Add a player", partial(seating.join, party, device))
        yield Offer("quit", "Quit", party.quit, caution=Caution("Good night?", "", "Quit", "Stay"))
