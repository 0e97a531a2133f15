"""The host's offers at the end of a game: to keep the guests' cards, and the souvenir."""

from collections.abc import Iterator
from functools import partial

from game.engine.counting import counted
from game.engine.devices import Action
from game.engine.offers import Look, Offer, Reach
from game.party.evening import Evening


def keeping_cards(evening: Evening) -> Iterator[Offer]:
    if unkept := evening.guest_cards.unkept:
        cards = counted(len(unkept), "card", "cards")
        yield Offer(
            "keep-cards",
            "Keep guests’ cards",
            partial(evening.guest_cards.keep_as_a_deck, evening.announce),
            reach=Reach((Action.NORTH, Action.LEFT), key="←"),
            look=Look(detail=f"Make a deck of the {cards} that guests wrote and you played."),
        )


def sending_the_souvenir(evening: Evening) -> Iterator[Offer]:
    """For a table that has played without phones, and now wants the picture on one."""
    if evening.phones and not evening.phones.on and evening.shows_a_souvenir:
        reach = Reach((Action.SHOULDER, Action.RIGHT), key="→")
        yield Offer("send-picture", "Put it on a phone", evening.invite_phones, reach=reach)
