"""What the room sees and hears of a mime.

A mime's card has several phrases, each made of a black half and a white half for the actors to
share. A `line` is a phrase's place on the card, from 0.
"""

from dataclasses import dataclass

from game.cards.kinds import Phrase
from game.engine.cues import Cue, CueWithView
from game.games.shared.mime.view import MimeView

# Each of these is the cue of a `Beat`, and picks the scene that is on the TV for it.


@dataclass(frozen=True)
class Briefing(CueWithView[MimeView]):
    """The actors are getting their card, for the first time or with the clock stopped."""


@dataclass(frozen=True)
class LookingAway(CueWithView[MimeView]):
    """The warning before the card comes up on the TV."""


@dataclass(frozen=True)
class CardUp(CueWithView[MimeView]):
    """The one cue that holds a secret. It only ever follows `LookingAway`."""

    phrases: tuple[Phrase, ...]
    black: int  # the seat of the actor to whom the card suggests the black halves
    white: int  # and the white halves; a lone actor has both


@dataclass(frozen=True)
class CurtainUp(CueWithView[MimeView]):
    """The category is announced, just before the clock starts."""


@dataclass(frozen=True)
class Acting(CueWithView[MimeView]):
    """The actors are miming, and the clock is running."""


@dataclass(frozen=True)
class Ruling(CueWithView[MimeView]):
    """The table is deciding a “Broken rule” call."""


@dataclass(frozen=True)
class Cut(CueWithView[MimeView]):
    """The acting is over, and the actors take their bow."""


@dataclass(frozen=True)
class Missed(CueWithView[MimeView]):
    """In the recap, the two halves of a phrase that nobody got are shown and joined."""

    line: int


@dataclass(frozen=True)
class WhoseWasIt(CueWithView[MimeView]):
    """The recap asks who is to score for a phrase."""

    line: int


@dataclass(frozen=True)
class Summary(CueWithView[MimeView]):
    """The whole card, and what came of each phrase."""

    credits: tuple[str, ...]  # for each line, what came of it in words, such as "✓ Ann" or "Missed"
    wrong_calls: str  # who called “Broken rule” and was overruled; empty to leave that row out


@dataclass(frozen=True)
class Amending(CueWithView[MimeView]):
    """In the recap, one row is being put right."""

    line: int | None  # None is the row of overruled “Broken rule” calls


# These happen during a beat, and leave its scene on the TV.


@dataclass(frozen=True)
class Go(Cue):
    """The clock starts, or starts again."""


@dataclass(frozen=True)
class Guessed(Cue):
    """The actors have called “Correct”."""

    phrase: Phrase | None  # only when the game can be sure which it was


@dataclass(frozen=True)
class Named(Cue):
    """Someone has been given the credit for a phrase."""

    seat: int


@dataclass(frozen=True)
class Skipped(Cue):
    """The actors have left a phrase, which comes round again if there is time."""


@dataclass(frozen=True)
class HalfRight(Cue):
    """The actors have called “Half”: a guess had one half right. It scores nothing."""


@dataclass(frozen=True)
class Ruled(Cue):
    """The table has decided a “Broken rule” call."""

    upheld: bool


@dataclass(frozen=True)
class EyesOpen(Cue):
    """The card is off the TV, so the audience may look again."""


@dataclass(frozen=True)
class CardLost(Cue):
    """The phone that showed the card has gone, with the clock running."""


@dataclass(frozen=True)
class OffersChanged(Cue):
    """There is nothing to see or hear, but the beat's offers and view must be worked out again."""
