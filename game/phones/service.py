"""The switch for phones, and the frame loop's only way to them."""

import logging
import sys
import threading
from collections.abc import Callable, Sequence

from game.engine.refusal import Refused
from game.party.party import Party
from game.phones.desk import Desk
from game.phones.mailbox import Mailbox, Status
from game.phones.room_code import new_code
from game.phones.screens import screen_for

log = logging.getLogger(__name__)

_TAPS_A_FRAME = 8
_SWITCH_INTERVAL = 0.0005  # seconds


class Phones:
    """A `PhoneLine`. With no `host` it finds the home network; port 0 is any port."""

    def __init__(
        self,
        party: Party,
        host: str | None = None,
        port: int | None = None,
        announce: Callable[[str], None] | None = None,
    ) -> None:
        self._party, self._desk = party, Desk(party)
        self._host, self._port, self._announce = host, port, announce
        self._code = new_code()
        self._mailbox: Mailbox | None = None
        self._room = self._desk.look()
        self._thread: threading.Thread | None = None

    @property
    def on(self) -> bool:
        return self._mailbox is not None

    @property
    def address(self) -> str | None:
        return self._status.address

    @property
    def qr(self) -> Sequence[Sequence[bool]]:
        return self._status.qr

    @property
    def networks(self) -> int:
        return self._status.networks

    @property
    def trouble(self) -> str | None:
        return self._status.trouble

    def start(self) -> None:
        if self._mailbox:
            return
        # By default a busy thread can keep the interpreter from a frame for 5 ms at a time.
        sys.setswitchinterval(min(sys.getswitchinterval(), _SWITCH_INTERVAL))
        self._mailbox = Mailbox()
        self._thread = threading.Thread(
            target=self._serve, args=(self._mailbox, self._thread), name="phones", daemon=True
        )
        self._thread.start()

    def stop(self) -> None:
        if mailbox := self._mailbox:
            self._mailbox = None
            mailbox.open = False
            mailbox.wake()
            self._desk.seating.call_the_roll(frozenset())

    def next_network(self) -> None:
        if mailbox := self._mailbox:
            mailbox.network_steps += 1
            mailbox.wake()

    def receive(self) -> None:
        if not (mailbox := self._mailbox):
            return
        self._desk.seating.call_the_roll(frozenset(each.device for each in mailbox.visitors))
        presses = len(self._party.presses)
        for _ in range(min(len(mailbox.taps), _TAPS_A_FRAME)):
            tap = mailbox.taps.popleft()
            try:
                self._desk.act(tap)
            except Refused as refusal:
                mailbox.refusals.append((tap.visitor.device, str(refusal)))
            if len(self._party.presses) > presses:
                break  # nothing may change the screen before the TV has acted on the press

    def send(self) -> None:
        if not (mailbox := self._mailbox):
            return
        room, visitors = self._desk.look(), mailbox.visitors
        if room is not self._room or visitors != mailbox.screens.keys():
            self._room = room
            mailbox.screens = {each: screen_for(room, *each) for each in visitors}
            mailbox.wake()

    @property
    def _status(self) -> Status:
        return self._mailbox.status if self._mailbox else Status()

    def _serve(self, mailbox: Mailbox, previous: threading.Thread | None) -> None:
        if previous:
            previous.join()  # it may still hold the port that open pages will come back to
        try:
            from game.phones.server import serve  # slow to import, and seldom wanted

            serve(mailbox, self._code, self._host, self._port, self._announce)
        except Exception:
            log.exception("The phone server stopped")
            mailbox.visitors = frozenset()
            mailbox.status = Status(trouble="Phones have stopped. Switch them off and on again.")
