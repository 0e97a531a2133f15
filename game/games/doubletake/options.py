"""What the table chooses for DoubleTake, and keeps for next time."""

from dataclasses import dataclass
from enum import StrEnum

from game.cards.dealing import Pile
from game.cards.kinds import Kind
from game.engine.evening import EveningForGames

PILE = Pile(Kind.DOUBLETAKE)


class CardWay(StrEnum):
    """How the actors see their card."""

    PHONE = "phone"
    PEEK = "peek"
    BACKS = "backs"
    PRINTED = "printed"


# The name of each way, and what it asks of the room.
WAYS = {
    CardWay.PHONE: ("One phone", "Any phone is the card. Pass it to each pair."),
    CardWay.PEEK: ("Peek", "The audience shuts its eyes while the actors read the TV."),
    CardWay.BACKS: ("Backs to the TV", "The card stays up, and the audience faces away."),
    CardWay.PRINTED: ("Printed cards", "The TV calls a card that you have printed by its number."),
}
_WAY_SETTLED = "doubletake/card-way"
_PHONES_ASIDE = "doubletake/phones-aside"


@dataclass
class DoubleTakeOptions:
    short: bool = False
    take_is_one: bool = False
    card_way: CardWay = CardWay.PEEK

    @property
    def take(self) -> int | None:
        return 1 if self.take_is_one else None


def tonights_way(evening: EveningForGames) -> CardWay | None:
    """Who has a phone changes from one evening to the next, so each evening chooses afresh."""
    return (
        evening.options(DoubleTakeOptions).card_way if _WAY_SETTLED in evening.explained else None
    )


def choose_way(evening: EveningForGames, way: CardWay | None) -> None:
    if way is None:
        evening.explained.discard(_WAY_SETTLED)
    else:
        evening.explained.add(_WAY_SETTLED)
        evening.options(DoubleTakeOptions).card_way = way


def phones_are_aside(evening: EveningForGames) -> bool:
    """The actors have asked for another way. The evening keeps that, so it outlasts an undo."""
    return _PHONES_ASIDE in evening.explained


def put_phones_aside(evening: EveningForGames, aside: bool) -> None:
    (evening.explained.add if aside else evening.explained.discard)(_PHONES_ASIDE)
