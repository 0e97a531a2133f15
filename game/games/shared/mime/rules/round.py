"""Everything that is true of one mime, its secret card included."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from game.cards.kinds import PHRASES_ON_A_CARD, DoubleTakeCard


class Outcome(StrEnum):
    """What has come of one phrase. It is dropped when a rule is broken in acting it."""

    OPEN = "open"
    SKIPPED = "skipped"
    GUESSED = "guessed"
    DROPPED = "dropped"


class Step(Enum):
    """How far a mime has got."""

    BRIEFING = auto()
    ACTING = auto()
    RULING = auto()  # the table decides a broken-rule call
    CUT = auto()  # acting is over, and the card is still secret
    RECAP = auto()


def usual_take(people: int) -> int:
    """The worth of a correct guess. With three people it is 2, or all would score the same."""
    return 2 if people == 3 else 1


@dataclass(frozen=True)
class Line:
    """How one of the card's phrases stands."""

    outcome: Outcome = Outcome.OPEN
    takers: tuple[int, ...] = ()  # who guessed it, or who called the broken rule

    @property
    def live(self) -> bool:
        """Whether the phrase can still be acted."""
        return self.outcome in (Outcome.OPEN, Outcome.SKIPPED)


@dataclass(frozen=True)
class Round:
    """One card in play, with its own cast. Every game that has a mime keeps one as its stage."""

    card: DoubleTakeCard
    black: int  # the actor to whom the card suggests the black halves
    actors: tuple[int, ...]  # a lone actor mimes both halves
    audience: tuple[int, ...]
    guessers: tuple[int, ...]  # the audience or, in sudden death, the tied players
    take: int  # the worth of a correct guess
    step: Step = Step.BRIEFING
    lines: tuple[Line, ...] = (Line(),) * PHRASES_ON_A_CARD
    current: int = 0
    guessed: tuple[int, ...] = ()  # lines, in the order that they fell
    wrong_calls: tuple[int, ...] = ()  # the caller of each “Broken rule” that was overruled

    @property
    def white(self) -> int:
        """The actor to whom the card suggests the white halves."""
        return next((actor for actor in self.actors if actor != self.black), self.black)

    @property
    def points(self) -> dict[int, int]:
        """What the round has won so far for each actor and each of the audience."""
        points = dict.fromkeys((*self.actors, *self.audience), 0)
        for line in self.lines:
            if line.outcome is Outcome.GUESSED:
                for seat in self.actors:
                    points[seat] += 1
            for seat in line.takers:
                points[seat] += self.take if line.outcome is Outcome.GUESSED else 1
        for seat in self.wrong_calls:
            points[seat] -= 1
        return points

    @property
    def guesses(self) -> tuple[tuple[int, tuple[int, ...]], ...]:
        """Each guessed line, and who guessed it."""
        return tuple((line, self.lines[line].takers) for line in self.guessed)
