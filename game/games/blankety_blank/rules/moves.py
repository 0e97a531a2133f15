"""What can be done in Blankety Blank. Saves store these by class and field name."""

from dataclasses import dataclass

from game.engine.moves import CommonMove
from game.games.shared.rules.moves import Deal, Laugh, LockAnswer, SwitchToPaper


@dataclass(frozen=True)
class Reveal:
    """End the clock, proposing who matches the turn player and who might."""

    same: tuple[int, ...] = ()
    unsure: tuple[int, ...] = ()


@dataclass(frozen=True)
class MarkMatch:
    """The table's verdict on whether a seat's answer matches."""

    seat: int
    match: bool


@dataclass(frozen=True)
class FinalAnswer:
    """End a Super Match's clock with the contestant's answer, proposing what it wins."""

    text: str = ""  # empty when it was said aloud
    gold: int | None = None  # the proposed win
    sure: bool = False


@dataclass(frozen=True)
class MarkGold:
    """The table's verdict on what a Super Match answer wins."""

    gold: int


@dataclass(frozen=True)
class LockPick:
    """The contestant's secret pick in a Head to Head."""

    seat: int
    option: int


@dataclass(frozen=True)
class Highlight:
    """The room's choice so far in a Head to Head."""

    option: int


@dataclass(frozen=True)
class CloseDebate:
    """End a Head to Head's clock, and compare the room's choice with the pick."""

    drawn: int  # stands for the group if it has highlighted nothing


@dataclass(frozen=True)
class OfferPrize:
    """Crown the champion, and begin the finale."""

    prize: str


Move = (
    CommonMove | Deal | LockAnswer | Reveal | MarkMatch | FinalAnswer | MarkGold | LockPick
    | Highlight | CloseDebate | OfferPrize | SwitchToPaper | Laugh
)  # fmt: skip
