"""Dealing without repeats: the host's own cards early, then the unseen, then the longest unseen."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.cards.deck import Deck, Rating, card_key
from game.cards.kinds import BlankCard, Card, DoubleTakeCard, Kind
from game.cards.placeholders import is_about_star


@dataclass(frozen=True)
class Pile:
    """Which cards a game may be dealt."""

    kind: Kind
    side: str | None = None  # None is both
    cheeky: bool = False
    decks_off: tuple[str, ...] = ()
    little_ones: bool = False  # their decks alone, which are otherwise left out
    about_star: bool = False  # of the box's family cards, only those that name the Star
    own_only: bool = False  # nothing from the box, unless the host has no cards of this kind

    @property
    def cards(self) -> str:
        """What the pile holds, in words."""
        return f"{self.kind.noun} cards"

    def takes_from(self, name: str, deck: Deck) -> bool:
        return deck.kind is self.kind and self.allows(deck.rating) and name not in self.decks_off

    def allows(self, rating: Rating) -> bool:
        if self.little_ones:
            return rating == "little"
        return rating == "family" or (rating == "cheeky" and self.cheeky)

    def holds(self, card: Card) -> bool:
        """Whether the card is on the side that was asked for."""
        if self.side is None or isinstance(card, DoubleTakeCard):
            return True
        return card.side in (None, self.side)


class _Shelved(NamedTuple):
    """A deck, and whose it is."""

    deck: Deck
    own: bool  # the host's, and not from the box

    def by_key(self) -> Iterator[tuple[str, Card]]:
        return zip(self.deck.keys or map(card_key, self.deck.cards), self.deck.cards, strict=True)


class _Stock(NamedTuple):
    """A pile's cards, by their keys."""

    usual: dict[str, Card]
    own: dict[str, Card]  # of either side, since an unseen one is dealt whatever was asked for


class Dealer:
    """Holds the decks and the keys of the cards that have been seen, and picks the next card."""

    def __init__(self, seen: Iterable[str]) -> None:
        self.decks: dict[str, Deck] = {}
        self._own_names: set[str] = set()
        self._stocks: dict[Pile, _Stock] = {}
        self._waiting: dict[Pile, list[str]] = {}  # the keys of each pile's own unseen cards
        self._last_was_own: dict[Kind, bool] = {}
        self._peeked: dict[Pile, str] = {}
        self._seen: dict[str, None] = {}  # oldest first
        for key in seen:
            self.see(key)

    def shelve(self, name: str, deck: Deck, own: bool = False) -> None:
        """Add a deck, or replace the one of that name. `own` is the host's, not the box's."""
        self.decks[name] = deck
        if own:
            self._own_names.add(name)
        self._forget_piles()

    def remove(self, name: str) -> None:
        self.decks.pop(name, None)
        self._own_names.discard(name)
        self._forget_piles()

    def count(self, pile: Pile) -> tuple[int, int]:
        """How many of the pile's cards are unseen, and how many it has."""
        usual = self._stock(pile).usual
        other_side = sum(key not in usual for key in self._own_unseen(pile))
        total = len(usual) + other_side
        return total - len(usual.keys() & self._seen.keys()), total

    def own_unseen(self, pile: Pile) -> int:
        """How many of the host's own cards are waiting to be dealt for the first time."""
        return len(self._own_unseen(pile))

    def peek(self, pile: Pile, chance: random.Random) -> Card | None:
        """The card that this pile will deal next, unless the decks change. It stays unseen."""
        key = self._choose(pile, chance)
        if key is None:
            return None
        self._peeked[pile] = key
        usual, own = self._stock(pile)
        return own.get(key) or usual[key]

    def deal(self, pile: Pile, chance: random.Random) -> tuple[str, Card] | None:
        """The next card and its key, which now counts as seen; None if the pile is empty."""
        key = self._choose(pile, chance)
        if key is None:
            return None
        usual, own = self._stock(pile)
        self._last_was_own[pile.kind] = key in own
        self._peeked.pop(pile, None)
        self.see(key)
        return key, own.get(key) or usual[key]

    def _choose(self, pile: Pile, chance: random.Random) -> str | None:
        """The key of the card that is due. The host's unseen cards take turns with the box's."""
        usual, own = self._stock(pile)
        waiting = self._own_unseen(pile)
        unseen = [key for key in usual if key not in self._seen]
        if waiting and not (unseen and self._last_was_own.get(pile.kind)):
            about_star = [key for key in waiting if pile.about_star and _is_about_star(own[key])]
            due = about_star or waiting
        elif unseen:
            due = unseen
        else:
            return next((key for key in self._seen if key in usual), None)
        peeked = self._peeked.get(pile)
        return peeked if peeked in due else chance.choice(due)

    def see(self, key: str) -> None:
        """Count a card as the one that was seen most recently."""
        self._seen.pop(key, None)
        self._seen[key] = None
        self._waiting.clear()

    def _forget_piles(self) -> None:
        self._stocks.clear()
        self._waiting.clear()

    def _own_unseen(self, pile: Pile) -> list[str]:
        if pile not in self._waiting:
            self._waiting[pile] = [key for key in self._stock(pile).own if key not in self._seen]
        return self._waiting[pile]

    def _stock(self, pile: Pile) -> _Stock:
        if pile not in self._stocks:
            self._stocks[pile] = self._gather(pile)
        return self._stocks[pile]

    def _gather(self, pile: Pile) -> _Stock:
        shelf = [
            _Shelved(deck, name in self._own_names)
            for name, deck in self.decks.items()
            if pile.takes_from(name, deck)
        ]
        own = {key: card for each in shelf if each.own for key, card in each.by_key()}
        if pile.own_only and own:
            return _Stock(own, own)
        usual = {
            key: card
            for each in shelf
            for key, card in each.by_key()
            if pile.holds(card) and (not pile.about_star or _suits_a_spot(card, each))
        }
        if pile.about_star and not any(map(_is_about_star, usual.values())):
            return self._gather(replace(pile, about_star=False))
        return _Stock(usual, own)


def _is_about_star(card: Card) -> bool:
    return isinstance(card, BlankCard) and is_about_star(card.text)


def _suits_a_spot(card: Card, source: _Shelved) -> bool:
    """Cheeky cards name nobody, and the host's own need not."""
    return source.own or source.deck.rating == "cheeky" or _is_about_star(card)
