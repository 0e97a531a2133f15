"""What the table chose last time."""

from dataclasses import dataclass, field
from enum import StrEnum

from game.cards.kinds import SIDES, Kind
from game.games.blankety_blank.rules.settings import FORFEIT_RANGE, GOLD_RANGE, RED_RANGE, Style
from game.party.either_game import Game
from game.party.table import Seat

VOLUME_RANGE = range(11)
OVERSCAN_RANGE = range(9)


class Length(StrEnum):
    QUICK = "quick"
    PARTY = "party"
    BY_THE_BOOK = "by-the-book"
    CUSTOM = "custom"


class CardWay(StrEnum):
    """How DoubleTake's actors see their card."""

    PEEK = "peek"
    BACKS = "backs"
    PRINTED = "printed"
    PHONE = "phone"  # never chosen: it applies whenever an actor has one


class Clocks(StrEnum):
    NORMAL = "normal"
    LONGER = "longer"
    OFF = "off"


@dataclass
class Preferences:
    game: Game = Game.BLANKETY_BLANK
    seats: tuple[Seat, ...] = ()

    length: Length = Length.PARTY
    red: int = 3
    gold: int = 3
    forfeit: int = 1
    style: Style | None = None  # None follows the suggestion
    short: bool = False
    take_is_one: bool = False
    card_way: CardWay = CardWay.PEEK
    clocks: Clocks = Clocks.NORMAL

    blank_side: str | None = None  # None is both
    super_match_side: str | None = None
    cheeky: bool = False
    little_ones: bool = False
    decks_off: tuple[str, ...] = ()

    display: int = 0
    overscan: int = 0  # per cent of the screen, on each edge
    music: int = 7
    effects: int = 10
    reduced_motion: bool = False
    high_contrast: bool = False
    light_mode: bool = False
    pads: dict[str, dict[str, str]] = field(default_factory=dict)  # GUID, then input, to action

    def counters(self, length: Length, seats: int) -> tuple[int, int, int]:
        """The red that fill a board, the gold that earn a Head to Head, and its forfeit."""
        return {
            Length.QUICK: (2, 2, 0),
            Length.PARTY: (3, 3, 1),
            Length.BY_THE_BOOK: (seats, 6, 3),
            Length.CUSTOM: (self.red, self.gold, self.forfeit),
        }[length]

    def seconds(self, by_the_book: int) -> int | None:
        return {Clocks.NORMAL: by_the_book, Clocks.LONGER: 2 * by_the_book}.get(self.clocks)


# What a stored value must be one of, where its type does not say.
ALLOWED = {
    "red": RED_RANGE,
    "gold": GOLD_RANGE,
    "forfeit": FORFEIT_RANGE,
    "blank_side": (None, *SIDES[Kind.BLANKS]),
    "super_match_side": (None, *SIDES[Kind.SUPER_MATCH]),
    "display": range(64),
    "overscan": OVERSCAN_RANGE,
    "music": VOLUME_RANGE,
    "effects": VOLUME_RANGE,
}
