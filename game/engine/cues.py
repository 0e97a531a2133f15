"""What the room sees and hears now. A cue is public, and comes no sooner than its reveal.

Each game adds kinds of its own. These are the ones that any game can use.
"""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Generic, TypeVar

V = TypeVar("V")


@dataclass(frozen=True)
class Cue:
    """Something that the room sees or hears. The kind of a beat's cue picks its scene."""


class CueWithView(Cue, Generic[V]):
    """A cue whose scene also draws the beat's view, which is of type `V`."""


@dataclass(frozen=True)
class Explaining(Cue):
    """One illustrated step of a game's explanation."""

    logo: str
    picture: str
    step: int  # from 0
    steps: int


class Change(Enum):
    """How a seat's part in the game has just changed."""

    JOINED = auto()
    SAT_OUT = auto()
    CAME_BACK = auto()
    LEFT = auto()


@dataclass(frozen=True)
class SeatChanged(Cue):
    """Someone joins, sits out, comes back or leaves."""

    seat: int
    change: Change


@dataclass(frozen=True)
class RestOffered(Cue):
    """The room is asked whether a seat that keeps missing its cards should sit out."""

    seat: int


@dataclass(frozen=True)
class Standing:
    """One player's place in the race on the scoreboard."""

    seat: int
    score: int
    before: int  # where its runner starts from
    note: str = ""


@dataclass(frozen=True)
class Award:
    """A title that is given at the end of a game, with the feat that won it."""

    title: str
    seats: tuple[int, ...]
    feat: str


@dataclass(frozen=True)
class Scores(Cue):
    """The scoreboard, which is drawn as a race. It has winners once the game is over."""

    title: str
    detail: str
    standings: tuple[Standing, ...]  # in seat order
    unit: str = "points"
    winners: tuple[int, ...] = ()


@dataclass(frozen=True)
class Sheet(Cue):
    """The score sheet: the figures behind the scoreboard, with a row for each player."""

    title: str
    headings: tuple[str, ...]
    rows: tuple[tuple[int, tuple[str, ...]], ...]  # a seat, and its cell under each heading
    marked: frozenset[tuple[int, int]] = frozenset()  # seats and columns to pick out
    note: str = ""
