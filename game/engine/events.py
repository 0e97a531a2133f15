"""What a move can bring about in any game. Events are public: none carries a secret."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Dealt:
    """A card has been put in play."""


@dataclass(frozen=True)
class ClockStarted:
    seconds: int | None


@dataclass(frozen=True)
class Locked:
    """A player has given their secret answer."""

    seat: int


@dataclass(frozen=True)
class AllLocked:
    """The last secret answer is in."""


@dataclass(frozen=True)
class Revealed:
    """The secrets of the card in play may now be shown."""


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
