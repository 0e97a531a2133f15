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
    reader: int | None  # None when no player reads it


@dataclass(frozen=True)
class Thinking(BlankCue):
    """Everyone is answering in secret."""


@dataclass(frozen=True)
class AnswerShown(BlankCue):
    place: int  # in the order of the reveal


@dataclass(frozen=True)
class AnswerAsked(BlankCue):
    """The table is asked whether it matches."""

    place: int


@dataclass(frozen=True)
class AnswerJudged(BlankCue):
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
    won: CountersWon


@dataclass(frozen=True)
class BoardFull(BlankCue):
    seat: int


@dataclass(frozen=True)
class BoardsSwept(BlankCue):
    pass


# The Super Match


class SuperMatchCue(CueWithView[SuperMatchView]):
    """A beat of a Super Match."""


@dataclass(frozen=True)
class SuperMatchRead(SuperMatchCue):
    reader: int | None


@dataclass(frozen=True)
class Guessing(SuperMatchCue):
    pass


@dataclass(frozen=True)
class RowsTurned(SuperMatchCue):
    gold: int  # the answers worth this or less are on show


@dataclass(frozen=True)
class Valuing(SuperMatchCue):
    """The hidden answers are all on show, and the guess is given its worth."""

    choosing: bool  # the host is to say which row was won


@dataclass(frozen=True)
class GoldFlies(SuperMatchCue):
    gold: int


@dataclass(frozen=True)
class HeadToHeadEarned(SuperMatchCue):
    pass


# The Head to Head


class HeadToHeadCue(CueWithView[HeadToHeadView]):
    """A beat of a Head to Head."""


@dataclass(frozen=True)
class HeadToHeadRead(HeadToHeadCue):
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
    pass


@dataclass(frozen=True)
class GoldLost(HeadToHeadCue):
    gold: int
