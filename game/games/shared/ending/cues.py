"""What the room is shown at the end of a game."""

from dataclasses import dataclass

from game.engine.cues import Award, Cue, CueWithView
from game.engine.souvenir import Print
from game.games.shared.views import CardFace, ShownAnswer


@dataclass(frozen=True)
class AwardGiven(Cue):
    award: Award


@dataclass(frozen=True)
class BiggestLaugh(Cue):
    card: CardFace
    answer: ShownAnswer


@dataclass(frozen=True)
class SouvenirShown(CueWithView[Print | None]):
    pass


@dataclass(frozen=True)
class SouvenirSaved(Cue):
    pass
