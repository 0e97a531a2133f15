"""What the table chose last time. Each game keeps its own options beside these."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from game.engine.table import Seat

VOLUME_RANGE = range(11)
OVERSCAN_RANGE = range(9)
_NAMES_KEPT = 24


class Clocks(StrEnum):
    """How long the table likes its clocks to run."""

    NORMAL = "normal"
    LONGER = "longer"
    OFF = "off"


@dataclass
class Preferences:
    """The household's choices that belong to no one game. They are stored by field name."""

    seats: tuple[Seat, ...] = ()
    names: tuple[str, ...] = ()  # of those who have played here, the latest first
    respellings: dict[str, str] = field(default_factory=dict)  # of names, as they sound
    phones: bool = False
    phone_hosts: tuple[str, ...] = ()  # this computer's addresses where phones were switched on
    room_code: str = ""
    room_code_used_at: int = 0  # Unix time
    clocks: Clocks = Clocks.NORMAL
    presenter_reads: bool = True

    cheeky: bool = False
    little_ones: bool = False
    decks_off: tuple[str, ...] = ()
    own_cards_only: bool = False
    guest_cards: bool = True  # guests may write cards on their phones

    display: int = field(default=0, metadata={"allowed": range(64)})
    overscan: int = field(default=0, metadata={"allowed": OVERSCAN_RANGE})  # per cent, each edge
    music: int = field(default=7, metadata={"allowed": VOLUME_RANGE})
    effects: int = field(default=10, metadata={"allowed": VOLUME_RANGE})
    voice: int = field(default=10, metadata={"allowed": VOLUME_RANGE})
    reduced_motion: bool = False
    high_contrast: bool = False
    light_mode: bool = False
    pads: dict[str, dict[str, str]] = field(default_factory=dict)  # GUID, then input, to action

    def seconds(self, by_the_book: int) -> int | None:
        """The length of a clock at this table, or None if it plays without clocks."""
        if self.clocks is Clocks.OFF:
            return None
        return 2 * by_the_book if self.clocks is Clocks.LONGER else by_the_book

    def keep_seats(self, seats: tuple[Seat, ...]) -> None:
        self.seats = tuple(replace(seat, wish=None, away=False) for seat in seats)

    def keep_names(self, seats: tuple[Seat, ...]) -> None:
        """Put these people's names at the front of the household's quick list."""
        people = [seat for seat in seats if seat.device]
        names = [seat.name for seat in people if seat.named] + [seat.partner for seat in people]
        self.names = tuple(filter(None, dict.fromkeys([*names, *self.names])))[:_NAMES_KEPT]
