"""What the room sees of Blankety Blank. The rules' view runs ahead of a reveal; these do not."""

from dataclasses import dataclass
from enum import Enum, auto

from game.engine.cues import Cue, CueWithView
from game.games.blankety_blank.rules.events import CountersWon
from game.games.blankety_blank.rules.views import BlankView, HeadToHeadView, SuperMatchView


class Lesson(Enum):
    FILL = auto()
    MATCH = auto()
    HIDDEN_ANSWERS = auto()
    GOLD = auto()
    SECRET_PICK = auto()
    THEIR_PICK = auto()
    SAME_PICK = auto()


@dataclass(frozen=True)
class Example(CueWithView[object]):
    lesson: Lesson


# Within a beat, in any stage


@dataclass(frozen=True)
class LockedIn(Cue):
    seat: int


@dataclass(frozen=True)
class PassedTo(Cue):
    seat: int


@dataclass(frozen=True)
class OptionRead(Cue):
    option: int | None  # None after the last


@dataclass(frozen=True)
class TimeUp(Cue):
    pass


@dataclass(frozen=True)
class Overruled(Cue):
    match: bool


@dataclass(frozen=True)
class Highlighted(Cue):
    pass


# A blank


class BlankCue(CueWithView[BlankView]):
    pass


@dataclass(frozen=True)
class BlankRead(BlankCue):
    reader: int | None  # None when no player reads it


@dataclass(frozen=True)
class Thinking(BlankCue):
    pass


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
class Checking(BlankCue):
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
    pass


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
    pass


@dataclass(frozen=True)
class GoldFlies(SuperMatchCue):
    gold: int


@dataclass(frozen=True)
class HeadToHeadEarned(SuperMatchCue):
    pass


# The Head to Head


class HeadToHeadCue(CueWithView[HeadToHeadView]):
    pass


@dataclass(frozen=True)
class HeadToHeadRead(HeadToHeadCue):
    reader: int | None


@dataclass(frozen=True)
class Picking(HeadToHeadCue):
    pass


@dataclass(frozen=True)
class Debating(HeadToHeadCue):
    spokesperson: int | None


@dataclass(frozen=True)
class BreathHeld(HeadToHeadCue):
    pass


@dataclass(frozen=True)
class PickShown(HeadToHeadCue):
    pass


@dataclass(frozen=True)
class GoldLost(HeadToHeadCue):
    gold: int
