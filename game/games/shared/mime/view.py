"""What the room may see of a mime."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from game.cards.kinds import Phrase
from game.games.shared.mime.rules.round import Line, Outcome, Step


class Source(Enum):
    """Where the actors read their card just now."""

    OWN_PHONE = auto()
    PASSED_PHONE = auto()
    PEEK = auto()  # until someone lends a phone
    BACKS = auto()
    PRINTED = auto()


@dataclass(frozen=True)
class MimeView:
    """A mime as the TV may draw it.

    It never says who has which half, and holds a phrase only once the room has been shown it.
    """

    step: Step
    category: str
    number: int  # of the card, in its deck
    actors: tuple[int, ...]
    performers: tuple[str, ...]  # the actors' names
    audience: tuple[int, ...]
    guessers: tuple[int, ...]
    claimants: tuple[int, ...]  # the guessers who can claim a guess on a device of their own
    source: Source
    seen: bool  # the actors have read the card
    missing_phone: str  # one that the actors could wake to see it, in words
    lines: tuple[Line, ...]
    current: int  # the line that is being acted
    phrases: Mapping[int, Phrase]  # by line
    won: Mapping[int, int]  # this mime's points so far
    tie_break: Mapping[int, str]  # what these desks show in place of points

    @property
    def guessed(self) -> int:
        return sum(line.outcome is Outcome.GUESSED for line in self.lines)
