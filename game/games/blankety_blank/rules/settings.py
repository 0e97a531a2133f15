"""What the table chooses before a game."""

from dataclasses import dataclass
from enum import StrEnum

ANSWER_SECONDS = 30

RED_RANGE = range(1, 9)
GOLD_RANGE = range(1, 13)
FORFEIT_RANGE = range(4)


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
