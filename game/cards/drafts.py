"""What a reader hands to the checks: cards as they were typed, and a report of problems."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from game.cards.deck import MOST_CARDS, Problem
from game.cards.kinds import Kind

TOO_MANY_CARDS = f"there are more than {MOST_CARDS:,} cards; split the deck into several files"


class Typed(NamedTuple):
    """A piece of text as the file has it, and its line."""

    text: str
    line: int


class TypedHalves(NamedTuple):
    black: str
    white: str
    answer: str
    line: int


@dataclass(slots=True)
class CardDraft:
    """A part that the reader has already complained about is None, and is not checked again."""

    line: int
    text: Typed | None = None  # or the category
    side: Typed | None = None
    answers: list[Typed] | None = None
    phrases: list[Typed | TypedHalves] | None = None
    spoiled: bool = False  # skip the card even if its other parts are good


@dataclass(slots=True)
class DeckDraft:
    kind: Kind
    cards: list[CardDraft]
    title: Typed | None = None
    rating: Typed | None = None


class Refusal(Exception):
    """Nothing in the file can be used."""

    def __init__(self, message: str, line: int = 1) -> None:
        super().__init__(message)
        self.line = line


@dataclass(slots=True)
class Report:
    path: Path
    problems: list[Problem] = field(default_factory=list)
    errors: int = 0
    has_extras: bool = False  # comments, spare columns and the like, which no card holds

    def error(self, line: int, message: str) -> None:
        self.errors += 1
        self.problems.append(Problem(self.path, line, message))

    def warn(self, line: int, message: str) -> None:
        self.problems.append(Problem(self.path, line, message, warning=True))

    def in_order(self) -> tuple[Problem, ...]:
        """By line, and each once: a category that heads two cards is checked for both."""
        return tuple(sorted(dict.fromkeys(self.problems), key=lambda problem: problem.line))
