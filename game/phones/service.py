"""The switch for phones, and the frame loop's only way to them."""

import logging
import sys
import threading
import time
from collections.abc import Callable, Sequence

from game.party.gate import Gate
from game.phones.house import House
from game.phones.mailbox import Mailbox, Status
from game.phones.room_code import tonights_code

log = logging.getLogger(__name__)

_THREAD_SWITCH_SECONDS = 0.0005
_NOTE_THE_CODE_EVERY_SECONDS = 600
_HOSTS_REMEMBERED = 8
_ANOTHER_NETWORK = "Phones are off, because they have not been switched on for this network."
_STOPPED = "Phones have stopped. Switch them off and on again."


class Phones:
    """The real `PhoneService`. With no `host` it finds the home network; port 0 is any port."""

    def __init__(
        self,
        gate: Gate,
        host: str | None = None,
        port: int | None = None,
        announce: Callable[[str], None] | None = None,
    ) -> None:
        self._gate = gate
        self._preferences = gate.evening.preferences
        self._host = host
        self._port = port
        self._announce = announce
        self._code: str | None = None
        self._mailbox: Mailbox | None = None
        self._house: House | None = None
        self._thread: threading.Thread | None = None
        self._last_status = Status()

    @property
    def on(self) -> bool:
        if not self._mailbox:
            return False
        status = self._mailbox.status
        return status.on or self._mailbox.switch_ons > status.switch_ons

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
        if not self._mailbox:
            self._launch(switch_ons=1)
        elif not self.on:
            self._mailbox.switch_ons += 1
            self._mailbox.wake()

    def resume(self) -> None:
        if not self._mailbox:
            self._launch(switch_ons=0)

    def stop(self) -> None:
        if self._mailbox and self._house:
            self._remember(self._mailbox.status)
            self._mailbox.keep_serving = False
            self._mailbox.wake()
            self._house.close()
        self._mailbox = self._house = None

    def next_network(self) -> None:
        if self._mailbox:
            self._mailbox.network_steps += 1
            self._mailbox.wake()

    def receive(self) -> None:
        if self._house:
            self._follow(self._status)
            self._house.receive()

    def send(self) -> None:
        if self._house:
            self._house.send()

    @property
    def _status(self) -> Status:
        return self._mailbox.status if self._mailbox else Status()

    def _follow(self, status: Status) -> None:
        """Act on each of the server's reports, which come every few seconds."""
        if status is self._last_status:
            return
        if _is_elsewhere(status) and not _is_elsewhere(self._last_status) and not self.on:
            self._gate.evening.announce(_ANOTHER_NETWORK)
        self._last_status = status
        self._remember(status)

    def _remember(self, status: Status) -> None:
        """Note the network and the room code in the preferences, for the next launch."""
        if not (status.host and self._code):
            return
        preferences = self._preferences
        now = int(time.time())
        latest_first = dict.fromkeys([status.host, *preferences.phone_hosts])
        preferences.phone_hosts = tuple(latest_first)[:_HOSTS_REMEMBERED]
        is_noted = 0 <= now - preferences.room_code_used_at < _NOTE_THE_CODE_EVERY_SECONDS
        if preferences.room_code != self._code or not is_noted:
            preferences.room_code = self._code
            preferences.room_code_used_at = now

    def _launch(self, switch_ons: int) -> None:
        """Start the server's thread."""
        # By default a busy thread can keep the interpreter from a frame for 5 ms at a time.
        sys.setswitchinterval(min(sys.getswitchinterval(), _THREAD_SWITCH_SECONDS))
        self._code = self._code or tonights_code(self._preferences, time.time())
        self._mailbox = Mailbox()
        self._mailbox.switch_ons = switch_ons
        self._house = House(self._gate, self._mailbox)
        arguments = (self._mailbox, self._code, self._preferences.phone_hosts, self._thread)
        self._thread = threading.Thread(target=self._serve, args=arguments, name="phones")
        self._thread.daemon = True
        self._thread.start()

    def _serve(
        self,
        mailbox: Mailbox,
        code: str,
        known_hosts: Sequence[str],
        previous: threading.Thread | None,
    ) -> None:
        if previous:
            previous.join()  # it may still hold the port that open pages will come back to
        try:
            from game.phones.server import Server  # slow to import, and seldom wanted

            Server(mailbox, code, known_hosts, self._host, self._port, self._announce).serve()
        except Exception:
            log.exception("The phone server stopped")
            mailbox.visitors = ()
            mailbox.status = Status(on=True, trouble=_STOPPED)


def _is_elsewhere(status: Status) -> bool:
    """Whether the computer is on a network, but not one where phones have been switched on."""
    return status.networks > 0 and not status.on
