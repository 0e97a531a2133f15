"""What the room sees and hears now. A cue is public, and comes no sooner than its reveal.

Each game adds kinds of its own. These are the ones that any game can use.
"""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Generic, TypeVar

V = TypeVar("V")


@dataclass(frozen=True)
class Cue:
    pass


class CueWithView(Cue, Generic[V]):
    """A cue whose scene also draws the beat's view, which is of type `V`."""


@dataclass(frozen=True)
class Explaining(Cue):
    logo: str
    picture: str
    step: int  # from 0
    steps: int


class Change(Enum):
    JOINED = auto()
    SAT_OUT = auto()
    CAME_BACK = auto()
    LEFT = auto()


@dataclass(frozen=True)
class SeatChanged(Cue):
    seat: int
    change: Change


@dataclass(frozen=True)
class RestOffered(Cue):
    seat: int


@dataclass(frozen=True)
class Standing:
    seat: int
    score: int
    before: int  # where its runner starts from
    note: str = ""


@dataclass(frozen=True)
class Award:
    title: str
    seats: tuple[int, ...]
    feat: str


@dataclass(frozen=True)
class Scores(Cue):
    """The race so far or, if it has winners, its end."""

    title: str
    detail: str
    standings: tuple[Standing, ...]  # in seat order
    unit: str = "points"
    winners: tuple[int, ...] = ()


@dataclass(frozen=True)
class Sheet(Cue):
    """The figures behind the race."""

    title: str
    headings: tuple[str, ...]
    rows: tuple[tuple[int, tuple[str, ...]], ...]  # a seat, and its cell under each heading
    marked: frozenset[tuple[int, int]] = frozenset()  # seats and columns to pick out
    note: str = ""
