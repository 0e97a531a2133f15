"""Controllers without a seat. They can join, or claim a seat that is waiting, and nothing else."""

import math
from collections import defaultdict
from dataclasses import dataclass

from game.engine.players import MOST_SEATS
from game.party.controls import FACES, KEYBOARD, PAD, Action, Press
from game.party.party import Party
from game.party.table import Seat
from game.tv.input.keyboard import Release

ECHO = 40  # ms: one pad that appears twice sends each press twice within this
_LONGEST_FRAME = 35  # ms: an echo that is one frame behind is an echo, however slow the frame


@dataclass
class Knock:
    press: Press
    at: int
    over: bool = False  # the button is up again


class Door:
    """A press is answered once it is over, or has lasted long enough for any echo to show."""

    def __init__(self, party: Party) -> None:
        self._party, self._table = party, party.table
        self._now = 0
        self._knocks: list[Knock] = []
        self._latest: dict[str, dict[Action | None, int]] = defaultdict(dict)  # each pad's presses
        self._unlike: dict[str, set[str]] = defaultdict(set)  # pads that each is no twin of

    @property
    def ringing(self) -> bool:
        """Some pad was pressed so lately that this may be its echo."""
        return any(self._now - at <= ECHO for pad in self._latest.values() for at in pad.values())

    @property
    def knocked(self) -> bool:
        return bool(self._knocks)

    def hear(self, signal: Press | Release) -> None:
        if isinstance(signal, Press):
            self._latest[signal.device][signal.action] = self._now
            if not self._table.on(signal.device):
                self._knocks.append(Knock(signal, self._now))
            return
        for knock in self._knocks:
            knock.over |= (knock.press.device, knock.press.action) == (signal.device, signal.action)

    def tick(self, dt: int) -> list[Knock]:
        """The knocks that are ready to be answered."""
        due = [knock for knock in self._knocks if knock.over or self._now - knock.at >= ECHO]
        self._knocks = [knock for knock in self._knocks if knock not in due]
        self._now += min(dt, _LONGEST_FRAME)
        for device in self._latest.keys() - self._table.connected:
            del self._latest[device]
            self._unlike.pop(device, None)
        return due

    def answer(self, knock: Knock, offered: Seat | None) -> Seat | None:
        """The seat that a knock wins, if any. Raises `Refused` if the table is full."""
        press, table = knock.press, self._table
        if press.device not in table.connected or table.on(press.device):
            return None
        waiting, in_lobby = self._party.waiting, self._party.show is None
        # Each waiting seat has a button of its own, so pads may come back in any order.
        seat = next((seat for seat in waiting if claim_choice(seat) == press.choice), None)
        if seat is None:
            if press.action not in (*FACES, Action.PAUSE):
                return None
            if not offered and waiting and (in_lobby or len(waiting) == 1):
                seat = waiting[0]
        if not (seat or offered or in_lobby) or self._echoes(knock):
            return None
        if in_lobby and table.chosen_host is None and table.host == KEYBOARD:
            table.chosen_host = press.device  # remembered seats do not count as joining first
        if seat:
            table.hand_over(seat.device or "", press.device)
        elif seat := offered or self._sharing():
            table.give(seat.seat, press.device)
        else:
            seat = table.add(press.device)
        return table[seat.seat]

    def _echoes(self, knock: Knock) -> bool:
        """Whether a seated pad has pressed along with this one every time so far."""
        device, action = knock.press.device, knock.press.action
        seated = {each for each in self._table.devices if each.startswith(PAD)}
        presses = {each: self._latest[each].get(action, math.inf) for each in seated}
        along = {each for each, at in presses.items() if abs(at - knock.at) <= ECHO}
        self._unlike[device] |= seated - along
        return bool(along - self._unlike[device])

    def _sharing(self) -> Seat | None:
        """At a full table, someone who would be glad of a controller of their own."""
        table = self._table
        sharers = (seat for seat in table.people if table.on(seat.device or "")[0] != seat)
        return next(sharers, None) if len(table.seats) == MOST_SEATS else None


def claim_choice(seat: Seat) -> int:
    """The button that claims a seat. The first four seats get face buttons, South first."""
    return (6, 5, 7, 4, 0, 1, 2, 3)[seat.seat]
