"""What the room sees of DoubleTake between its mimes."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.engine.cues import CueWithView


@dataclass(frozen=True)
class CastingView:
    """Who is on the stage while the actors are being chosen."""

    cast: Mapping[int, str]  # the actors so far. A team goes by the one whose turn it is to act.
    parts: int  # how many actors there will be
    tie_break: Mapping[int, str]  # in sudden death, how each of the tied players stands


@dataclass(frozen=True)
class Casting(CueWithView[CastingView]):
    """The actors are being chosen."""

    opening: bool  # the curtains open, which they do only on a round's first choice


@dataclass(frozen=True)
class WorthChanged(CueWithView[None]):
    """A guess is worth more or less from now on, because the number of players has changed."""

    take: int
