"""What the room sees now in the show. The mime's cues, and laughs, are shared with the games."""

from dataclasses import dataclass

from game.engine.cues import Cue, CueWithView
from game.games.show.views import QuestionView, RevealView, RunningOrderView, SuperMatchView


class TitleCue(CueWithView[RunningOrderView]):
    """A title between cards, beside the running order."""


@dataclass(frozen=True)
class Opening(TitleCue):
    """The show's opening title."""


@dataclass(frozen=True)
class StarPrize(TitleCue):
    """The star prize is announced."""

    prize: str


@dataclass(frozen=True)
class ActBegins(TitleCue):
    """A Star is called down, or the Super Match or the Grand Final is announced."""

    how_it_scores: str


@dataclass(frozen=True)
class Question(CueWithView[QuestionView]):
    """A card is being answered in secret."""


class RevealCue(CueWithView[RevealView]):
    """A beat of a blank card's reveal."""


@dataclass(frozen=True)
class AnswersOut(RevealCue):
    """The latest of the shown answers land."""

    count: int
    scores: bool


@dataclass(frozen=True)
class MarkingMatches(RevealCue):
    """The host is ticking the people whose answers are the same."""


@dataclass(frozen=True)
class LastLaughs(RevealCue):
    """Every answer is out, and there is a moment left to laugh."""

    by_desk: bool  # some answers are on paper, so a laugh goes to a person


@dataclass(frozen=True)
class CardScored(RevealCue):
    """The card's points land, with one for whoever was `funniest`."""

    funniest: tuple[int, ...]


class SuperMatchCue(CueWithView[SuperMatchView]):
    """A beat of a Super Match card's reveal."""


@dataclass(frozen=True)
class GuessesOut(SuperMatchCue):
    """Everyone's answer is on their desk, and no row has been turned yet."""


@dataclass(frozen=True)
class RowTurned(SuperMatchCue):
    """The card's answer that is worth that many points is turned over."""

    points: int


@dataclass(frozen=True)
class MarkingRows(SuperMatchCue):
    """The host is saying whose answers are on the card."""

    points: int | None  # the row in question, if it is just one


@dataclass(frozen=True)
class Ticked(Cue):
    """The host has pressed for a person, or taken that back."""

    on: bool
