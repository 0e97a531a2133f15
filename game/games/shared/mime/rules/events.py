"""What a move brought about in a mime. Events are public: none carries a secret."""

from dataclasses import dataclass

from game.engine.events import CommonEvent


@dataclass(frozen=True)
class Cast:
    """The actors for a mime have been chosen."""

    actors: tuple[int, ...]


@dataclass(frozen=True)
class Guessed:
    """The actors have called “Correct”."""

    line: int


@dataclass(frozen=True)
class Claimed:
    """A guesser has been named for a phrase."""

    seat: int
    line: int


@dataclass(frozen=True)
class Skipped:
    """The actors have left a phrase for later."""


@dataclass(frozen=True)
class HalfRight:
    """The actors have called “Half”."""


@dataclass(frozen=True)
class RuleCalled:
    """Someone has called “Broken rule”, and the clock has stopped."""


@dataclass(frozen=True)
class CallRuled:
    """The table has decided a “Broken rule” call."""

    caller: int
    upheld: bool


@dataclass(frozen=True)
class RoundEnded:
    """The acting is over."""


@dataclass(frozen=True)
class Amended:
    """Something has been put right in the recap."""


@dataclass(frozen=True)
class PointsWritten:
    """A mime's points have been added to the scores."""

    actors: tuple[int, ...]
    guesses: tuple[tuple[int, tuple[int, ...]], ...]  # each guessed line, and who guessed it


MimeEvent = (
    CommonEvent | Cast | Guessed | Claimed | Skipped | HalfRight | RuleCalled | CallRuled
    | RoundEnded | Amended | PointsWritten
)  # fmt: skip
