"""Every deck on the shelf, and the record of which cards have been seen."""

import random
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import count
from pathlib import Path

from game.cards.dealing import Dealer, Pile
from game.cards.deck import Deck
from game.cards.kinds import Card
from game.cards.reading import deck_files, read_deck
from game.engine.refusal import Refused
from game.files import SHIPPED_DECKS, replace_file
from game.party.storage.disk import Disk, too_new
from game.party.storage.journal import Journal, TooNew
from game.party.storage.records import from_record

SEEN_VERSION = 1


class Library:
    def __init__(
        self, home: Path, folders: Sequence[Path], disk: Disk, tell: Callable[[str], None]
    ) -> None:
        self.own_folder = home / "decks"
        self._folders = [SHIPPED_DECKS, self.own_folder, *folders]
        self._seen: list[str] = []
        self._journal = _open_seen(home / "seen-cards.log", disk, self._seen, tell)

    @cached_property
    def _dealer(self) -> Dealer:
        """The decks are read when they are first wanted, which is after the first frame."""
        dealer = Dealer(self._seen)
        for path in deck_files(self._folders):
            dealer.shelve(_name(path), read_deck(path))
        return dealer

    @property
    def decks(self) -> dict[str, Deck]:
        """By the name that preferences know each as."""
        return self._dealer.decks

    @property
    def own_decks(self) -> list[Deck]:
        return [deck for deck in self.decks.values() if deck.path.parent != SHIPPED_DECKS]

    def count(self, pile: Pile) -> tuple[int, int]:
        """How many of the pile's cards are unseen, and how many it has."""
        return self._dealer.count(pile)

    def read(self, path: Path) -> Deck:
        """Shelve a file, or read it afresh."""
        deck = read_deck(path)
        self._dealer.shelve(_name(path), deck)
        return deck

    def adopt(self, path: Path) -> Deck:
        """Shelve a file from elsewhere. One without mistakes is copied in for next time."""
        deck = read_deck(path)
        if deck.kind is None:
            return deck
        if deck.errors or path.parent in (self.own_folder, SHIPPED_DECKS):
            return self.read(path)  # the user will want to mend it where it is
        try:
            data = path.read_bytes()
            copy = self.own_folder / path.name
            if not (copy.is_file() and copy.read_bytes() == data):
                copy = self.spare_path(path.stem, path.suffix)
                replace_file(copy, data)
        except OSError:
            copy = path
        return self.read(copy)

    def spare_path(self, stem: str, suffix: str) -> Path:
        paths = (self.own_folder / f"{stem}{f' {n}' if n > 1 else ''}{suffix}" for n in count(1))
        return next(path for path in paths if not path.exists())

    def deal(self, pile: Pile, chance: random.Random) -> Card:
        # A continued game may find its decks gone, and any card beats a dead end.
        anything = replace(pile, side=None, decks_off=())
        dealt = self._dealer.deal(pile, chance) or self._dealer.deal(anything, chance)
        if dealt is None:
            raise Refused(f"There are no {pile.kind} cards to deal.")
        key, card = dealt
        if self._journal:
            self._journal.append(key)
        return card

    def close(self) -> None:
        if self._journal:
            self._journal.close()


def _name(path: Path) -> str:
    # An executable unpacks its own decks somewhere new each time.
    return f"box/{path.name}" if path.parent == SHIPPED_DECKS else str(path.resolve())


def _open_seen(
    path: Path, disk: Disk, seen: list[str], tell: Callable[[str], None]
) -> Journal | None:
    journal = Journal(path, "telly-night-seen-cards", SEEN_VERSION, disk, alone=False)
    try:
        if path.exists() and (notice := journal.read(lambda k: seen.append(from_record(str, k)))):
            tell(notice)
    except TooNew:
        tell(too_new(path))
        journal.close()
        return None
    except OSError as error:
        tell(f"{path.name} cannot be read: {error.strerror}.")
    return journal
