"""What the room sees and hears of a card that everyone answers."""

from dataclasses import dataclass

from game.engine.cues import Cue, CueWithView
from game.games.shared.views import DoubtsView


@dataclass(frozen=True)
class LockedIn(Cue):
    """A seat has given its secret answer."""

    seat: int


@dataclass(frozen=True)
class PassedTo(Cue):
    """A shared device goes to this seat."""

    seat: int


@dataclass(frozen=True)
class OptionRead(Cue):
    """The presenter is reading out one of the answers to pick from."""

    option: int | None  # None after the last


@dataclass(frozen=True)
class TimeUp(Cue):
    """The card's clock has run out."""


@dataclass(frozen=True)
class LaughGiven(Cue):
    """A device has laughed at an answer, or moved its laugh there."""

    seat: int  # the first owner of the answer that was laughed at


@dataclass(frozen=True)
class Overruled(Cue):
    """The host has changed a verdict."""

    match: bool


@dataclass(frozen=True)
class Doubting(CueWithView[DoubtsView]):
    """The host is asked which pairs of answers are the same."""
