"""The phones' connections, on the server's thread."""

import asyncio
import contextlib
import logging
from dataclasses import dataclass, field

from aiohttp import WSCloseCode, WSMsgType, web

from game.phones.desk import Tap
from game.phones.door import Allowance, Door
from game.phones.exchange import Exchange
from game.phones.messages import (
    LONGEST_MESSAGE,
    MESSAGE_RATE,
    Code,
    Hello,
    Malformed,
    Tapped,
    encode,
    parse,
)
from game.phones.screens import screen_for

log = logging.getLogger(__name__)

MOST_CONNECTIONS = 32
HELLO_WITHIN = 5.0  # seconds
HEARTBEAT = 4.0  # each side hears from the other this often, or takes the line for dead
LINGER = 2.0  # a phone still counts as present for this long, so a reload moves no roles about
REPLACED = 4000  # a close code: the same phone has opened the page again elsewhere


@dataclass(eq=False)
class _Connection:
    socket: web.WebSocketResponse
    address: str
    device: str = ""  # until it says hello
    has_code: bool = False
    refusal: str | None = None
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    shown: object = None
    close_with: int | None = None

    def hang_up(self, code: int) -> None:
        self.close_with = code
        self.changed.set()


class Switchboard:
    def __init__(self, exchange: Exchange, code: str) -> None:
        self._exchange, self._door = exchange, Door(code)
        self._connections: list[_Connection] = []  # oldest first
        self._heard: dict[str, int] = {}  # the number of each phone's latest tap
        self._lingering: dict[str, asyncio.TimerHandle] = {}

    def refresh(self) -> None:
        """Pass on what the frame loop has left in the exchange."""
        refusals = self._exchange.refusals
        told = dict(refusals.popleft() for _ in range(len(refusals)))
        for connection in self._connections:
            connection.refusal = told.get(connection.device, connection.refusal)
            connection.changed.set()

    async def keep_alive(self) -> None:
        """A page cannot see pings, so it is sent its screen again, which also sets its clock."""
        while True:
            await asyncio.sleep(HEARTBEAT)
            for connection in self._connections:
                connection.shown = None
                connection.changed.set()

    def hang_up(self) -> None:
        for connection in self._connections:
            connection.hang_up(WSCloseCode.GOING_AWAY)

    async def answer(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(
            max_msg_size=LONGEST_MESSAGE + 1,
            heartbeat=HEARTBEAT,
            autoping=False,  # so that pings count towards the rate limit
            compress=False,
            timeout=1,
        )
        await socket.prepare(request)
        connection = _Connection(socket, request.remote or "")
        self._make_room()
        self._connections.append(connection)
        speaking = asyncio.create_task(self._speak(connection))
        try:
            await self._listen(connection)
        except Malformed as fault:
            log.info("Dropped a connection from %s: %s", connection.address, fault)
            connection.hang_up(WSCloseCode.POLICY_VIOLATION)
        finally:
            connection.hang_up(connection.close_with or WSCloseCode.OK)
            self._part(connection)
            await speaking
        return socket

    def _make_room(self) -> None:
        """A crowd at the door must not keep a seated phone out, so strangers give way."""
        live = [each for each in self._connections if not each.close_with]
        if len(live) >= MOST_CONNECTIONS:
            seated = self._exchange.room.seat_of
            least = min(live, key=lambda each: (seated(each.device) is not None, each.has_code))
            least.hang_up(WSCloseCode.TRY_AGAIN_LATER)

    async def _listen(self, connection: _Connection) -> None:
        allowance = Allowance(*MESSAGE_RATE)
        asyncio.get_running_loop().call_later(HELLO_WITHIN, self._expect_hello, connection)
        async for frame in connection.socket:
            if connection.close_with or frame.type is WSMsgType.ERROR:
                return
            if not allowance.spend():
                raise Malformed("too many messages")
            if frame.type is WSMsgType.TEXT:
                self._hear(connection, parse(frame.data))
            elif frame.type is WSMsgType.PING:
                await connection.socket.pong(frame.data)
            elif frame.type is not WSMsgType.PONG:
                raise Malformed("it is not text")

    def _hear(self, connection: _Connection, message: Hello | Code | Tapped) -> None:
        match message:
            case Hello(device, code) if not connection.device:
                self._greet(connection, device, code)
            case Code(code) if connection.device:
                self._try_code(connection, code)
            case Tapped() if connection.device:
                self._pass_on(connection, message)
            case _:
                raise Malformed("hello comes first, and once")

    def _expect_hello(self, connection: _Connection) -> None:
        if not connection.device:
            connection.hang_up(WSCloseCode.POLICY_VIOLATION)

    def _greet(self, connection: _Connection, device: str, code: str) -> None:
        for other in self._connections:
            if other.device == device:
                other.hang_up(REPLACED)
        connection.device = device
        if code:
            self._try_code(connection, code)
        if self._exchange.room.seat_of(device):
            connection.refusal = None  # its token is enough, though its code be last night's
        if lingering := self._lingering.pop(device, None):
            lingering.cancel()
        self._exchange.present |= {device}
        connection.changed.set()

    def _try_code(self, connection: _Connection, code: str) -> None:
        connection.refusal = self._door.refusal(connection.address, code)
        connection.has_code = connection.refusal is None
        connection.changed.set()

    def _pass_on(self, connection: _Connection, tapped: Tapped) -> None:
        device, room = connection.device, self._exchange.room
        known = connection.has_code or room.seat_of(device) or device in room.displaced
        if known and tapped.number > self._heard.get(device, 0):
            self._heard[device] = tapped.number
            self._exchange.taps.append(Tap(device, connection.has_code, tapped.button, tapped.text))

    def _part(self, connection: _Connection) -> None:
        self._connections.remove(connection)
        device = connection.device
        if device and not any(other.device == device for other in self._connections):
            self._lingering[device] = asyncio.get_running_loop().call_later(
                LINGER, self._gone, device
            )

    def _gone(self, device: str) -> None:
        del self._lingering[device]
        self._exchange.present -= {device}

    async def _speak(self, connection: _Connection) -> None:
        """Send the latest screen. A slow phone misses some, and no queue builds up for it."""
        with contextlib.suppress(ConnectionError):
            while await connection.changed.wait() and not connection.close_with:
                connection.changed.clear()
                if connection.device and (message := self._news(connection)):
                    await connection.socket.send_str(message)
        await connection.socket.close(code=connection.close_with or WSCloseCode.OK)

    def _news(self, connection: _Connection) -> str | None:
        """A change that this phone cannot see sends nothing, not even a repeat."""
        room = self._exchange.room
        screen = screen_for(room, connection.device, connection.has_code)
        on_air = room.on_air if screen.timed else None
        shown = screen, connection.has_code, on_air and on_air.clock_running
        if shown == connection.shown and not connection.refusal:
            return None
        refusal, connection.refusal, connection.shown = connection.refusal, None, shown
        return encode(
            screen=screen,
            clock=on_air and on_air.clock_face(),
            heard=self._heard.get(connection.device, 0),
            has_code=connection.has_code,
            refusal=refusal,
        )
