"""One of the user's decks, open for editing. Every change is checked, and then saved whole."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from game.cards.deck import Deck, Rating
from game.cards.forms import CardForm
from game.cards.kinds import Card, Kind
from game.engine.names import tidy
from game.engine.refusal import Refused, require
from game.party.library import COPY_MARK, Library

RATINGS: dict[Rating, str] = {"family": "Family", "cheeky": "Cheeky", "little": "Little ones"}

_Done = Callable[[], object]


@dataclass(frozen=True)
class _Change:
    """One edit to a deck. Only this is sent to the worker, which reads the rest from the file."""

    title: str
    rating: Rating
    start: int = 0
    stop: int = 0
    cards: tuple[Card, ...] = ()  # in place of those from `start` to `stop`

    def made_to(self, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        return (*cards[: self.start], *self.cards, *cards[self.stop :])


def _saved(path: Path, kind: Kind, before: Deck, change: _Change) -> Deck:
    """Make the change and save the deck at `path`. `before` has cards only if its file has gone."""
    from game.cards.reading import read_deck  # here, so that launch need not wait for YAML
    from game.cards.writing import write_deck

    found = read_deck(before.path) if before.path.exists() else before
    untouched = found.digest == before.digest and (path == before.path or not path.exists())
    require(untouched, f"{path.name} has been changed by something else. Open it again")
    write_deck(path, change.title, kind, change.rating, change.made_to(found.cards), before.path)
    return read_deck(path)


@dataclass
class OpenDeck:
    """A deck being edited. A change shows once it is saved; if it cannot be, `failed` is told."""

    library: Library
    deck: Deck  # as it was last read or saved; for a copy, its original until then
    path: Path
    kind: Kind
    failed: Callable[[str], object]
    saving: bool = False
    copied: _Done = lambda: None  # called when a copy is saved for the first time

    @classmethod
    def of(cls, library: Library, deck: Deck, failed: Callable[[str], object]) -> "OpenDeck":
        """Open a deck, or a copy of it if saving would lose part of its file."""
        if deck.kind is None:
            raise Refused(f"{deck.path.name}: {deck.errors[0].message}")
        stem = deck.path.stem + COPY_MARK
        path = deck.path if deck.rewritable else library.spare_path(stem, ".yaml")
        return cls(library, deck, path, deck.kind, failed)

    @classmethod
    def new(
        cls, library: Library, kind: Kind, title: str, failed: Callable[[str], object]
    ) -> "OpenDeck":
        path = library.spare_path(f"our-{kind}", ".yaml")
        return cls(library, Deck(path, title, kind), path, kind, failed)

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.deck.cards

    @property
    def unsaved(self) -> bool:
        """Whether the deck has no file yet. A new one gets its file with its first card."""
        return self.deck.stamp is None

    def form(self, number: int | None) -> CardForm:
        """The card at that place, ready to be changed, or an empty one."""
        return CardForm.of(self.kind, None if number is None else self.cards[number])

    def put(self, number: int | None, card: Card, done: _Done) -> None:
        """Save a card in place of the one at `number` or, with no number, at the end."""
        at = len(self.cards) if number is None else number
        self._save(_Change(self.deck.title, self.deck.rating, at, at + 1, (card,)), done)

    def delete(self, number: int, done: _Done) -> None:
        self._save(_Change(self.deck.title, self.deck.rating, number, number + 1), done)

    def retitle(self, title: str) -> None:
        require(tidy(title), "A title needs at least one letter.")
        self._save(_Change(tidy(title), self.deck.rating))

    def rate(self, rating: Rating) -> None:
        self._save(_Change(self.deck.title, rating))

    def _save(self, change: _Change, done: _Done = lambda: None) -> None:
        require(not self.saving, "The last change is still being saved.")
        if self.unsaved and not change.cards:
            self.deck = replace(self.deck, title=change.title, rating=change.rating)
            return

        def saved(deck: Deck) -> None:
            if deck.path != self.deck.path:
                self.copied()
            self.deck = deck
            self.saving = False
            done()

        def failed(reason: str) -> None:
            self.saving = False
            self.failed(f"Not saved: {reason}.")

        cards = () if self.deck.path.exists() else self.cards
        before = replace(self.deck, cards=cards, problems=(), keys=())
        self.saving = True
        self.library.fetch(partial(_saved, self.path, self.kind, before, change), saved, failed)
