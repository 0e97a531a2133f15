"""What a move can bring about in any game. Events are public: none carries a secret."""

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
class PlayerLeft:
    seat: int


@dataclass(frozen=True)
class GameWon:
    winners: tuple[int, ...]


@dataclass(frozen=True)
class PlayerJoined:
    seat: int


@dataclass(frozen=True)
class SatOut:
    seat: int


@dataclass(frozen=True)
class CameBack:
    seat: int


CommonEvent = (
    Dealt | ClockStarted | Locked | AllLocked | Revealed | PlayerLeft | GameWon | PlayerJoined
    | SatOut | CameBack
)  # fmt: skip
