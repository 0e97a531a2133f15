"""Blank cards that guests write on their phones, as a game sees them."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Protocol

from game.cards.kinds import BlankCard
from game.engine.devices import Device


@dataclass(frozen=True)
class GuestCard:
    """A blank card that a guest has written about someone in the room."""

    text: str  # with {star} for the person whom it is about
    about: str  # that person's name
    writer: str
    phone: Device


class GuestCardsForGames(Protocol):
    """The guests' cards that are waiting to be dealt.

    A card waits until it has been answered, so an undo or a crash before then loses none.
    """

    def next_about(self, names: Collection[str], but: GuestCard | None = None) -> GuestCard | None:
        """The card that is due, among those about any of these people."""

    def as_dealt(self, card: GuestCard) -> BlankCard:
        """The card with answers to pick from."""

    def find(self, text: str, writer: str, about: str) -> GuestCard | None:
        """The waiting card that was dealt with that text and those names."""

    def note_played(self, card: GuestCard) -> None: ...

    def throw_out(self, card: GuestCard) -> None: ...
