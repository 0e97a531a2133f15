"""What the room may see of the show. A view holds only what has been revealed by its beat."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.games.shared.views import AnsweringView, CardFace, ShownAnswer
from game.games.show.rules.acts import Act


@dataclass(frozen=True)
class RunningOrderView:
    """The show's title, and its acts so far and to come."""

    title: str
    done: tuple[Act, ...]
    left: tuple[Act, ...]  # the first is on now


@dataclass(frozen=True)
class Scoring:
    """The points on the desks."""

    points: Mapping[int, int]  # with whatever has been seen to be won on this card
    gained: Mapping[int, int]  # on this card


@dataclass(frozen=True)
class QuestionView:
    """A card while it is being answered."""

    act: Act
    stakes: str  # how it scores, in a few words
    answering: AnsweringView
    scoring: Scoring


@dataclass(frozen=True)
class Marking:
    """Whom the host has ticked, in answer to a question."""

    ticked: frozenset[int]
    notes: Mapping[int, str]  # what each desk says


@dataclass(frozen=True)
class RevealView:
    """A blank card as its answers come out."""

    act: Act
    stakes: str
    card: CardFace
    shown: tuple[ShownAnswer, ...]  # in the order that they came out
    on_show: ShownAnswer | None  # the one in the sentence
    scoring: Scoring
    writer: str = ""  # once every answer is out
    marking: Marking | None = None


@dataclass(frozen=True)
class SuperMatchView:
    """A Super Match card as its rows turn over."""

    card: CardFace
    rows: Mapping[int, str]  # the answers that have been turned, by their points
    answers: Mapping[int, str]  # what each person gave; empty if it is on paper
    scoring: Scoring
    marking: Marking | None = None
