"""One of the user's decks, open for editing. Every change is checked, and then saved whole."""

import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from game.cards import checking, kinds
from game.cards.deck import Deck, Rating
from game.cards.kinds import BlankCard, Card, DoubleTakeCard, Kind, Phrase, SuperMatchCard
from game.cards.reading import read_deck
from game.cards.text import BadCard
from game.cards.writing import write_deck
from game.engine.names import tidy
from game.engine.refusal import Refused, require
from game.party.library import Library


class Field(NamedTuple):
    name: str
    longest: int
    help: str


_BLANK = "Type _ where the blank goes."
_ANSWERS = "From most to least likely. Pick and the computer panellists need at least two."
_PHRASE = "Two halves, as in rubber + duck. For a sound-alike, add the answer: toe + well = towel"
_FIELDS = {
    Kind.BLANKS: (
        Field("Sentence", kinds.LONGEST_SENTENCE, _BLANK),
        *(
            Field(f"Answer {n + 1}", kinds.LONGEST_ANSWER, _ANSWERS)
            for n in range(kinds.MOST_ANSWERS)
        ),
    ),
    Kind.SUPER_MATCH: (
        Field("Phrase", kinds.LONGEST_SUPER_MATCH, f"A word or two beside a blank. {_BLANK}"),
        *(Field(f"{gold} gold", kinds.LONGEST_ANSWER, "") for gold in (3, 2, 1)),
    ),
    Kind.DOUBLETAKE: (
        Field("Category", kinds.LONGEST_CATEGORY, "It should give no answer away."),
        *(Field(f"Phrase {n + 1}", 90, _PHRASE) for n in range(kinds.PHRASES_ON_A_CARD)),
    ),
}


@dataclass
class CardForm:
    """A card as it is being typed."""

    kind: Kind
    texts: list[str]
    side: str | None = None

    @property
    def fields(self) -> tuple[Field, ...]:
        return _FIELDS[self.kind]

    def card(self) -> Card:
        text, *rest = self.texts
        filled = [each for each in rest if each.strip()]
        try:
            if self.kind is Kind.DOUBLETAKE:
                return checking.doubletake_card(text, filled)
            check = checking.blank_card if self.kind is Kind.BLANKS else checking.super_match_card
            return check(text, self.side, filled)
        except BadCard as bad:
            raise Refused(f"Not saved: {bad}") from None

    def sketch(self) -> Card:
        """What there is so far, unchecked, for the preview."""
        text, *rest = self.texts
        if self.kind is Kind.DOUBLETAKE:
            return DoubleTakeCard(text, tuple(map(_sketched_phrase, rest)))
        text = re.sub("_+", kinds.BLANK, text)
        if self.kind is Kind.BLANKS:
            return BlankCard(text, self.side, tuple(filter(None, rest)))
        return SuperMatchCard(text, self.side, tuple(rest))


def _sketched_phrase(line: str) -> Phrase:
    halves, _, answer = line.partition("=")
    black, _, white = halves.partition("+")
    return Phrase(black, white, answer or f"{black} {white}")


@dataclass
class DeckDesk:
    library: Library
    path: Path
    title: str
    kind: Kind
    rating: Rating = "family"
    cards: tuple[Card, ...] = ()
    _on_disk: Deck | None = None  # None until there is a file

    @classmethod
    def of(cls, library: Library, deck: Deck) -> "DeckDesk":
        if deck.kind is None:
            raise Refused(deck.problems[0].message)
        return cls(library, deck.path, deck.title, deck.kind, deck.rating, deck.cards, deck)

    @classmethod
    def copy_of(cls, library: Library, deck: Deck) -> "DeckDesk":
        path = library.spare_path(f"{deck.path.stem} (copy)", ".yaml")
        return replace(cls.of(library, deck), path=path, _on_disk=None)

    @classmethod
    def new(cls, library: Library, kind: Kind, title: str) -> "DeckDesk":
        return cls(library, library.spare_path(f"our-{kind}", ".yaml"), title, kind)

    @property
    def unsaved(self) -> bool:
        """A new deck has no file until it has a card."""
        return self._on_disk is None and not self.cards

    def form(self, number: int | None) -> CardForm:
        """The card at that place, ready to be changed, or an empty one."""
        card = None if number is None else self.cards[number]
        side, texts = None, []
        if isinstance(card, DoubleTakeCard):
            texts = [card.category, *map(checking.phrase_line, card.phrases)]
        elif card:
            side, texts = card.side, [card.text, *card.answers]
        return CardForm(self.kind, texts + [""] * (len(_FIELDS[self.kind]) - len(texts)), side)

    def put(self, number: int | None, card: Card) -> None:
        at = len(self.cards) if number is None else number
        self._save(self.title, self.rating, (*self.cards[:at], card, *self.cards[at + 1 :]))

    def delete(self, number: int) -> None:
        self._save(self.title, self.rating, (*self.cards[:number], *self.cards[number + 1 :]))

    def retitle(self, title: str) -> None:
        require(tidy(title), "A title needs at least one letter.")
        self._save(tidy(title), self.rating, self.cards)

    def flip_rating(self) -> None:
        self._save(self.title, "cheeky" if self.rating == "family" else "family", self.cards)

    def _save(self, title: str, rating: Rating, new_cards: tuple[Card, ...]) -> None:
        found = read_deck(self.path) if self.path.exists() else None
        require(
            found is None or (found == self._on_disk and found.rewritable),
            f"Not saved: {self.path.name} has been changed by something else. Open it again.",
        )
        try:
            if new_cards or found:
                write_deck(self.path, title, self.kind, rating, new_cards)
                self._on_disk = self.library.read(self.path)
        except OSError as error:
            raise Refused(f"Not saved: {error.strerror or error}.") from None
        self.title, self.rating, self.cards = title, rating, new_cards
