"""What a move brought about in Blankety Blank. Events are public: none carries a secret."""

from dataclasses import dataclass

from game.engine.events import CommonEvent
from game.games.shared.rules.events import Laughed, VerdictChanged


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
class PrizeDecided:
    seat: int
    won: bool


Event = (
    CommonEvent | VerdictChanged | CountersWon | BoardsCleared | GoldWon | GoldForfeited
    | PrizeDecided | Laughed
)  # fmt: skip
