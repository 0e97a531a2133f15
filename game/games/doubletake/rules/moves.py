"""What can be done in DoubleTake. Saves store these by class and field name."""

from dataclasses import dataclass

from game.cards.kinds import DoubleTakeCard
from game.engine.moves import CommonMove
from game.games.shared.mime.rules.moves import MimeMove


@dataclass(frozen=True)
class Deal:
    """Put a card in play, or replace the one in play before its clock starts."""

    card: DoubleTakeCard
    black: int  # the actor to whom the card suggests the black halves


@dataclass(frozen=True)
class ChooseCoStar:
    """The Star picks who acts with them."""

    seat: int


@dataclass(frozen=True)
class ChooseActors:
    """In sudden death, the host picks the actors from those who are not tied."""

    seats: tuple[int, ...]


@dataclass(frozen=True)
class Recast:
    """Go back to casting before the clock starts, because an actor has to go."""


@dataclass(frozen=True)
class ShareWin:
    """End a game in which everyone is tied, with everyone a winner."""


Move = CommonMove | MimeMove | Deal | ChooseCoStar | ChooseActors | Recast | ShareWin
