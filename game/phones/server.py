"""The server's thread, from finding an address to closing down."""

import asyncio
import contextlib
import logging
from collections.abc import Callable

import segno

from game.phones import networks
from game.phones.connections import Connections
from game.phones.mailbox import Mailbox, Status
from game.phones.site import Site
from game.phones.visits import Visits

LOOK_AGAIN = 3.0  # seconds between looks at the adapters, for Wi-Fi that comes late or changes
_EVERYWHERE = "0.0.0.0"
_NO_NETWORK = "This computer is not on a network. Connect it to the same Wi-Fi as the phones."

log = logging.getLogger(__name__)


def serve(
    mailbox: Mailbox,
    code: str,
    host: str | None,
    port: int | None,
    announce: Callable[[str], None] | None,
) -> None:
    """Run until the mailbox is closed."""
    port = networks.USUAL_PORT if port is None else port
    # Windows's default loop stops listening for good when one connection fails as it is accepted.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(_Server(mailbox, code, host, port, announce).run())


class _Server:
    def __init__(
        self,
        mailbox: Mailbox,
        code: str,
        host: str | None,
        port: int,
        announce: Callable[[str], None] | None,
    ) -> None:
        self._mailbox, self._code, self._announce = mailbox, code, announce
        self._host, self._port = host, port
        self._visits = Visits(mailbox, code)
        self._connections = Connections(Site(self._visits.answer, host).respond)
        self._ports: dict[str, int] = {}  # by address; one left behind stays open for its phones
        self._chosen: str | None = None  # by the lobby
        self._steps_taken = 0
        self._look_now = asyncio.Event()

    async def run(self) -> None:
        loop = asyncio.get_running_loop()

        def wake() -> None:
            with contextlib.suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(self._woken)

        self._mailbox.wake = wake
        try:
            while self._mailbox.open:
                self._look_now.clear()
                await self._advertise()
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(self._look_now.wait(), LOOK_AGAIN)
        finally:
            await self._connections.close()

    def _woken(self) -> None:
        self._visits.refresh()
        if not self._mailbox.open or self._mailbox.network_steps != self._steps_taken:
            self._look_now.set()

    async def _advertise(self) -> None:
        given = self._host if self._host != _EVERYWHERE else None
        found = [given] if given else await asyncio.to_thread(networks.addresses)
        steps = self._mailbox.network_steps - self._steps_taken
        self._steps_taken += steps
        if not found:
            self._mailbox.status = Status(trouble=_NO_NETWORK)
            return
        at = found.index(self._chosen) if self._chosen in found else 0
        host = found[(at + steps) % len(found)]
        if steps:
            self._chosen = host
        try:
            port = await self._listen(self._host or host)
        except (OSError, UnicodeError) as error:
            reason = getattr(error, "strerror", None) or "it is not an address"
            trouble = f"Phones cannot be served on {host}: {reason.partition(' (')[0]}."
            if trouble != self._mailbox.status.trouble:
                log.warning("%s", trouble)
            self._mailbox.status = Status(networks=len(found), trouble=trouble)
            return
        address = f"http://{f'[{host}]' if ':' in host else host}:{port}/{self._code}"
        before = self._mailbox.status
        qr = before.qr if address == before.address else _qr(address)
        self._mailbox.status = Status(address, qr, len(found))
        if self._announce and address != before.address:
            self._announce(address)

    async def _listen(self, host: str) -> int:
        if host not in self._ports:
            socket = networks.listen(host, self._port)
            await self._connections.accept_from(socket)
            self._ports[host] = socket.getsockname()[1]
        return self._ports[host]


def _qr(address: str) -> tuple[tuple[bool, ...], ...]:
    return tuple(tuple(map(bool, row)) for row in segno.make_qr(address, error="m").matrix)
