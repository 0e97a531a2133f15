"""One evening as a director finds it: the table, the presenter, the cards and the clocks."""

import random
from dataclasses import replace
from typing import TypeVar, cast

from game.cards.dealing import Pile
from game.cards.kinds import Card
from game.engine.table import Table
from game.party.household import Household
from game.party.phone_service import PhoneService
from game.party.window import Window
from game.presenter.presenter import Presenter

T = TypeVar("T")


class Evening:
    """The engine's `Venue`."""

    def __init__(self, household: Household, seed: int | None = None) -> None:
        self.household = household
        self.preferences = household.preferences
        self.table = Table(self.preferences.seats)
        self.chance = random.Random(seed)
        self.presenter = Presenter(random.Random(seed))  # its wordings must not shift the deal
        self.explained: set[str] = set()
        self.phones: PhoneService | None = None
        self.window = Window()
        self.pause_wanted: str | None = None  # and why

    @property
    def presenter_reads(self) -> bool:
        return self.preferences.presenter_reads

    @property
    def little_ones(self) -> bool:
        return self.preferences.little_ones

    def options(self, kind: type[T]) -> T:
        return cast(T, self.household.options[kind])

    def seconds(self, by_the_book: int) -> int | None:
        return self.preferences.seconds(by_the_book)

    def chosen(self, pile: Pile) -> Pile:
        """That pile, from the decks that the table has chosen."""
        liked = self.preferences
        return replace(
            pile, cheeky=liked.cheeky, decks_off=liked.decks_off, little_ones=liked.little_ones
        )

    def deal(self, pile: Pile) -> Card:
        return self.household.library.deal(self.chosen(pile), self.chance)

    def pause(self, why: str) -> None:
        self.pause_wanted = why

    def announce(self, notice: str) -> None:
        if notice not in self.household.notices:
            self.household.notices.append(notice)

    def invite_phones(self) -> None:
        if self.phones:
            self.preferences.phones = True
            self.phones.start()

    def dismiss_phones(self) -> None:
        if self.phones:
            self.preferences.phones = False
            self.phones.stop()
