"""What the table chooses before the show, and the numbers that follow from it."""

from dataclasses import dataclass
from enum import StrEnum

from game.games.shared.rules.cards import Style

SUPER_MATCH_CARDS = 2
FINAL_CARDS = 3
MOST_FOR_A_FULL_SHOW = 6  # with more people, Short is preselected
MOST_IN_A_SMALL_CAST = 4  # their spots are longer, and their Grand Final counts double
MOST_ON_ONE_SIDE = 2  # so few play together, against their own best score
SEATS_WITH_PANELLISTS = 4  # what panellists make one or two people up to


class Length(StrEnum):
    """How long the show is, which decides the cards in a spot and the time for a mime."""

    FULL = "full"
    SHORT = "short"

    @classmethod
    def usual_for(cls, people: int) -> "Length":
        return cls.FULL if people <= MOST_FOR_A_FULL_SHOW else cls.SHORT

    @property
    def mime_seconds(self) -> int:
        return 90 if self is Length.FULL else 60

    def cards_in_a_spot(self, people: int) -> int:
        """How many blank cards each Star has, in a show that `people` began."""
        if self is Length.SHORT:
            return 1
        return 3 if people <= MOST_IN_A_SMALL_CAST else 2


@dataclass(frozen=True, slots=True)
class TonightSettings:
    """Saves tell games apart by this class's name, and `ShowSettings` is the old show's."""

    style: Style = Style.PICK
    length: Length = Length.FULL
    guest_of_honour: int | None = None  # a seat
    title: str = ""
    prize: str = ""  # empty leaves it to the presenter
    reigning: tuple[int, ...] = ()  # the seats of those who won the evening's last show
