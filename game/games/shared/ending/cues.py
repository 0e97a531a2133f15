"""What the room is shown at the end of a game."""

from dataclasses import dataclass

from game.engine.cues import Award, Cue, CueWithView
from game.engine.souvenir import Print
from game.games.shared.views import CardFace, ShownAnswer


@dataclass(frozen=True)
class AwardGiven(Cue):
    """One award is announced."""

    award: Award


@dataclass(frozen=True)
class BiggestLaugh(Cue):
    """The answer that got the game's biggest laugh is shown again in its card."""

    card: CardFace
    answer: ShownAnswer


@dataclass(frozen=True)
class SouvenirShown(CueWithView[Print | None]):
    """The souvenir picture is on the TV. Its view is None until it has been saved."""


@dataclass(frozen=True)
class SouvenirSaved(Cue):
    """The picture is ready, so phones can now show it."""
