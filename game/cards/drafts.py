"""What a reader hands to the checks: cards as they were typed, and a report of problems."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from game.cards.deck import MOST_CARDS, Problem
from game.cards.kinds import Kind
from game.cards.text import BadCard, split_answers

TOO_MANY_CARDS = f"there are more than {MOST_CARDS:,} cards; split the deck into several files"


class Typed(NamedTuple):
    """A piece of text as the file has it, and its line."""

    text: str = ""
    line: int = 1
    flaw: str | None = None  # why the reader could not make it out
    halves: tuple[str, ...] = ()  # black, white and answer, where a phrase is not one line

    def listed(self) -> list["Typed"]:
        """The answers in it, when they were typed in one go."""
        if self.flaw:
            return [self]
        try:
            return [Typed(answer, self.line) for answer in split_answers(self.text)]
        except BadCard as bad:
            return [self._replace(flaw=str(bad))]


class CardDraft(NamedTuple):
    """A card as the file has it, before it is checked."""

    line: int
    text: Typed  # or the category
    parts: list[Typed]  # its answers or its phrases
    side: Typed = Typed()
    retort: Typed = Typed()
    spoiled: bool = False  # skip the card even if all of these are good


class DeckDraft(NamedTuple):
    """A deck as the file has it, before it is checked."""

    kind: Kind
    cards: list[CardDraft | None]  # None holds the place of one that has been complained about
    title: Typed
    rating: Typed


class Refusal(Exception):
    """Nothing in the file can be used."""

    def __init__(self, message: str, line: int = 1) -> None:
        super().__init__(message)
        self.line = line


@dataclass(slots=True)
class Report:
    """What a reader has found wrong with a file so far."""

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
        """The problems by line, each once: a category that heads two cards is checked for both."""
        return tuple(sorted(dict.fromkeys(self.problems), key=lambda problem: problem.line))
