"""What can be done in the show. Saves store these by class and field name."""

from dataclasses import dataclass

from game.engine.moves import CommonMove
from game.games.blankety_blank.rules import moves as blankety
from game.games.doubletake.rules import moves as doubletake


@dataclass(frozen=True)
class InBlankety:
    """A move in part one or the finale. Each game has a `Deal`, so a save must say whose."""

    move: blankety.Move


@dataclass(frozen=True)
class InDoubleTake:
    move: doubletake.Move


@dataclass(frozen=True)
class AnnouncePrize:
    prize: str


@dataclass(frozen=True)
class StartPartTwo:
    star: int


Move = CommonMove | InBlankety | InDoubleTake | AnnouncePrize | StartPartTwo | blankety.OfferPrize
