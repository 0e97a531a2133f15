"""The moves on a card that everyone answers. Saves store these by class and field name."""

from dataclasses import dataclass

from game.cards.kinds import BlankCard, SuperMatchCard
from game.games.shared.rules.cards import NO_NAMES, CardNames


@dataclass(frozen=True)
class Deal:
    """Put a card in play, or replace the one in play before its clock starts."""

    card: BlankCard | SuperMatchCard
    order: tuple[int, ...] = ()  # the shuffle of its answers
    names: CardNames = NO_NAMES
    writer: str = ""  # the guest who wrote it


@dataclass(frozen=True)
class LockAnswer:
    """A seat gives its secret answer, or changes it."""

    seat: int
    text: str | None  # None passes


@dataclass(frozen=True)
class SwitchToPaper:
    """A person who has not answered finds that they cannot type."""

    seat: int


@dataclass(frozen=True)
class Laugh:
    """Give a device's one laugh to an answer, or move it there."""

    device: str  # any text that tells one device from another
    seat: int  # an owner of the answer
    own: int | None = None  # None for a shared device or an audience phone
