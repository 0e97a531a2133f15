"""What the room sees of DoubleTake."""

from dataclasses import dataclass

from game.cards.kinds import Phrase
from game.engine.cues import Cue, CueWithView
from game.games.doubletake.options import CardWay
from game.games.doubletake.rules.views import ActingView, CastingView, DoubleTakeView, SecretCard


@dataclass(frozen=True)
class Casting(CueWithView[CastingView]):
    chosen: tuple[int, ...]  # the Star or, in sudden death, the first actor once there is one
    performers: tuple[str, ...]  # their names: of a team, the one whose turn it is to act
    only_choice: str  # the name of the next, if there is nobody to choose between


@dataclass(frozen=True)
class WorthChanged(CueWithView[DoubleTakeView]):
    take: int


@dataclass(frozen=True)
class ChoosingTheWay(CueWithView[ActingView]):
    pass


@dataclass(frozen=True)
class InvitingAPhone(CueWithView[ActingView]):
    pass


@dataclass(frozen=True)
class OnStage(CueWithView[ActingView]):
    performers: tuple[str, ...]  # the Star first, which says nothing of who has which half
    way: CardWay


@dataclass(frozen=True)
class Briefing(OnStage):
    seen: bool


@dataclass(frozen=True)
class LookingAway(OnStage):
    """The warning before the card comes up on the TV."""


@dataclass(frozen=True)
class CardUp(OnStage):
    """The one cue that holds a secret. It only ever follows `LookingAway`."""

    card: SecretCard


@dataclass(frozen=True)
class Acting(OnStage):
    pass


@dataclass(frozen=True)
class Ruling(OnStage):
    pass


@dataclass(frozen=True)
class Cut(OnStage):
    pass


@dataclass(frozen=True)
class Solving(CueWithView[ActingView]):
    """In the recap, one phrase comes together."""

    line: int


@dataclass(frozen=True)
class Summary(CueWithView[ActingView]):
    pass


@dataclass(frozen=True)
class Amending(CueWithView[ActingView]):
    line: int | None  # None is the wrong calls


# These come within a beat.


@dataclass(frozen=True)
class Go(Cue):
    pass


@dataclass(frozen=True)
class Guessed(Cue):
    phrase: Phrase | None  # only when the game can be sure which it was


@dataclass(frozen=True)
class Named(Cue):
    seat: int


@dataclass(frozen=True)
class Skipped(Cue):
    pass


@dataclass(frozen=True)
class HalfRight(Cue):
    pass


@dataclass(frozen=True)
class Ruled(Cue):
    caller: int
    upheld: bool


@dataclass(frozen=True)
class EyesOpen(Cue):
    pass


@dataclass(frozen=True)
class NamingOver(Cue):
    pass
