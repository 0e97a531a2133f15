"""Tonight: who is at the table, the presenter, and the games that they play one after another."""

import random
import time
from collections import Counter
from dataclasses import replace
from datetime import date
from typing import TypeVar, cast

from game.cards.dealing import Pile
from game.cards.kinds import Card
from game.engine.devices import KEYBOARD, Device
from game.engine.game import AnyGame
from game.engine.match import Match
from game.engine.occasion import Occasion
from game.engine.refusal import Refused
from game.engine.souvenir import Print, Souvenir
from game.engine.table import Table, Wish
from game.party import line_up
from game.party.household import Household
from game.party.night.guest_cards import GuestCards
from game.party.night.own_night import OwnNight
from game.party.phone_service import PhoneService
from game.party.prompter import Prompter
from game.party.storage.saves import Save, SetUp
from game.party.window import Window
from game.presenter.live_speech import LiveSpeech
from game.presenter.presenter import Presenter

T = TypeVar("T")


class Evening:
    """Everything that lasts from launch to quit. What lasts longer is in the `Household`."""

    def __init__(self, household: Household, seed: int | None = None) -> None:
        self.household = household
        self.preferences = household.preferences
        self.table = Table(self.preferences.seats)
        self.chance = random.Random(seed)
        self.presenter = Presenter(random.Random(seed))  # its wordings must not shift the deal
        self.prompter = Prompter(self.presenter, self.table, self.preferences)
        self.night = OwnNight(household, self.table, self.chance)
        self.live_speech: LiveSpeech | None = None
        self.explained: set[str] = set()
        self.phones: PhoneService | None = None
        self.window = Window()
        self.pause_wanted: str | None = None  # the reason, until the gate opens Pause
        self.games = household.games
        self.match: Match | None = None
        self.save: Save | None = None  # the match's
        self.over = False  # someone has chosen to quit
        self.has_played = False
        self._wins: Counter[str] = Counter()

    @property
    def presenter_reads(self) -> bool:
        return self.preferences.presenter_reads

    @property
    def little_ones(self) -> bool:
        return self.preferences.little_ones

    @property
    def phones_can_be_invited(self) -> bool:
        return self.phones is not None and not self.phones.on

    def options(self, kind: type[T]) -> T:
        return cast(T, self.household.options[kind])

    def seconds(self, by_the_book: int) -> int | None:
        return self.preferences.seconds(by_the_book)

    def chosen(self, pile: Pile) -> Pile:
        """That pile, from the decks that the table has chosen."""
        preferences = self.preferences
        return replace(
            pile,
            cheeky=preferences.cheeky,
            decks_off=preferences.decks_off,
            little_ones=preferences.little_ones,
            own_only=preferences.own_cards_only,
        )

    def deal(self, pile: Pile) -> Card:
        return self.household.library.deal(self.chosen(pile), self.chance)

    def peek(self, pile: Pile) -> Card | None:
        return self.household.library.peek(self.chosen(pile), self.chance)

    @property
    def occasion(self) -> Occasion:
        return self.night.tonight.occasion

    @property
    def guest_cards(self) -> GuestCards:
        return self.night.cards

    def note_champions(self, seats: tuple[int, ...]) -> None:
        self.night.note_champions(seats)

    def keep_souvenir(self, souvenir: Souvenir) -> None:
        assert self.save
        self.household.album.ask_for(souvenir, date.today(), self.save.journal.path.stem)

    @property
    def souvenir(self) -> Print | None:
        return self.household.album.latest

    @property
    def shows_a_souvenir(self) -> bool:
        """Whether the game on the TV has reached its end, and has left a souvenir."""
        order = self.household.album.order
        match = self.match
        save = self.save
        if not (order and match and save):
            return False
        return match.beat.final and order.path.stem == save.journal.path.stem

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

    @property
    def wins(self) -> Counter[str]:
        """The evening's tally, by name. The game on show counts only while it stays won."""
        winners = self.match.state.winners if self.match else ()
        return self._wins + Counter(self.table[seat].name for seat in winners)

    def why_not_start(self, game: AnyGame, wait_for_decks: bool = True) -> str | None:
        """Why that game cannot start, if it cannot."""
        if not self.table.people:
            return "Nobody has joined yet."
        plan = game.plan(self)
        if plan.why_not:
            return plan.why_not
        library = self.household.library
        if wait_for_decks or library.ready:
            for pile in plan.piles:
                _unseen, total = library.count(self.chosen(pile))
                if not total:
                    return f"The chosen decks and sides leave no {pile.cards}. Look in Cards."
        return None

    def start(self, game: AnyGame) -> None:
        self.end_match()
        table = self.table
        if reason := self.why_not_start(game):
            raise Refused(reason)
        line_up.share_for_the_missing(table, phones_on=bool(self.phones and self.phones.on))
        self.preferences.keep_names(table.seats)
        plan = game.plan(self)
        people = [seat.seat for seat in table.people]
        first = plan.first if plan.first in people else self.chance.choice(people)
        set_up = SetUp(
            plan.settings,
            first,
            table.seats,
            table.host,
            dict(self._wins),
            int(time.time()),
            line_up.panellists(table, plan.seats),
        )
        self._put_on(self.household.begin(game, set_up))

    def resume(self, save: Save, by: Device = KEYBOARD) -> None:
        """Continue a saved game. Whichever device asked becomes the host, so it can play."""
        table = self.table
        in_hand = {seat.name: seat.device for seat in table.people}
        table.seats = save.set_up.seats
        for seat in table.people:  # they may have claimed a controller or a phone in the lobby
            device = in_hand.get(seat.name)
            if device and device != KEYBOARD and device in table.connected:
                table.give(seat.seat, device)
        table.chosen_host = save.set_up.host if by == KEYBOARD else by
        table.passed_phone = save.set_up.passed_phone or table.passed_phone
        self._wins |= Counter(save.set_up.wins)
        self._put_on(save)
        self.household.unfinished.remove(save)  # only now, so that a fault leaves it on offer
        if self.phones and (table.passed_phone or any(seat.on_phone for seat in table.seats)):
            self.preferences.phones = True
            self.phones.resume()
        self.pause("")

    def end_match(self, keep: bool = True) -> None:
        """Back to the lobby. An unfinished game can be continued later, if it is kept."""
        match = self.match
        save = self.save
        table = self.table
        if not (match and save):
            return
        if match.state.winners:
            match.game.keep_records(self, match.state)
        self.preferences.keep_names(table.seats)
        self.remember()
        self._wins = self.wins
        self.match = None
        self.save = None
        self.household.unfinished.insert(0, save)
        if match.state.winners or not keep:
            self.household.discard(save)
        for seat in table.people:
            waiting = seat.wish is Wish.JOIN
            if seat.wish is Wish.LEAVE or not (waiting or seat.seat in match.people):
                table.remove(seat.seat)
            else:
                table.change(seat.seat, wish=None, away=False)
        table.absent = frozenset()
        self.presenter.hush()

    def recover(self) -> Save | None:
        """After a fault: the game that was in play, as its file has it."""
        save = self.save
        self.match = None
        self.save = None
        self.table.absent = frozenset()
        self.table.seats = tuple(replace(seat, wish=None, away=False) for seat in self.table.seats)
        return self.household.read_again(save) if save else None

    def remember(self) -> None:
        """Store the seats and preferences, if they have changed."""
        self.preferences.keep_seats(self.table.seats)
        self.night.follow()
        self.household.store()
        if self.save:
            self.save.note_seats(self.table.seats, self.table.chosen_host)

    def quit(self) -> None:
        self.over = True

    def close(self) -> None:
        if self.phones:
            self.phones.stop()
        self.end_match()
        self.remember()
        self.household.close()

    def _put_on(self, save: Save) -> None:
        self.presenter.hush()
        self.has_played = True
        self.save = save  # first, since a game that has been won asks for its souvenir at once
        self.match = Match(save.game, save, self)
