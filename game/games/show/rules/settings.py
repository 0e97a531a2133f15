"""What the table chooses before the show."""

from dataclasses import dataclass

from game.games.blankety_blank.rules.settings import Style

SEATS_FOR_A_SMALL_TABLE = 6  # one or two people, and their panellists


@dataclass(frozen=True, slots=True)
class ShowSettings:
    style: Style = Style.PICK
    take: int | None = None  # the worth of a guess, as in DoubleTake's settings
