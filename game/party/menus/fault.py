"""What the room is offered when the game itself has gone wrong."""

from collections.abc import Iterable
from functools import partial

from game.engine.devices import Device
from game.engine.offers import Offer
from game.party.evening import Evening
from game.party.menus.menu import Menu
from game.party.menus.saved_games import resume
from game.party.storage.saves import Save


def apology(evening: Evening, saved: bool) -> str:
    safe = " Your game is safe." if saved else ""
    log = evening.household.home / "telly-night.log"
    return f"Something went wrong in Telly Night.{safe} The details are in {log}"


class Fault(Menu):
    """Apologises for a fault in the program, and offers to continue the game from its save."""

    title = "Please stand by"
    back = "Go to the lobby"

    def __init__(self, evening: Evening, save: Save | None) -> None:
        self._evening = evening
        self._save = save

    def note(self) -> str:
        return apology(self._evening, saved=self._save is not None)

    def rows(self, device: Device) -> Iterable[Offer]:
        if self._save:
            carry_on = partial(resume, self._evening, self._save, device)
            yield Offer("continue", "Continue the game", carry_on)
