"""Dealing without repeats: unseen cards first, then those seen longest ago."""

import random
from collections.abc import Iterable
from dataclasses import dataclass

from game.cards.deck import Deck, Rating, card_key
from game.cards.kinds import BlankCard, Card, DoubleTakeCard, Kind


@dataclass(frozen=True)
class Pile:
    """Which cards a game may be dealt."""

    kind: Kind
    side: str | None = None  # None is both
    cheeky: bool = False
    with_answers: bool = False
    decks_off: tuple[str, ...] = ()
    little_ones: bool = False  # their decks alone, which are otherwise left out

    @property
    def cards(self) -> str:
        """What it holds, in words."""
        with_answers = self.with_answers and self.kind is Kind.BLANKS
        return f"{self.kind.noun} cards{' with answers' * with_answers}"

    def takes_from(self, name: str, deck: Deck) -> bool:
        return deck.kind is self.kind and self.allows(deck.rating) and name not in self.decks_off

    def allows(self, rating: Rating) -> bool:
        if self.little_ones:
            return rating == "little"
        return rating == "family" or (rating == "cheeky" and self.cheeky)

    def holds(self, card: Card) -> bool:
        if isinstance(card, DoubleTakeCard):
            return True
        if self.with_answers and isinstance(card, BlankCard) and not card.offers_a_choice:
            return False
        return self.side is None or card.side in (None, self.side)


class Dealer:
    def __init__(self, seen: Iterable[str]) -> None:
        self.decks: dict[str, Deck] = {}
        self._keys: dict[str, tuple[str, ...]] = {}
        self._piles: dict[Pile, dict[str, Card]] = {}
        self._seen: dict[str, None] = {}  # oldest first
        for key in seen:
            self._see(key)

    def shelve(self, name: str, deck: Deck) -> None:
        """Add a deck, or replace the one of that name."""
        self.decks[name] = deck
        self._keys[name] = deck.keys or tuple(map(card_key, deck.cards))
        self._piles.clear()

    def remove(self, name: str) -> None:
        self.decks.pop(name, None)
        self._keys.pop(name, None)
        self._piles.clear()

    def count(self, pile: Pile) -> tuple[int, int]:
        """How many of the pile's cards are unseen, and how many it has."""
        cards = self._cards(pile)
        return len(cards) - len(cards.keys() & self._seen.keys()), len(cards)

    def deal(self, pile: Pile, chance: random.Random) -> tuple[str, Card] | None:
        """The next card and its key, which now counts as seen; None if the pile is empty."""
        cards = self._cards(pile)
        if not cards:
            return None
        unseen = [key for key in cards if key not in self._seen]
        key = chance.choice(unseen) if unseen else next(key for key in self._seen if key in cards)
        self._see(key)
        return key, cards[key]

    def _see(self, key: str) -> None:
        self._seen.pop(key, None)
        self._seen[key] = None

    def _cards(self, pile: Pile) -> dict[str, Card]:
        if pile not in self._piles:
            self._piles[pile] = {
                key: card
                for name, deck in self.decks.items()
                if pile.takes_from(name, deck)
                for key, card in zip(self._keys[name], deck.cards, strict=True)
                if pile.holds(card)
            }
        return self._piles[pile]
