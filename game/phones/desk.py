"""The frame loop's side: it describes the party to the phones, and acts on their taps."""

import secrets
import time

from game.cards.kinds import LONGEST_ANSWER
from game.games.blankety_blank.rules.views import HeadToHeadView
from game.games.doubletake.rules.views import ActingView
from game.party import roles
from game.party.controls import ARROWS, Action, Press
from game.party.either_game import Move
from game.engine.names import tidy
from game.party.party import Party
from game.party.show import Show
from game.phones.mailbox import Tap
from game.phones.room import OnAir, Room, Secrets
from game.phones.screen import Do, TakeOver
from game.phones.screens import screen_for
from game.phones.seating import Seating

_CLOCK_CHECK = 5000  # ms between readings of a running clock, since game time can lag the wall's


class Desk:
    def __init__(self, party: Party) -> None:
        self._party = party
        self.seating = Seating(party)
        self._launch = secrets.token_hex(2)
        self._show: Show | None = None
        self._shows = self._screens = 0
        self._on_screen: object = None
        self._seen: object = None
        self._room = self._describe()

    def look(self) -> Room:
        """The same room as last time, unless something has changed. This runs every frame."""
        party, table, show = self._party, self._party.table, self._party.show
        now = (
            party.prompt,
            table.seats,
            table.chosen_host,
            frozenset(table.connected),
            len(self.seating.dozing),
            len(party.unfinished),
            show,
            show and (show.view, show.take, show.paused, show.held, not show.claim_time),
            show and show.clock.spent // _CLOCK_CHECK,
        )
        if now != self._seen:
            self._seen, self._room = now, self._describe()
        return self._room

    def act(self, tap: Tap) -> None:
        """Do what was tapped, if the phone's screen offers it even now. Raises `Refused`."""
        party, room = self._party, self.look()
        device = tap.visitor.device
        deed = screen_for(room, *tap.visitor).deed(tap.button)
        if deed is None:
            return
        self._seen = None
        if isinstance(deed, Action):
            party.presses.append(Press(device, deed))
            if deed not in ARROWS:
                self._screens += 1  # it may open a menu that has the very same buttons
        elif isinstance(deed, TakeOver):
            self.seating.take_over(deed.seat, device)
        elif deed is Do.JOIN:
            party.table.add(device, tap.text)
        elif party.show and (seat := room.seat_of(device)):
            _play(party.show, seat.seat, deed, tap.text)

    def _describe(self) -> Room:
        party, show = self._party, self._party.show
        if show is not self._show:
            self._show, self._shows = show, self._shows + 1
        take = f"{self._launch}.{self._shows}.{show.take if show else 0}"
        on_screen = (take, party.prompt, show and _position(show))
        if on_screen != self._on_screen:
            self._on_screen, self._screens = on_screen, self._screens + 1
        saved = (seat.device for save in party.unfinished for seat in save.set_up.seats)
        return Room(
            seats=party.table.seats,
            vacant=self.seating.vacant(),
            unseated=self.seating.unseated(),
            displaced=self.seating.displaced(),
            saved=frozenset(filter(None, saved)),
            host=party.host,
            prompt=party.prompt,
            on_air=_on_air(show) if show else None,
            take=take,
            screen=f"{self._launch}.tv{self._screens}",
        )


def _play(show: Show, seat: int, deed: Do | Move, text: str) -> None:
    if not isinstance(deed, Do):
        show.play(deed)
        return
    if deed in (Do.DRAFT, Do.LOCK_DRAFT, Do.FINAL_ANSWER):
        show.drafts[seat] = tidy(text)[:LONGEST_ANSWER]  # the TV may draw it
    match deed:
        case Do.LOCK_DRAFT:
            show.lock_draft(seat)
        case Do.START_CLOCK:
            show.start_clock()
        case Do.STOP_CLOCK | Do.FINAL_ANSWER:
            show.stop_clock()
        case Do.CORRECT:
            show.correct()
        case Do.CLAIM:
            show.claim(seat)


def _position(show: Show) -> object:
    """What gives a press on the remote its meaning. Another's lock or claim does not change it."""
    view = show.view
    calls = isinstance(view, ActingView) and (view.current, [line.outcome for line in view.lines])
    return type(view), getattr(view, "step", None), calls, show.paused


def _on_air(show: Show) -> OnAir:
    view, table = show.view, show.table
    speaker = roles.spokesperson(table, view) if isinstance(view, HeadToHeadView) else None
    return OnAir(
        view=view,
        clock=show.clock,
        taken_at=time.monotonic(),
        clock_running=show.clock_running,
        paused=show.paused,
        claiming=show.claim_time > 0,
        spokesperson=speaker.seat if speaker else None,
        secrets={
            seat: Secrets(
                show.drafts.get(seat, ""), show.locked_answer(seat), show.secret_card(seat)
            )
            for seat in (player.seat for player in view.players)
        },
    )
