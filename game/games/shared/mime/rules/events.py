"""What a move brought about in a mime. Events are public: none carries a secret."""

from dataclasses import dataclass

from game.engine.events import CommonEvent


@dataclass(frozen=True)
class Cast:
    actors: tuple[int, ...]


@dataclass(frozen=True)
class Guessed:
    line: int


@dataclass(frozen=True)
class Claimed:
    seat: int
    line: int


@dataclass(frozen=True)
class Skipped:
    pass


@dataclass(frozen=True)
class HalfRight:
    pass


@dataclass(frozen=True)
class RuleCalled:
    pass


@dataclass(frozen=True)
class CallRuled:
    caller: int
    upheld: bool


@dataclass(frozen=True)
class RoundEnded:
    pass


@dataclass(frozen=True)
class Amended:
    pass


@dataclass(frozen=True)
class PointsWritten:
    actors: tuple[int, ...]
    guesses: tuple[tuple[int, tuple[int, ...]], ...]  # each guessed line, and who guessed it


MimeEvent = (
    CommonEvent | Cast | Guessed | Claimed | Skipped | HalfRight | RuleCalled | CallRuled
    | RoundEnded | Amended | PointsWritten
)  # fmt: skip
