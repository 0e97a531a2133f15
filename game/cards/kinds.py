"""The three kinds of card, and the text lengths that fit the screen."""

from dataclasses import dataclass, field
from enum import StrEnum

BLANK = "___"
MOST_ANSWERS = 8
PHRASES_ON_A_CARD = 6

LONGEST_SENTENCE = 160
LONGEST_SUPER_MATCH = 40
LONGEST_ANSWER = 24
LONGEST_RETORT = 120
LONGEST_CATEGORY = 32
LONGEST_HALF = 20
LONGEST_PHRASE = 41  # two halves and a space


class Kind(StrEnum):
    """A kind of card. Each deck holds one kind, and names it by these values."""

    BLANKS = "blanks"
    SUPER_MATCH = "super-match"
    DOUBLETAKE = "doubletake"

    @property
    def noun(self) -> str:
        """The kind's name in a sentence, as in "a blank card"."""
        return {Kind.BLANKS: "blank", Kind.SUPER_MATCH: "Super Match"}.get(self, "DoubleTake")


SIDES = {Kind.BLANKS: ("pink", "yellow"), Kind.SUPER_MATCH: ("gold", "plain")}


@dataclass(frozen=True, slots=True)
class BlankCard:
    """A sentence with a blank, which everyone fills in."""

    text: str
    side: str | None = None
    answers: tuple[str, ...] = ()  # most likely first
    retort: str = ""  # what the presenter says when someone gives the last answer

    @property
    def offers_a_choice(self) -> bool:
        """Whether it has enough answers for Pick and for the panellists."""
        return len(self.answers) >= 2


@dataclass(frozen=True, slots=True)
class SuperMatchCard:
    """A short phrase with a blank, and the three answers that score."""

    text: str
    side: str | None
    answers: tuple[str, ...]  # worth 3, 2 and 1


@dataclass(frozen=True, slots=True)
class Phrase:
    """Something to mime: two halves, and what they make together."""

    black: str
    white: str
    answer: str


@dataclass(frozen=True, slots=True)
class DoubleTakeCard:
    """Six phrases to mime, under a category."""

    category: str
    phrases: tuple[Phrase, ...]
    # What finds the printed copy: its deck's title, and its place in that deck from 1.
    deck: str = field(default="", compare=False)
    number: int = field(default=0, compare=False)


Card = BlankCard | SuperMatchCard | DoubleTakeCard
