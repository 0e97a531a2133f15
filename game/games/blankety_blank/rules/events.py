"""What a move brought about in Blankety Blank. Events are public: none carries a secret."""

from dataclasses import dataclass

from game.engine.events import CommonEvent
from game.games.shared.rules.events import Laughed, VerdictChanged


@dataclass(frozen=True)
class CountersWon:
    """A blank card has been scored. `matched` is who matched the `turn` player."""

    turn: int
    matched: tuple[int, ...]
    winners: tuple[int, ...]  # one entry for each red counter


@dataclass(frozen=True)
class BoardsCleared:
    """The red counters have been cleared, before a Super Match."""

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
    """The finale's Head to Head has been scored."""

    seat: int
    won: bool


Event = (
    CommonEvent | VerdictChanged | CountersWon | BoardsCleared | GoldWon | GoldForfeited
    | PrizeDecided | Laughed
)  # fmt: skip
