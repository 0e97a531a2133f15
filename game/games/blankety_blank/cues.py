"""What the room sees and hears of Blankety Blank."""

from dataclasses import dataclass
from enum import Enum, auto

from game.engine.cues import Cue, CueWithView
from game.games.blankety_blank.rules.events import CountersWon
from game.games.blankety_blank.views import BlankView, HeadToHeadView, SuperMatchView


class Lesson(Enum):
    """What one step of an explanation shows."""

    FILL = auto()
    MATCH = auto()
    HIDDEN_ANSWERS = auto()
    GOLD = auto()
    SECRET_PICK = auto()
    THEIR_PICK = auto()
    SAME_PICK = auto()


@dataclass(frozen=True)
class Example(CueWithView[object]):
    """A step of an explanation is acted out."""

    lesson: Lesson


# A blank


class BlankCue(CueWithView[BlankView]):
    """A beat of a turn at a blank card."""


@dataclass(frozen=True)
class BlankRead(BlankCue):
    """The card is being read aloud."""

    reader: int | None  # None when no player reads it


@dataclass(frozen=True)
class Thinking(BlankCue):
    """Everyone is answering in secret."""


@dataclass(frozen=True)
class AnswerShown(BlankCue):
    """One answer lands in the card's blank."""

    place: int  # in the order of the reveal


@dataclass(frozen=True)
class AnswerAsked(BlankCue):
    """The table is asked whether it matches."""

    place: int


@dataclass(frozen=True)
class AnswerJudged(BlankCue):
    """The room is told whether the answer that has just landed matches."""

    place: int
    echoes: tuple[int, ...] = ()  # who said the same, if the turn player did not


@dataclass(frozen=True)
class LastLaughs(BlankCue):
    """Every answer is out, and there is no verdict to check."""


@dataclass(frozen=True)
class Checking(BlankCue):
    """Every answer is out, and the table may change a verdict."""

    held: bool  # it waits for the host


@dataclass(frozen=True)
class CountersFly(BlankCue):
    """The turn is scored, and its counters fly to the boards."""

    won: CountersWon


@dataclass(frozen=True)
class BoardFull(BlankCue):
    """Someone's board is full, so they will play a Super Match."""

    seat: int


@dataclass(frozen=True)
class BoardsSwept(BlankCue):
    """Every red counter is cleared away."""


# The Super Match


class SuperMatchCue(CueWithView[SuperMatchView]):
    """A beat of a Super Match."""


@dataclass(frozen=True)
class SuperMatchRead(SuperMatchCue):
    """The card is being read aloud, by that player or else by the presenter."""

    reader: int | None


@dataclass(frozen=True)
class Guessing(SuperMatchCue):
    """The contestant is giving their one answer."""


@dataclass(frozen=True)
class RowsTurned(SuperMatchCue):
    """The hidden answers are being turned over, from 1 gold up."""

    gold: int  # the answers worth this or less are on show


@dataclass(frozen=True)
class Valuing(SuperMatchCue):
    """The hidden answers are all on show, and the guess is given its worth."""

    choosing: bool  # the host is to say which row was won


@dataclass(frozen=True)
class GoldFlies(SuperMatchCue):
    """The gold that was won, if any, flies to the contestant's board."""

    gold: int


@dataclass(frozen=True)
class HeadToHeadEarned(SuperMatchCue):
    """The contestant now has enough gold for a Head to Head."""


# The Head to Head


class HeadToHeadCue(CueWithView[HeadToHeadView]):
    """A beat of a Head to Head."""


@dataclass(frozen=True)
class HeadToHeadRead(HeadToHeadCue):
    """The card is being read aloud, by that player or else by the presenter."""

    reader: int | None


@dataclass(frozen=True)
class Picking(HeadToHeadCue):
    """The contestant is picking in secret."""


@dataclass(frozen=True)
class Debating(HeadToHeadCue):
    """The room is choosing its answer, or with no spokesperson one is being drawn."""

    spokesperson: int | None


@dataclass(frozen=True)
class Highlighted(Cue):
    """Within the debate, the room has changed its choice."""


@dataclass(frozen=True)
class BreathHeld(HeadToHeadCue):
    """The room's choice is in, and the contestant's pick is about to be shown."""


@dataclass(frozen=True)
class PickShown(HeadToHeadCue):
    """The contestant's secret pick is shown."""


@dataclass(frozen=True)
class GoldLost(HeadToHeadCue):
    """The contestant pays the forfeit for a miss."""

    gold: int
