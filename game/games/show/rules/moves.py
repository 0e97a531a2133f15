"""What can be done in the show. Saves store these by class and field name."""

from dataclasses import dataclass

from game.cards.kinds import DoubleTakeCard
from game.engine.moves import CommonMove
from game.engine.players import Player
from game.games.shared.mime.rules.moves import MimeMove
from game.games.shared.rules.cards import Groups
from game.games.shared.rules.moves import Deal, Laugh, LockAnswer, SwitchToPaper


@dataclass(frozen=True)
class OpenShow:
    """Draw the running order, and name the star prize."""

    order: tuple[int, ...]  # every person's seat
    prize: str


@dataclass(frozen=True)
class CarryOver:
    """Open the show part-way through, with the people and points of an older save."""

    players: tuple[Player, ...]
    points: tuple[int, ...]  # for each person among `players`
    out: tuple[int, ...]
    had_a_spot: tuple[int, ...]
    champions: tuple[int, ...]  # if there are any, the show is over
    prize: str


@dataclass(frozen=True)
class Doubt:
    """Two answers, by an owner of each, that may or may not be the same."""

    seat: int
    other: int


@dataclass(frozen=True)
class RevealGroups:
    """End a blank card's clock, proposing which answers are the same."""

    groups: Groups
    doubts: tuple[Doubt, ...] = ()


@dataclass(frozen=True)
class Regroup:
    """The table's last word on which answers are the same. It settles every doubt."""

    groups: Groups


@dataclass(frozen=True)
class Worth:
    """What one person's Super Match answer wins."""

    seat: int
    points: int  # 3, 2 or 1 as on the card, or 0


@dataclass(frozen=True)
class RevealWorths:
    """End a Super Match card's clock, proposing what each answer is worth."""

    worths: tuple[Worth, ...]
    unsure: tuple[int, ...] = ()  # whose answers the table has to decide


@dataclass(frozen=True)
class MarkWorths:
    """The table's last word on some Super Match answers. It settles every doubt."""

    worths: tuple[Worth, ...]


@dataclass(frozen=True)
class DealMime:
    """Put a DoubleTake card in play, or replace the one in play before its clock starts."""

    card: DoubleTakeCard
    black: int  # the actor to whom the card suggests the black halves


@dataclass(frozen=True)
class PassPart:
    """An actor would rather not mime, so the next person present stands in."""

    seat: int


Move = (
    CommonMove | OpenShow | CarryOver | Deal | LockAnswer | SwitchToPaper | Laugh | RevealGroups
    | Regroup | RevealWorths | MarkWorths | DealMime | PassPart | MimeMove
)  # fmt: skip
