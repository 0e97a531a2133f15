"""Games that were left unfinished."""

import time
from collections.abc import Sequence
from functools import partial

from game.engine.players import listed
from game.party.storage.saves import Save
from game.tv.scenes.menus.menu import Item, Menu, Question
from game.tv.scenes.menus.pause import Pause
from game.tv.scenes.menus.reconnect import Reconnect
from game.tv.studio import Studio


def summary(save: Save) -> str:
    names = listed([seat.name for seat in save.set_up.seats if seat.device])
    when = time.strftime("%A %d %B at %H:%M", time.localtime(save.set_up.began))
    return f"{save.set_up.game.billing} with {names}, begun on {when}."


def resume(studio: Studio, save: Save) -> None:
    """Continue, after asking if that would unseat anyone who has typed a name."""
    saved = {seat.name for seat in save.set_up.seats}
    people = studio.party.table.people
    if others := [seat.name for seat in people if seat.named and seat.name not in saved]:
        note = f"That game has its own seats. {listed(others)} would have to join again afterwards."
        answers = {"Continue it": partial(_put_on, studio, save)}
        studio.push(Question(studio, "Change seats?", note, "Back", answers))
    else:
        _put_on(studio, save)


def _put_on(studio: Studio, save: Save) -> None:
    """Put a saved game back on, paused, and call for its controllers."""
    studio.close_menus()
    studio.party.resume(save, studio.in_hand)
    studio.push(Pause(studio))
    if studio.party.waiting:
        studio.push(Reconnect(studio, everyone=True))


class SavedGamesMenu(Menu):
    title = "Unfinished games"

    def build(self) -> Sequence[Item]:
        items = [
            Item(save.set_up.game.billing, partial(self._ask, save), summary(save))
            for save in self.party.unfinished
        ]
        return [*items, self.back()]

    def _ask(self, save: Save) -> None:
        answers = {
            "Continue it": partial(resume, self.studio, save),
            "Throw it away": partial(self.party.discard, save),
        }
        self.studio.push(Question(self.studio, "This game", summary(save), "Back", answers))
