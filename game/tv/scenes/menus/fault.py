"""What the room sees when the game itself has gone wrong."""

from collections.abc import Sequence
from functools import partial

from game.party.party import Party
from game.party.storage.saves import Save
from game.tv.scenes.menus.menu import Item, Menu
from game.tv.scenes.menus.saved_games import resume
from game.tv.studio import Studio


def apology(party: Party, saved: bool) -> str:
    safe = " Your game is safe." if saved else ""
    log = party.home / "telly-night.log"
    return f"Something went wrong in Telly Night.{safe} The details are in {log}"


class Fault(Menu):
    title = "Please stand by"
    shows_seats = False

    def __init__(self, studio: Studio, save: Save | None) -> None:
        super().__init__(studio)
        self._save = save

    def note(self) -> str:
        return apology(self.party, saved=self._save is not None)

    def build(self) -> Sequence[Item]:
        items = [self.back("Go to the lobby"), Item("Quit", self.studio.quit)]
        if self._save:
            items.insert(0, Item("Continue the game", partial(resume, self.studio, self._save)))
        return items
