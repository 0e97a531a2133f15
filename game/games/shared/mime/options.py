"""Where a mime's cards come from, and how the table likes its actors to see them."""

from dataclasses import dataclass
from enum import StrEnum

from game.cards.dealing import Pile
from game.cards.kinds import DoubleTakeCard, Kind
from game.engine.evening import EveningForGames
from game.engine.offers import Offer, setting

PILE = Pile(Kind.DOUBLETAKE)


class CardWay(StrEnum):
    """How actors see their card when neither has a phone."""

    PHONE_OR_PEEK = "peek"
    BACKS = "backs"
    PRINTED = "printed"

    @classmethod
    def _missing_(cls, value: object) -> "CardWay | None":
        """Preferences of versions 1 and 2 stored a borrowed phone as a way of its own."""
        return cls.PHONE_OR_PEEK if value == "phone" else None


@dataclass
class MimeOptions:
    """The table's choice for any game's mimes. It is stored with the preferences."""

    card_way: CardWay = CardWay.PHONE_OR_PEEK


_LABELS = {
    CardWay.PHONE_OR_PEEK: "A phone, or a peek",
    CardWay.BACKS: "Backs to the TV",
    CardWay.PRINTED: "Printed cards",
}
_DETAILS = {
    CardWay.PHONE_OR_PEEK: "Actors borrow a phone, or read the TV while the rest shut their eyes.",
    CardWay.BACKS: "The card stays on the TV, and the audience faces away.",
    CardWay.PRINTED: "The TV calls a card that you have printed by its number.",
}


def card_way_row(evening: EveningForGames) -> Offer:
    """The row for a game's set-up."""
    chosen = evening.options(MimeOptions)
    detail = f"{_DETAILS[chosen.card_way]} Actors who play on phones use their own."
    return setting(chosen, "card_way", "Miming with", _LABELS, detail)


def draw_card(evening: EveningForGames) -> DoubleTakeCard:
    card = evening.deal(PILE)
    assert isinstance(card, DoubleTakeCard)
    return card
