"""Every deck that the game can deal from: finding them, taking in new ones, and dealing."""

import os
import random
import re
import threading
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace
from functools import cache, partial
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from game.cards.borrowing import Lender
from game.cards.dealing import Dealer, Pile
from game.cards.deck import LONGEST_TITLE, Deck, Problem, Rating, Stamp, card_key
from game.cards.folders import deck_files, stamp
from game.cards.kinds import BlankCard, Card, Kind
from game.cards.reworded import as_reworded
from game.cards.worker import Worker
from game.engine.refusal import Refused
from game.files import SHIPPED_DECKS, replace_file
from game.party.deck_jobs import TIME_LIMIT_SECONDS, DeckJobs
from game.party.seen_cards import SeenCards
from game.party.storage.disk import Disk

COPY_MARK = " (copy)"  # ends the name of the editor's copy of a file that it cannot rewrite

Done = Callable[[Deck], object]


def read_deck(path: Path) -> Deck:
    from game.cards import reading  # here, so that launch need not wait for YAML

    return reading.read_deck(path)


_read_shipped = cache(read_deck)  # they cannot change while the game runs


class Clash(NamedTuple):
    """A dropped deck that looks like a new version of one in the user's folder."""

    dropped: Deck
    earlier: Deck


class Library:
    """Every deck that has been found, and the dealing from them.

    Once the decks have first been read, no method but `finish` waits for a file.
    """

    def __init__(
        self, home: Path, folders: Sequence[Path], disk: Disk, tell: Callable[[str], None]
    ) -> None:
        self.own_folder = home / "decks"
        self._folders = [self.own_folder, *folders]
        self._uncopied: list[Path] = []  # dropped files that play where they are, for one evening
        self._reserved: set[Path] = set()  # names given to copies that may not be there yet
        self._jobs = DeckJobs()
        self._tell = tell
        self._rereading: dict[str, Stamp] = {}  # the files that `refresh` is having read
        self._seen = SeenCards(home / "seen-cards.log", disk, tell)
        self._lenders: dict[Rating, Lender] = {}
        self._read_dealer: Dealer | None = None
        self._reading_lock = threading.Lock()

    @property
    def ready(self) -> bool:
        """Whether the decks have been read. Until then, whoever wants them waits."""
        return self._read_dealer is not None

    def stock(self, read_own: Callable[[Path], Deck] = read_deck) -> Dealer:
        """Read every deck, unless that has been done. Safe on any thread."""
        with self._reading_lock:
            if self._read_dealer is None:
                dealer = Dealer(as_reworded(self._seen.earlier))
                for path in deck_files([SHIPPED_DECKS, *self._folders]):
                    own = path.parent != SHIPPED_DECKS
                    dealer.shelve(_name(path), read_own(path) if own else _read_shipped(path), own)
                self._read_dealer = dealer
            return self._read_dealer

    def stock_behind_the_lobby(self) -> None:
        """Like `stock`, but the host's decks are read by a process that then ends.

        Detecting their encoding takes 35 MB, which this process could never give back.
        """
        with closing(Worker()) as worker:
            self.stock(partial(worker.call, TIME_LIMIT_SECONDS, read_deck))

    @property
    def _dealer(self) -> Dealer:
        return self.stock()

    @property
    def decks(self) -> dict[str, Deck]:
        """Every deck, under the name that the preferences know it by."""
        return self._dealer.decks

    @property
    def own_decks(self) -> list[Deck]:
        return [deck for deck in self.decks.values() if deck.path.parent != SHIPPED_DECKS]

    @property
    def problems(self) -> list[Problem]:
        return [problem for deck in self.decks.values() for problem in deck.problems]

    @property
    def busy(self) -> bool:
        return self._jobs.busy

    def count(self, pile: Pile) -> tuple[int, int]:
        """How many of the pile's cards are unseen, and how many it has."""
        return self._dealer.count(pile)

    def own_unseen(self, pile: Pile) -> int:
        """How many of the host's own cards the pile has yet to deal for the first time."""
        return self._dealer.own_unseen(pile)

    def poll(self) -> None:
        """Take in what has been read or saved, and call whoever asked for it. Once a frame."""
        self._jobs.poll()

    def finish(self) -> None:
        """Wait until nothing is being read or saved."""
        self._jobs.finish()

    def refresh(self) -> None:
        """Have the user's files read again, if they have changed."""
        if self.ready:
            self._jobs.on_thread(partial(_stamps, self._folders, [*self._uncopied]), self._catch_up)

    def fetch(self, job: Callable[[], Deck], done: Done, failed: Callable[[str], object]) -> None:
        """Run a job that reads or saves a deck in the background, and deal from the result."""

        def shelve(deck: Deck) -> None:
            self._shelve(deck)
            done(deck)

        self._jobs.in_worker(job, shelve, failed)

    def drop(self, path: Path, done: Done, ask: Callable[[Clash], object]) -> None:
        """Copy a dropped file into the user's folder, or `ask` first if it clashes with one there.

        A file that is no deck goes straight to `done`, which can say what is wrong with it.
        """

        def place(deck: Deck) -> None:
            if deck.kind is None:
                done(deck)
            elif _name(path) in self.decks or path.parent in self._folders:
                self._shelve(deck)
                done(deck)
            elif not (earlier := self._earlier_versions(deck)):
                self.keep(deck, done)
            elif earlier[0].digest == deck.digest:
                done(earlier[0])
            else:
                ask(Clash(deck, earlier[0]))

        self.refresh()
        # By this job's turn, whatever the refresh has found is ahead in the queue.
        self._jobs.on_thread(lambda: None, lambda _: self._read_later(path, place))

    def keep(self, dropped: Deck, done: Done, in_place_of: Deck | None = None) -> None:
        """Copy a dropped deck into the user's folder, as a new deck or in place of an old one."""
        old = in_place_of.path if in_place_of else None
        source = dropped.path
        if old and old.suffix.lower() == source.suffix.lower():
            copy = old
        else:
            copy = self.spare_path(source.stem, source.suffix)

        def copied(deck: Deck) -> None:
            self._reserved.discard(copy)
            if old and old != copy:
                self._dealer.remove(_name(old))
            done(deck)

        def not_copied(reason: str) -> None:
            self._uncopied.append(source)
            self._shelve(dropped)
            self._tell(f"{source.name} is here for this evening only: {reason}.")

        self._reserved.add(copy)
        self.fetch(partial(_copy, source, copy, old), copied, not_copied)

    def decks_off_after_drop(self, dropped: Deck, decks_off: Sequence[str]) -> tuple[str, ...]:
        """The decks to leave out now: not the dropped one, but any edited copy of its old self."""
        copies = (
            name
            for name, deck in self.decks.items()
            if deck.path.parent == self.own_folder
            and deck.path.stem.startswith(dropped.path.stem + COPY_MARK)
        )
        return tuple(sorted({*decks_off, *copies} - {_name(dropped.path)}))

    def save_deck(
        self,
        title: str,
        cards: Sequence[BlankCard],
        done: Done,
        failed: Callable[[str], object],
        rating: Rating = "family",
    ) -> None:
        """Keep cards that have been played as a new deck of the host's. They count as seen."""
        title = title[:LONGEST_TITLE]
        # The prefix keeps clear of the names that Windows reserves, such as CON.
        path = self.spare_path("-".join(["our", *re.findall(r"\w+", title.lower())]), ".yaml")
        self._reserved.add(path)
        for key in map(card_key, cards):
            self._dealer.see(key)
            self._seen.add(key)
        self.fetch(partial(_write_new, path, title, rating, tuple(cards)), done, failed)

    def spare_path(self, stem: str, suffix: str) -> Path:
        """A name for a new file in the user's folder, numbered if the plain one is taken."""
        stems = chain([stem], (f"{stem} {number}" for number in count(2)))
        paths = (self.own_folder / f"{each}{suffix}" for each in stems)
        return next(p for p in paths if not os.path.lexists(p) and p not in self._reserved)

    def peek(self, pile: Pile, chance: random.Random) -> Card | None:
        return self._dealer.peek(pile, chance)

    def deal(self, pile: Pile, chance: random.Random) -> Card:
        """The pile's next card, which now counts as seen. A blank card always has answers."""
        # A continued game may find its decks gone, and any card beats a dead end.
        anything = replace(pile, side=None, decks_off=())
        dealt = self._dealer.deal(pile, chance) or self._dealer.deal(anything, chance)
        if dealt is None:
            raise Refused(f"There are no {pile.kind} cards to deal.")
        key, card = dealt
        self._seen.add(key)
        if isinstance(card, BlankCard):
            return self.with_answers(card, chance, pile.little_ones)
        return card

    def with_answers(
        self, card: BlankCard, chance: random.Random, little_ones: bool = False
    ) -> BlankCard:
        """The card, with answers borrowed from the box if it has too few to offer a choice."""
        if card.offers_a_choice:
            return card
        rating: Rating = "little" if little_ones else "family"
        if rating not in self._lenders:
            box = [deck for deck in self.decks.values() if deck.path.parent == SHIPPED_DECKS]
            cards = (each for deck in box if deck.rating == rating for each in deck.cards)
            self._lenders[rating] = Lender(each for each in cards if isinstance(each, BlankCard))
        return self._lenders[rating].with_answers(card, chance)

    def close(self) -> None:
        self._jobs.close()
        self._seen.close()

    def _shelve(self, deck: Deck) -> None:
        self._dealer.shelve(_name(deck.path), deck, own=deck.path.parent != SHIPPED_DECKS)

    def _read_later(self, path: Path, done: Done) -> None:
        def failed(reason: str) -> None:
            done(Deck(path, path.stem, None, problems=(Problem(path, 1, reason),)))

        self._jobs.in_worker(partial(read_deck, path), done, failed)

    def _catch_up(self, files: dict[str, tuple[Path, Stamp]]) -> None:
        """Bring the decks into line with the user's files as they now are."""

        def arrived(name: str, deck: Deck) -> None:
            self._rereading.pop(name, None)
            self._shelve(deck)

        for name, deck in [*self.decks.items()]:
            if name not in files and deck.path.parent != SHIPPED_DECKS:
                self._dealer.remove(name)
        for name, (path, now) in files.items():
            is_unchanged = name in self.decks and self.decks[name].stamp == now
            if not is_unchanged and (name, now) not in self._rereading.items():
                self._rereading[name] = now
                self._read_later(path, partial(arrived, name))

    def _earlier_versions(self, dropped: Deck) -> list[Deck]:
        """The decks in the user's folder that may be this one, the likeliest first."""

        def likeness(deck: Deck) -> tuple[bool, ...]:
            same_kind = deck.kind is dropped.kind
            return (
                deck.digest == dropped.digest,
                deck.path.name.casefold() == dropped.path.name.casefold(),
                same_kind and _plain_stem(deck.path) == _plain_stem(dropped.path),
                same_kind and deck.title == dropped.title,
            )

        own = [deck for deck in self.decks.values() if deck.path.parent == self.own_folder]
        return sorted((deck for deck in own if any(likeness(deck))), key=likeness, reverse=True)


def _name(path: Path) -> str:
    """The name that the preferences know a deck by."""
    # An executable unpacks its own decks somewhere new each time.
    return f"box/{path.name}" if path.parent == SHIPPED_DECKS else os.path.realpath(path)


def _plain_stem(path: Path) -> str:
    """A file's stem, without the number that a browser gives a second download."""
    return re.sub(r" ?\(\d+\)$", "", path.stem).casefold()


def _stamps(folders: list[Path], uncopied: list[Path]) -> dict[str, tuple[Path, Stamp]]:
    """Each of the user's deck files by name, with the stamp that tells if it has changed."""
    paths = [*filter(stamp, uncopied), *deck_files(folders)]
    return {_name(path): (path, stamp(path)) for path in paths}


def _copy(source: Path, copy: Path, old: Path | None) -> Deck:
    replace_file(Path(os.path.realpath(copy)), source.read_bytes(), source)
    if old and old != copy:
        old.unlink(missing_ok=True)
    return read_deck(copy)


def _write_new(path: Path, title: str, rating: Rating, cards: Sequence[BlankCard]) -> Deck:
    from game.cards.writing import write_deck  # here, so that launch need not wait for YAML

    write_deck(path, title, Kind.BLANKS, rating, cards)
    return read_deck(path)
