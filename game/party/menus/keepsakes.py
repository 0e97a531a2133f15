"""What can be kept after a game: the souvenir on a phone, and the guests' cards as a deck."""

from collections.abc import Iterator
from functools import partial

from game.engine.counting import counted
from game.engine.devices import Action, Device
from game.engine.offers import Look, Offer, Reach, Tone, on
from game.engine.pages import Page, Picture
from game.party.evening import Evening
from game.party.menus.menu import Menu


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


def last_picture(evening: Evening, phone: Device) -> Iterator[Offer]:
    """For a phone that had not saved the souvenir when the host moved on."""
    if printed := evening.souvenir:
        show = partial(LastPicture, printed.picture)
        yield Offer("picture", "The last show’s picture", show, on(phone), look=Look(Tone.QUIET))


class LastPicture(Menu):
    private = True

    def __init__(self, picture: Picture) -> None:
        self._picture = picture

    def page(self, device: Device) -> Page:
        return Page("Something to keep", picture=self._picture)
