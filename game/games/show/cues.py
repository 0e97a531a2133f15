"""What the room sees now in the show. The mime's cues, and laughs, are shared with the games."""

from dataclasses import dataclass

from game.engine.cues import Cue, CueWithView
from game.games.show.views import QuestionView, RevealView, RunningOrderView, SuperMatchView


class TitleCue(CueWithView[RunningOrderView]):
    pass


@dataclass(frozen=True)
class Opening(TitleCue):
    pass


@dataclass(frozen=True)
class StarPrize(TitleCue):
    prize: str


@dataclass(frozen=True)
class ActBegins(TitleCue):
    """A Star is called down, or the Super Match or the Grand Final is announced."""

    how_it_scores: str


@dataclass(frozen=True)
class Question(CueWithView[QuestionView]):
    pass


class RevealCue(CueWithView[RevealView]):
    pass


@dataclass(frozen=True)
class AnswersOut(RevealCue):
    """The latest of the shown answers land."""

    count: int
    scores: bool


@dataclass(frozen=True)
class MarkingMatches(RevealCue):
    pass


@dataclass(frozen=True)
class LastLaughs(RevealCue):
    by_desk: bool  # some answers are on paper, so a laugh goes to a person


@dataclass(frozen=True)
class CardScored(RevealCue):
    funniest: tuple[int, ...]


class SuperMatchCue(CueWithView[SuperMatchView]):
    pass


@dataclass(frozen=True)
class GuessesOut(SuperMatchCue):
    pass


@dataclass(frozen=True)
class RowTurned(SuperMatchCue):
    points: int


@dataclass(frozen=True)
class MarkingRows(SuperMatchCue):
    points: int | None  # the row in question, if it is just one


@dataclass(frozen=True)
class Ticked(Cue):
    """The host has pressed for a person, or taken that back."""

    on: bool
