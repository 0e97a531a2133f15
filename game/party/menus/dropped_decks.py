"""Taking in a deck that is dropped on the window."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from game.cards.deck import Deck
from game.engine.counting import counted
from game.engine.devices import Device
from game.engine.names import shorten
from game.engine.offers import Look, Offer, Tone
from game.engine.refusal import require
from game.party.evening import Evening
from game.party.library import Clash, Library
from game.party.menus.cards import described
from game.party.menus.menu import DOUBLE_TAP_MS, Menu


def drop(evening: Evening, path: Path, ask: Callable[[Menu], object]) -> None:
    """Take in a file that was dropped on the window. `ask` may be given a question, later."""
    library = evening.household.library
    between_games = f"Drop {path.name} again after this game."

    def done(deck: Deck) -> None:
        news = []
        if deck.cards:
            cards = counted(len(deck.cards), "card", "cards")
            news.append(f"{deck.title} has been added, with {cards}.")
            chosen = evening.preferences
            were_off = set(chosen.decks_off)
            chosen.decks_off = library.decks_off_after_drop(deck, chosen.decks_off)
            if not were_off.issuperset(chosen.decks_off):
                news.append("Its edited copy is switched off.")
        news += map(described, (deck.errors or deck.problems)[:1])
        evening.announce(" ".join(news) or "It has no cards.")

    def clashed(clash: Clash) -> None:
        require(evening.match is None, between_games)
        ask(DroppedAgain(library, clash, done))

    require(evening.match is None, between_games)
    library.drop(path, done, clashed)


class DroppedAgain(Menu):
    """Asks whether a dropped deck replaces the one that it looks like a new version of."""

    title = "Replace the deck?"
    back = ""

    def __init__(self, library: Library, clash: Clash, done: Callable[[Deck], object]) -> None:
        self._clash = clash
        self._keep = partial(library.keep, clash.dropped, done)

    def note(self) -> str:
        dropped, earlier = self._clash
        had, has = (counted(len(deck.cards), "card", "cards") for deck in (earlier, dropped))
        name = shorten(earlier.path.name, 40)
        return f"You already have {name}, with {had}. The file that you dropped has {has}."

    def rows(self, device: Device) -> Iterator[Offer]:
        yield self.leaving(id="no", label="Leave it as it is")
        replacing = self.closing(partial(self._keep, self._clash.earlier))
        loss = "The earlier file is lost, with any changes that were made to it here."
        yield Offer(
            "replace", "Replace it", replacing, delay=DOUBLE_TAP_MS, look=Look(Tone.GO, detail=loss)
        )
        yield Offer("both", "Keep both", self.closing(self._keep), delay=DOUBLE_TAP_MS)
