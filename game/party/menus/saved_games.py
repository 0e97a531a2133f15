"""Games that were left unfinished."""

import time
from collections.abc import Iterator
from functools import partial

from game.engine.devices import Device
from game.engine.offers import Caution, Look, Offer, Tone
from game.engine.players import listed
from game.party.evening import Evening
from game.party.menus.menu import Menu
from game.party.menus.reconnect import WelcomeBack
from game.party.storage.saves import Save

_THE_SAME_EVENING_SECONDS = 6 * 3600


def summary(save: Save) -> str:
    names = listed([each.name for each in save.history.state.players if not each.panellist])
    when = time.strftime("%A %d %B at %H:%M", time.localtime(save.set_up.began))
    return f"{save.game.title} with {names}, begun on {when}."


def interrupted(evening: Evening) -> bool:
    """Whether a game of tonight's was cut short by a crash or a restart."""
    saves = evening.household.unfinished
    if not saves or evening.has_played:
        return False
    return time.time() - saves[0].set_up.began < _THE_SAME_EVENING_SECONDS


def resume(evening: Evening, save: Save, device: Device) -> Menu:
    evening.resume(save, device)
    return WelcomeBack(evening)


def continuing(evening: Evening, device: Device) -> Offer:
    """The lobby's Continue: straight into tonight's interrupted game, or else to the list."""
    first, *others = evening.household.unfinished
    offer = _continuing(evening, first, device)
    # Last week's game is as likely to be thrown away as played.
    if others or not interrupted(evening):
        return offer._replace(do=partial(SavedGames, evening), caution=None)
    return offer


def _continuing(evening: Evening, save: Save, device: Device) -> Offer:
    saved = {seat.name for seat in save.set_up.seats}
    others = [seat.name for seat in evening.table.people if seat.named and seat.name not in saved]
    loss = f"That game has its own seats. {listed(others)} would have to join again."
    return Offer(
        "continue",
        "Continue",
        partial(resume, evening, save, device),
        caution=Caution("Change seats?", loss, "Continue it") if others else None,
        look=Look(Tone.GO, detail=summary(save)),
    )


class SavedGames(Menu):
    """Lists the unfinished games, each to be continued or thrown away."""

    title = "Unfinished games"

    def __init__(self, evening: Evening) -> None:
        self._evening = evening

    def rows(self, device: Device) -> Iterator[Offer]:
        household = self._evening.household
        for number, save in enumerate(household.unfinished):
            name = save.journal.path.stem
            offer = _continuing(self._evening, save, device)
            offer_id = f"continue/{name}" if number else offer.id
            yield offer._replace(id=offer_id, label=f"Continue {save.game.title}")
            gone = f"{summary(save)} It cannot be brought back."
            yield Offer(
                f"discard/{name}",
                "Throw it away",
                partial(household.discard, save),
                caution=Caution("Throw it away?", gone, "Throw it away", "Keep it"),
                look=Look(Tone.QUIET, detail=summary(save)),
            )
