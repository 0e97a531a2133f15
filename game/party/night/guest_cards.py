"""The cards that guests have written: which may be added, which is due, and keeping them."""

import random
from collections.abc import Callable, Collection
from datetime import date

from game.answers.rude import is_rude
from game.cards.deck import Deck
from game.cards.kinds import LONGEST_SENTENCE, BlankCard
from game.cards.placeholders import Role, runs
from game.engine.counting import counted
from game.engine.devices import Device
from game.engine.guest_cards import GuestCard
from game.engine.refusal import require
from game.engine.table import Table
from game.party.library import Library
from game.party.night.tonight import Tonight
from game.party.preferences import Preferences

MOST_WAITING = 3  # from one phone
TOO_RUDE = "That has a rude word in it, and Cheeky cards are off. Try another word."


class GuestCards:
    """Tonight's cards from guests, from being sent in to being played and kept."""

    def __init__(
        self,
        tonight: Tonight,
        table: Table,
        preferences: Preferences,
        library: Library,
        chance: random.Random,
    ) -> None:
        self._tonight = tonight
        self._table = table
        self._preferences = preferences
        self._library = library
        self._chance = chance

    @property
    def playable(self) -> list[GuestCard]:
        """The waiting cards, less any that the host's settings now hold back."""
        if not self._preferences.guest_cards:
            return []
        return [card for card in self._tonight.waiting if self.allows(card.text)]

    def allows(self, text: str) -> bool:
        cheeky = self._preferences.cheeky and not self._preferences.little_ones
        return cheeky or not self._is_rude(text)

    def _is_rude(self, text: str) -> bool:
        return is_rude(text, (name for seat in self._table.people for name in seat.names))

    def waiting_from(self, phone: Device) -> list[GuestCard]:
        return [card for card in self._tonight.waiting if card.phone == phone]

    def add(self, card: GuestCard) -> None:
        theirs = self.waiting_from(card.phone)
        require(len(theirs) < MOST_WAITING, f"You have {MOST_WAITING} cards waiting already.")
        require(card not in theirs, "You have sent that one already.")
        require(self.allows(card.text), TOO_RUDE)
        self._tonight.waiting += (card,)

    def next_about(self, names: Collection[str], but: GuestCard | None = None) -> GuestCard | None:
        """The oldest card of whichever writer has gone longest without a turn."""
        turns = list(self._tonight.played)
        if but:
            turns.append(but)  # it is in play, so its writer is having a turn
        last_turn = {card.phone: turn for turn, card in enumerate(turns)}
        due = (card for card in self.playable if card.about in names and card != but)
        return min(due, key=lambda card: last_turn.get(card.phone, -1), default=None)

    def as_dealt(self, card: GuestCard) -> BlankCard:
        little_ones = self._preferences.little_ones
        return self._library.with_answers(BlankCard(card.text), self._chance, little_ones)

    def find(self, text: str, writer: str, about: str) -> GuestCard | None:
        """The waiting card with that text. Its writer or subject may have been renamed since."""
        same = [card for card in self._tonight.waiting if card.text == text]
        return max(same, key=lambda c: (c.writer == writer) + (c.about == about), default=None)

    def note_played(self, card: GuestCard) -> None:
        self.throw_out(card)
        self._tonight.played += (card,)

    def throw_out(self, card: GuestCard) -> None:
        self._tonight.waiting = tuple(each for each in self._tonight.waiting if each != card)

    @property
    def unkept(self) -> tuple[GuestCard, ...]:
        """The cards that have been played, and are in no deck yet."""
        return self._tonight.played[self._tonight.kept :]

    def keep_as_a_deck(self, tell: Callable[[str], None]) -> None:
        tonight = self._tonight
        today = date.today()
        cards = [BlankCard(text) for text in dict.fromkeys(map(_with_its_name, self.unkept))]
        title = tonight.occasion.title or f"Guests’ cards, {today.day} {today:%B %Y}"
        kept_before = tonight.kept
        tonight.kept = len(tonight.played)

        def done(deck: Deck) -> None:
            tell(f"{counted(len(deck.cards), 'card', 'cards')} kept in Cards, as “{deck.title}”.")

        def failed(reason: str) -> None:
            tonight.kept = kept_before
            tell(f"The cards were not kept: {reason}.")

        is_cheeky = any(self._is_rude(card.text) for card in tonight.played[kept_before:])
        self._library.save_deck(title, cards, done, failed, "cheeky" if is_cheeky else "family")


def _with_its_name(card: GuestCard) -> str:
    """A card's text with its subject's name put in, unless a deck could not hold that."""
    named = card.text.replace(Role.STAR, card.about)
    is_plain = "_" not in card.about and all(run.role is Role.WORDS for run in runs(card.about))
    return named if is_plain and len(named) <= LONGEST_SENTENCE else card.text
