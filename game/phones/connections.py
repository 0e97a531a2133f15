"""HTTP connections, and the limits on them. h11 reads and writes the protocol."""

import asyncio
import contextlib
import socket
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from http import HTTPStatus

import h11

from game.phones.allowance import Allowance, Rate

MOST_CONNECTIONS = 200  # a page keeps two busy, and macOS allows a program 256 open files
LONGEST_BODY_BYTES = 8192  # room for a whole form
REQUEST_RATE = Rate(at_once=60, each_second=20)  # on one connection
REQUEST_WITHIN_SECONDS = 10.0


@dataclass(frozen=True)
class Request:
    """An HTTP request, with the IP address that it came from."""

    method: str
    target: str
    headers: Mapping[str, str]  # by their names in lower case
    body: bytes
    address: str


@dataclass(frozen=True)
class Response:
    """An HTTP response, before it is written."""

    status: HTTPStatus
    body: bytes = b""
    content_type: str = "text/plain; charset=utf-8"
    headers: Mapping[str, str] = field(default_factory=dict)
    to_a_player: bool = False  # so its connection is among the last to be dropped


Handler = Callable[[Request], Awaitable[Response]]


class Connections:
    """Accepts connections, and has `respond` answer each request on them."""

    def __init__(self, respond: Handler) -> None:
        self._respond = respond
        self._listeners: list[asyncio.Server] = []
        # Each connection's task, oldest first, and whether it serves a player.
        self._open: dict[asyncio.Task[None], bool] = {}

    async def accept_from(self, listening: socket.socket) -> None:
        self._listeners.append(await asyncio.start_server(self._accept, sock=listening))

    async def close(self) -> None:
        for listener in self._listeners:
            listener.close()
        for task in self._open:
            task.cancel()
        await asyncio.gather(*self._open, return_exceptions=True)

    def _accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        def closed(task: asyncio.Task[None]) -> None:
            self._open.pop(task, None)
            writer.transport.abort()

        if len(self._open) >= MOST_CONNECTIONS:  # a crowd must not keep a player out
            dropped = min(self._open, key=lambda task: self._open[task])
            del self._open[dropped]
            dropped.cancel()
        task = asyncio.create_task(self._converse(reader, writer))
        task.add_done_callback(closed)
        self._open[task] = False

    async def _converse(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        http = h11.Connection(h11.SERVER)
        allowance = Allowance(REQUEST_RATE)
        writer.transport.set_write_buffer_limits(0)  # so that `drain` leaves nothing to abort
        with contextlib.suppress(OSError):  # the phone has gone, or is too slow
            # asyncio does this only for sockets that it made. Without it a reply can wait 40 ms.
            writer.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            address = writer.get_extra_info("socket").getpeername()[0]
            try:
                while allowance.spend() and (request := await _read(http, reader, address)):
                    response = await self._respond(request)
                    if (task := asyncio.current_task()) in self._open:
                        self._open[task] |= response.to_a_player
                    await _write(http, writer, response, with_body=request.method != "HEAD")
                    if http.our_state is not h11.DONE:
                        return
                    http.start_next_cycle()
            except h11.RemoteProtocolError as error:
                refusal = Response(HTTPStatus(error.error_status_hint))
                await _write(http, writer, refusal, with_body=False)


async def _read(http: h11.Connection, reader: asyncio.StreamReader, address: str) -> Request | None:
    """The next request, or None if the phone has hung up."""
    body = b""
    async with asyncio.timeout(REQUEST_WITHIN_SECONDS):
        while not isinstance(event := http.next_event(), h11.EndOfMessage):
            if isinstance(event, h11.Request):
                head = event
            elif isinstance(event, h11.Data):
                body += event.data
                if len(body) > LONGEST_BODY_BYTES:
                    raise h11.RemoteProtocolError("too long", HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
            elif event is h11.NEED_DATA:
                http.receive_data(await reader.read(4096))
            else:
                return None
    headers = {name.decode(): value.decode("latin-1") for name, value in head.headers}
    return Request(head.method.decode(), head.target.decode(), headers, body, address)


async def _write(
    http: h11.Connection, writer: asyncio.StreamWriter, response: Response, with_body: bool
) -> None:
    headers = {
        "Content-Type": response.content_type,
        "Content-Length": str(len(response.body)),
        **response.headers,
    }
    head = h11.Response(status_code=response.status, headers=list(headers.items()))
    body = [h11.Data(response.body)] if with_body else []
    writer.write(b"".join(http.send(each) or b"" for each in (head, *body, h11.EndOfMessage())))
    await writer.drain()
