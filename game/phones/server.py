"""The server's thread, from choosing a network to closing down."""

import asyncio
import contextlib
import logging
from collections.abc import Callable, Iterable
from dataclasses import replace

import segno

from game.phones import networks
from game.phones.connections import Connections
from game.phones.mailbox import Mailbox, Status
from game.phones.site import Site
from game.phones.visits import Visits

LOOK_AGAIN_SECONDS = 3.0  # between looks at the adapters, for Wi-Fi that comes late or changes
_EVERYWHERE = "0.0.0.0"
_NO_NETWORK = "This computer is not on a network. Connect it to the same Wi-Fi as the phones."

log = logging.getLogger(__name__)


class Server:
    """Serves phones, but only on a network where someone has switched them on.

    A network is known by this computer's address on it, which is called the host. `known_hosts`
    are those of earlier evenings. `given_host` and `port` come from the command line.
    """

    def __init__(
        self,
        mailbox: Mailbox,
        code: str,
        known_hosts: Iterable[str],
        given_host: str | None,
        port: int | None,
        announce: Callable[[str], None] | None,
    ) -> None:
        self._mailbox = mailbox
        self._code = code
        self._announce = announce
        self._known_hosts = set(known_hosts)
        self._given_host = given_host
        self._port = networks.USUAL_PORT if port is None else port
        self._visits = Visits(mailbox, code)
        self._connections = Connections(Site(self._visits.answer, given_host).respond)
        self._ports: dict[str, int] = {}  # by host; one left behind stays open for its phones
        self._chosen_host: str | None = None  # with "Try another address"
        self._steps_taken = 0
        self._switch_ons_seen = 0
        self._look_now = asyncio.Event()

    def serve(self) -> None:
        """Run until the mailbox says to stop."""
        # Windows's default loop stops listening for good if a connection fails as it is accepted.
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.run(self._run())

    async def _run(self) -> None:
        loop = asyncio.get_running_loop()

        def wake() -> None:
            with contextlib.suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(self._woken)

        self._mailbox.wake = wake
        try:
            while self._mailbox.keep_serving:
                self._look_now.clear()
                await self._look_at_the_networks()
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(self._look_now.wait(), LOOK_AGAIN_SECONDS)
        finally:
            await self._connections.close()

    def _woken(self) -> None:
        self._visits.refresh()
        mailbox = self._mailbox
        if (
            not mailbox.keep_serving
            or mailbox.network_steps != self._steps_taken
            or mailbox.switch_ons != self._switch_ons_seen
        ):
            self._look_now.set()

    async def _look_at_the_networks(self) -> None:
        mailbox = self._mailbox
        before = self._mailbox.status
        if self._given_host and self._given_host != _EVERYWHERE:
            hosts = [self._given_host]
        else:
            hosts = await asyncio.to_thread(networks.addresses)
        self._switch_ons_seen = mailbox.switch_ons
        steps = mailbox.network_steps - self._steps_taken
        self._steps_taken += steps
        if not hosts:  # so a switching-on still stands, for whichever network comes
            mailbox.status = Status(before.on, trouble=_NO_NETWORK, switch_ons=before.switch_ons)
            return
        host = self._choose(hosts, steps, asked=self._switch_ons_seen > before.switch_ons)
        status = await self._serve_on(host) if host else Status(on=False)
        mailbox.status = replace(status, networks=len(hosts), switch_ons=self._switch_ons_seen)
        if status.trouble and status.trouble != before.trouble:
            log.warning("%s", status.trouble)
        if self._announce and status.address and status.address != before.address:
            self._announce(status.address)

    def _choose(self, hosts: list[str], steps: int, asked: bool) -> str | None:
        """Which of `hosts`, the likeliest first, to serve on. None if nobody has agreed to it."""
        in_use = self._mailbox.status.host
        if steps:
            at = hosts.index(in_use) if in_use in hosts else 0
            self._chosen_host = hosts[(at + steps) % len(hosts)]
        best = self._chosen_host if self._chosen_host in hosts else hosts[0]
        if asked or steps:
            self._known_hosts.add(best)
        if best in self._known_hosts:
            return best
        return in_use if in_use in hosts else None

    async def _serve_on(self, host: str) -> Status:
        try:
            port = await self._listen(self._given_host or host)
        except (OSError, UnicodeError) as error:
            reason = getattr(error, "strerror", None) or "it is not an address"
            trouble = f"Phones cannot be served on {host}: {reason.partition(' (')[0]}."
            return Status(on=True, host=host, trouble=trouble)
        name = f"[{host}]" if ":" in host else host
        address = f"http://{name}:{port}/{self._code}"
        before = self._mailbox.status
        qr = before.qr if address == before.address else _qr(address)
        return Status(on=True, host=host, address=address, qr=qr)

    async def _listen(self, host: str) -> int:
        """Listen there, if that is not yet being done. Returns the port."""
        if host not in self._ports:
            socket = networks.listen(host, self._port)
            await self._connections.accept_from(socket)
            self._ports[host] = socket.getsockname()[1]
        return self._ports[host]


def _qr(address: str) -> tuple[tuple[bool, ...], ...]:
    """Rows of modules, True for dark, with the standard's white border."""
    rows = segno.make_qr(address, error="m").matrix_iter()
    return tuple(tuple(map(bool, row)) for row in rows)
