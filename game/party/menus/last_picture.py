"""The last show's souvenir, for a phone that had not saved it when the host moved on."""

from collections.abc import Iterator
from functools import partial

from game.engine.devices import Device
from game.engine.match import Match
from game.engine.offers import Look, Offer, Tone, on
from game.engine.pages import Page, Picture
from game.party.evening import Evening
from game.party.menus.menu import Menu
from game.party.menus.wanted import is_wanted


def offer(evening: Evening, phone: Device) -> Iterator[Offer]:
    is_being_won = evening.match is not None and bool(evening.match.state.winners)
    if (printed := evening.souvenir) and not is_being_won:
        show = partial(LastPicture, evening, printed.picture)
        yield Offer("picture", "The last show’s picture", show, on(phone), look=Look(Tone.QUIET))


class LastPicture(Menu):
    """Shows the picture on one phone, until the game wants that phone."""

    private = True

    def __init__(self, evening: Evening, picture: Picture) -> None:
        self._evening = evening
        self._picture = picture

    def page(self, device: Device) -> Page:
        return Page("Something to keep", picture=self._picture)

    def gives_way_to(self, on_tv: Menu | Match) -> bool:
        return is_wanted(self._evening, on_tv, self.owner)
