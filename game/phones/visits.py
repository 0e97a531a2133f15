"""Each open page is a visit. It keeps asking for news, and posts its taps one at a time."""

import asyncio
import contextlib
import secrets
from dataclasses import dataclass, field
from http import HTTPStatus

from game.phones.allowance import Allowance
from game.phones.connections import Request, Response
from game.phones.mailbox import Mailbox, Tap, Visitor
from game.phones.messages import Hello, Listening, Malformed, Tapped, encode, parse
from game.phones.room_code import CodeCheck
from game.phones.snapshot import Snapshot

MOST_VISITS = 32
TAP_RATE = (60, 20)  # how many at once, and then how many a second
HEARTBEAT = 2.0  # seconds for which a request for news is held, so that silence means trouble
SILENCE = 6.0  # seconds after which a page has gone; a reload moves no roles about
_MOST_WAITING_TAPS = 1024


@dataclass(eq=False)
class _Visit:
    visitor: Visitor
    refusal: str | None  # sent until the page has seen it
    snapshot: Snapshot | None = None
    edition: int = 0  # goes up with each change that this phone can see, and with no other
    heard: int = 0  # the number of its latest tap
    listening: bool = False
    replaced: bool = False  # the same phone has opened the page again elsewhere
    taps: Allowance = field(default_factory=lambda: Allowance(*TAP_RATE))
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    ending: asyncio.TimerHandle | None = None

    @property
    def seated(self) -> bool:
        return self.snapshot is not None and self.snapshot.seat is not None

    @property
    def present(self) -> bool:
        return self.listening and not self.replaced


class Visits:
    def __init__(self, mailbox: Mailbox, code: str) -> None:
        self._mailbox, self._code = mailbox, CodeCheck(code)
        self._visits: dict[str, _Visit] = {}  # oldest first

    def refresh(self) -> None:
        """Pass on what the frame loop has left. A slow phone misses some, and no queue builds."""
        refusals = self._mailbox.refusals
        told = dict(refusals.popleft() for _ in range(len(refusals)))
        for visit in self._visits.values():
            snapshot = self._mailbox.snapshots.get(visit.visitor, visit.snapshot)
            refusal, before = told.get(visit.visitor.device), visit.snapshot
            visit.snapshot = snapshot
            if before is None and visit.seated:
                visit.refusal = None  # its token is enough, though its code be last night's
            if refusal or snapshot != before:
                visit.refusal = refusal or visit.refusal
                visit.edition += 1
                visit.changed.set()

    async def answer(self, request: Request) -> Response:
        try:
            message = parse(request.body)
        except Malformed as fault:
            return Response(HTTPStatus.BAD_REQUEST, str(fault).encode())
        if isinstance(message, Hello):
            return _reply(visit=self._begin(message, request.address))
        if not (visit := self._visits.get(message.visit)):
            return Response(HTTPStatus.GONE)
        if visit.replaced:
            return Response(HTTPStatus.CONFLICT)
        self._prolong(message.visit)
        if isinstance(message, Tapped):
            return self._pass_on(visit, message)
        return await self._news(visit, message)

    def _begin(self, hello: Hello, address: str) -> str:
        if len(self._visits) >= MOST_VISITS:  # a crowd must not keep a seated phone out
            self._end(min(self._visits, key=self._standing))
        refusal = self._code.refusal(address, hello.code) if hello.code else None
        key = secrets.token_hex(16)
        self._visits[key] = _Visit(Visitor(hello.device, bool(hello.code) and not refusal), refusal)
        self._prolong(key)
        return key

    def _standing(self, key: str) -> tuple[bool, ...]:
        visit = self._visits[key]
        return not visit.replaced, visit.seated and visit.present, visit.visitor.has_code

    def _prolong(self, key: str) -> None:
        visit = self._visits[key]
        if visit.ending:
            visit.ending.cancel()
        visit.ending = asyncio.get_running_loop().call_later(SILENCE, self._end, key)

    def _end(self, key: str) -> None:
        if ending := self._visits.pop(key).ending:
            ending.cancel()
        self._call_the_roll()

    def _call_the_roll(self) -> None:
        self._mailbox.visitors = frozenset(v.visitor for v in self._visits.values() if v.present)

    def _take_over(self, visit: _Visit) -> None:
        """Not at its hello, which may be one that the page gave up on and has since said again."""
        for other in self._visits.values():
            if other.visitor.device == visit.visitor.device and other.listening:
                other.replaced = True
                other.changed.set()
        visit.listening = True
        self._call_the_roll()
        self.refresh()

    async def _news(self, visit: _Visit, listening: Listening) -> Response:
        if not visit.listening:
            self._take_over(visit)
        if listening.seen == visit.edition:
            if visit.snapshot:
                visit.refusal = None
            visit.changed.clear()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(HEARTBEAT):
                    await visit.changed.wait()
        if visit.replaced:
            return Response(HTTPStatus.CONFLICT)
        return _reply(
            visit.seated,
            edition=visit.edition,
            snapshot=visit.snapshot,
            has_code=visit.visitor.has_code,
            refusal=visit.snapshot and visit.refusal,
        )

    def _pass_on(self, visit: _Visit, tapped: Tapped) -> Response:
        if tapped.number > visit.heard:
            if len(self._mailbox.taps) >= _MOST_WAITING_TAPS or not visit.taps.spend():
                return Response(HTTPStatus.TOO_MANY_REQUESTS)
            visit.heard = tapped.number
            self._mailbox.taps.append(
                Tap(visit.visitor, tapped.offer, tapped.stamp, tapped.text, tapped.draft)
            )
        return _reply(visit.seated, heard=visit.heard)


def _reply(to_a_seat: bool = False, **message: object) -> Response:
    headers = {"Cache-Control": "no-store"}
    return Response(HTTPStatus.OK, encode(**message), "application/json", headers, to_a_seat)
