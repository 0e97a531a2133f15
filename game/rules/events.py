"""What a move brought about. Events are public: none carries a secret."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Dealt:
    pass


@dataclass(frozen=True)
class ClockStarted:
    seconds: int | None


@dataclass(frozen=True)
class Locked:
    seat: int


@dataclass(frozen=True)
class AllLocked:
    pass


@dataclass(frozen=True)
class Revealed:
    pass


@dataclass(frozen=True)
class VerdictChanged:
    match: bool


@dataclass(frozen=True)
class CountersWon:
    turn: int
    matched: tuple[int, ...]
    winners: tuple[int, ...]  # one entry for each red counter


@dataclass(frozen=True)
class BoardsCleared:
    red: tuple[tuple[int, int], ...]  # each seat, and what it held


@dataclass(frozen=True)
class GoldWon:
    seat: int
    gold: int


@dataclass(frozen=True)
class GoldForfeited:
    seat: int
    gold: int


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
class PointsWritten:
    actors: tuple[int, ...]
    guesses: tuple[tuple[int, tuple[int, ...]], ...]  # each guessed line, and who guessed it


@dataclass(frozen=True)
class PlayerLeft:
    seat: int


@dataclass(frozen=True)
class GameWon:
    winners: tuple[int, ...]


Event = (
    Dealt | ClockStarted | Locked | AllLocked | Revealed | VerdictChanged | CountersWon
    | BoardsCleared | GoldWon | GoldForfeited | Cast | Guessed | Claimed | Skipped | HalfRight
    | RuleCalled | CallRuled | RoundEnded | PointsWritten | PlayerLeft | GameWon
)  # fmt: skip
