"""A card as it is being typed, one line at a time."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from game.cards import checking, kinds
from game.cards.kinds import BlankCard, Card, DoubleTakeCard, Kind
from game.cards.placeholders import filled


class Slot(NamedTuple):
    """One box of the form."""

    name: str
    longest: int
    help: str


_BLANK_HELP = "Type _ where the blank goes."
_SENTENCE_HELP = f"This is all that a card needs. {_BLANK_HELP}"
_ANSWERS_HELP = "If you like: answers to pick from, the likeliest first."
_GOLD_HELP = "The answer that most people would give is worth the most."
_PHRASE_HELP = (
    "Two halves, as in rubber + duck. For a sound-alike, add the answer: toe + well = towel"
)
_LONGEST_PHRASE_LINE = 90  # letters: two halves, the answer, and the signs between them
_SLOTS = {
    Kind.BLANKS: (
        Slot("Sentence", kinds.LONGEST_SENTENCE, _SENTENCE_HELP),
        *(
            Slot(f"Answer {n + 1}", kinds.LONGEST_ANSWER, _ANSWERS_HELP)
            for n in range(kinds.MOST_ANSWERS)
        ),
    ),
    Kind.SUPER_MATCH: (
        Slot("Phrase", kinds.LONGEST_SUPER_MATCH, f"A word or two beside a blank. {_BLANK_HELP}"),
        *(Slot(f"{gold} gold", kinds.LONGEST_ANSWER, _GOLD_HELP) for gold in (3, 2, 1)),
    ),
    Kind.DOUBLETAKE: (
        Slot("Category", kinds.LONGEST_CATEGORY, "It should give no answer away."),
        *(
            Slot(f"Phrase {n + 1}", _LONGEST_PHRASE_LINE, _PHRASE_HELP)
            for n in range(kinds.PHRASES_ON_A_CARD)
        ),
    ),
}
RETORT = Slot(
    "Retort", kinds.LONGEST_RETORT, "If you like: the presenter’s reply to the last answer."
)


def readable(text: str) -> str:
    """Typed text as the editor shows it, with its blank and its names spelt out."""
    return filled(re.sub("_+", kinds.BLANK, text), "[The Star]", "[Someone else]")


@dataclass
class CardForm:
    """The text in each box of the editor's form for one card."""

    kind: Kind
    texts: list[str]
    side: str | None = None
    retort: str = ""  # only a blank card has one

    @classmethod
    def of(cls, kind: Kind, card: Card | None) -> "CardForm":
        side = None
        texts = []
        if isinstance(card, DoubleTakeCard):
            texts = [card.category, *map(checking.phrase_line, card.phrases)]
        elif card:
            side = card.side
            texts = [card.text, *card.answers]
        retort = card.retort if isinstance(card, BlankCard) else ""
        return cls(kind, texts + [""] * (len(_SLOTS[kind]) - len(texts)), side, retort)

    @property
    def slots(self) -> tuple[Slot, ...]:
        return _SLOTS[self.kind]

    @property
    def heading(self) -> str:
        """The first line so far, as the card would show it."""
        return readable(self.texts[0])

    def card(self) -> Card:
        """The finished card. Raises `BadCard` if it is not playable."""
        text, *rest = self.texts
        return checking.typed_card(self.kind, text, self.side, rest, self.retort)
