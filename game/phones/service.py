"""The switch for phones, and the frame loop's only way to them."""

import logging
import sys
import threading
from collections.abc import Callable, Sequence

from game.engine.refusal import NOT_NOW, Refused
from game.party.gate import Gate
from game.phones.mailbox import Mailbox, Status, Visitor
from game.phones.room_code import new_code
from game.phones.snapshot import SHUT_OUT, snapshot

log = logging.getLogger(__name__)

_TAPS_A_FRAME = 8
_CLOCK_CHECK = 5000  # ms between readings of a running clock, since game time can lag the wall's
_SWITCH_INTERVAL = 0.0005  # seconds


class Phones:
    """A `PhoneService`. With no `host` it finds the home network; port 0 is any port."""

    def __init__(
        self,
        gate: Gate,
        host: str | None = None,
        port: int | None = None,
        announce: Callable[[str], None] | None = None,
    ) -> None:
        self._gate, self._table = gate, gate.evening.table
        self._host, self._port, self._announce = host, port, announce
        self._code = new_code()
        self._mailbox: Mailbox | None = None
        self._roll: object = None
        self._sent: object = None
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
        self._mailbox, self._sent = Mailbox(), None
        self._thread = threading.Thread(
            target=self._serve, args=(self._mailbox, self._thread), name="phones", daemon=True
        )
        self._thread.start()

    def stop(self) -> None:
        if mailbox := self._mailbox:
            self._mailbox = None
            mailbox.open = False
            mailbox.wake()
            self._call_the_roll(frozenset())

    def next_network(self) -> None:
        if mailbox := self._mailbox:
            mailbox.network_steps += 1
            mailbox.wake()

    def receive(self) -> None:
        if not (mailbox := self._mailbox):
            return
        self._call_the_roll(mailbox.visitors)
        for _ in range(min(len(mailbox.taps), _TAPS_A_FRAME)):
            tap = mailbox.taps.popleft()
            if not self._admits(tap.visitor):
                continue
            try:
                self._gate.act(tap.visitor.device, tap.offer, tap.text, tap.draft, tap.stamp)
            except Refused as refusal:
                if not (tap.draft and str(refusal) == NOT_NOW):  # typing often outlasts a card
                    mailbox.refusals.append((tap.visitor.device, str(refusal)))
                    self._sent = None

    def send(self) -> None:
        if not (mailbox := self._mailbox):
            return
        gate, visitors, match = self._gate, mailbox.visitors, self._gate.evening.match
        now = (gate.revision, visitors, match and match.clock.spent // _CLOCK_CHECK)
        if now != self._sent:
            self._sent = now
            mailbox.snapshots = {
                each: snapshot(gate, each.device) if self._admits(each) else SHUT_OUT
                for each in visitors
            }
            mailbox.wake()

    def _admits(self, visitor: Visitor) -> bool:
        """A phone with neither the code nor a seat is no part of the evening."""
        return visitor.has_code or bool(self._table.on(visitor.device))

    def _call_the_roll(self, visitors: frozenset[Visitor]) -> None:
        if (visitors, self._table.seats) != self._roll:
            self._roll, connected = (visitors, self._table.seats), self._table.connected
            connected -= {device for device in connected if device.is_phone}
            connected |= {each.device for each in visitors if self._admits(each)}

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
