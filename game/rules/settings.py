"""What the table chooses before a game."""

from dataclasses import dataclass
from enum import StrEnum

ANSWER_SECONDS = 30
ACTING_SECONDS = 90

RED_RANGE = range(1, 9)
GOLD_RANGE = range(1, 13)
FORFEIT_RANGE = range(4)


class Game(StrEnum):
    BLANKETY_BLANK = "blankety-blank"
    DOUBLETAKE = "doubletake"

    @property
    def billing(self) -> str:
        return "Blankety Blank" if self is Game.BLANKETY_BLANK else "DoubleTake"


class Style(StrEnum):
    """How blanks are answered."""

    PICK = "pick"
    OWN_WORDS = "own-words"
    PAPER = "paper"


@dataclass(frozen=True, slots=True)
class BlanketySettings:
    red: int
    gold: int = 6
    forfeit: int = 3
    style: Style = Style.PICK


@dataclass(frozen=True, slots=True)
class DoubleTakeSettings:
    short: bool = False
    take: int | None = None  # the worth of a guess; None is 2 with three players, otherwise 1


Settings = BlanketySettings | DoubleTakeSettings
