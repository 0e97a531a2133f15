"""The evening's games, one after another: starting, continuing and ending them."""

import time
from collections import Counter
from dataclasses import replace
from typing import Any

from game.engine.devices import KEYBOARD, Device
from game.engine.game import Game
from game.engine.match import Match
from game.engine.refusal import Refused
from game.engine.table import Wish
from game.party import line_up
from game.party.evening import Evening
from game.party.storage.saves import Save, SetUp


class Party:
    def __init__(self, evening: Evening) -> None:
        self.evening, self.household = evening, evening.household
        self.table, self.preferences = evening.table, evening.preferences
        self.games = self.household.games
        self.match: Match | None = None
        self.save: Save | None = None  # the match's
        self.over = False  # someone has chosen to quit
        self.has_played = False
        self._wins: Counter[str] = Counter()

    @property
    def wins(self) -> Counter[str]:
        """The evening's tally, by name. The game on show counts only while it stays won."""
        winners = self.match.state.winners if self.match else ()
        return self._wins + Counter(self.table[seat].name for seat in winners)

    def start(self, game: Game[Any]) -> None:
        self.end_match()
        table = self.table
        if obstacle := line_up.obstacle(self.evening, game):
            raise Refused(obstacle)
        line_up.share_for_the_missing(self.evening)
        self.preferences.keep_names(table.seats)
        plan, people = game.plan(self.evening), [seat.seat for seat in table.people]
        first = plan.first if plan.first in people else self.evening.chance.choice(people)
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
        """`by` is the device that asked. It becomes the host, so that it is never locked out."""
        table = self.table
        in_hand = {seat.name: seat.device for seat in table.people}
        table.seats = save.set_up.seats
        for seat in table.people:  # they may have claimed a controller or a phone in the lobby
            device = in_hand.get(seat.name)
            if device and device != KEYBOARD and device in table.connected:
                table.give(seat.seat, device)
        table.chosen_host = save.set_up.host if by == KEYBOARD else by
        self._wins |= Counter(save.set_up.wins)
        self._put_on(save)
        self.household.unfinished.remove(save)  # only now, so that a fault leaves it on offer
        if any(seat.on_phone for seat in table.seats):
            self.evening.invite_phones()
        self.evening.pause("")

    def end_match(self, keep: bool = True) -> None:
        """Back to the lobby. An unfinished game can be continued later, if it is kept."""
        match, save, table = self.match, self.save, self.table
        if not (match and save):
            return
        self.preferences.keep_names(table.seats)
        self.remember()
        self._wins, self.match, self.save = self.wins, None, None
        self.household.unfinished.insert(0, save)
        if match.state.winners or not keep:
            self.household.discard(save)
        for seat in table.people:
            waiting = seat.wish is Wish.JOIN
            if seat.wish is Wish.LEAVE or not (waiting or seat.seat in match.people):
                table.remove(seat.seat)
            else:
                table.change(seat.seat, wish=None)
        table.absent = frozenset()
        self.evening.presenter.hush()

    def recover(self) -> Save | None:
        """After a fault: the game that was in play, as its file has it."""
        save, self.match, self.save = self.save, None, None
        self.table.absent = frozenset()
        self.table.seats = tuple(replace(seat, wish=None) for seat in self.table.seats)
        return save and self.household.read_again(save)

    def remember(self) -> None:
        """Store the seats and preferences, if they have changed."""
        self.preferences.keep_seats(self.table.seats)
        self.household.store()
        if self.save:
            self.save.note_seats(self.table.seats, self.table.chosen_host)

    def quit(self) -> None:
        self.over = True

    def close(self) -> None:
        if self.evening.phones:
            self.evening.phones.stop()
        self.end_match()
        self.remember()
        self.household.close()

    def _put_on(self, save: Save) -> None:
        self.evening.presenter.hush()
        self.has_played = True
        self.match, self.save = Match(save.game, save, self.evening), save
