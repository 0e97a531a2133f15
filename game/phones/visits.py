"""Each open page is a visit. It keeps asking for news, and posts its taps one at a time."""

import asyncio
import contextlib
import secrets
from dataclasses import dataclass, field
from http import HTTPStatus

from game.phones.allowance import Allowance, Rate
from game.phones.connections import Request, Response
from game.phones.mailbox import Mailbox, Visitor
from game.phones.messages import (
    Hello,
    Malformed,
    NewsRequest,
    NumberedTap,
    PictureRequest,
    encode,
    parse,
)
from game.phones.room_code import CodeCheck
from game.phones.snapshot import Snapshot

MOST_VISITS = 96  # a full house, and some phones waiting outside it
TAP_RATE = Rate(at_once=60, each_second=20)
HEARTBEAT_SECONDS = 2.0  # a request for news is held no longer, so that silence means trouble
SILENCE_SECONDS = 6.0  # until a page counts as gone: long enough for a reload to go unnoticed
_MOST_WAITING_TAPS = 256
_NOT_CACHED = {"Cache-Control": "no-store"}


@dataclass(eq=False)
class _Visit:
    visitor: Visitor
    refusal: str | None  # sent until the page has seen it
    snapshot: Snapshot | None = None
    edition: int = 0  # goes up with each change that this phone can see, and with no other
    heard: int = 0  # the number of its latest tap
    listening: bool = False  # it has asked for news at least once
    replaced: bool = False  # the same phone has opened the page again in another tab
    taps: Allowance = field(default_factory=lambda: Allowance(TAP_RATE))
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    timeout: asyncio.TimerHandle | None = None

    @property
    def present(self) -> bool:
        return self.listening and not self.replaced


class Visits:
    """Answers the pages' messages, on the server's thread."""

    def __init__(self, mailbox: Mailbox, code: str) -> None:
        self._mailbox = mailbox
        self._check = CodeCheck(code)
        self._visits: dict[str, _Visit] = {}  # by their secret keys, oldest first

    def refresh(self) -> None:
        """Pass on what the frame loop has left. A slow phone misses some, and no queue builds."""
        waiting = self._mailbox.refusals
        refusals = dict(waiting.popleft() for _ in range(len(waiting)))
        for visit in self._visits.values():
            snapshot = self._mailbox.snapshots.get(visit.visitor, visit.snapshot)
            refusal = refusals.get(visit.visitor.device)
            is_news = snapshot is not visit.snapshot and snapshot != visit.snapshot
            visit.snapshot = snapshot  # even if it is no news, for its later reading of the clock
            if refusal or is_news:
                visit.refusal = refusal or visit.refusal
                visit.edition += 1
                visit.changed.set()

    async def answer(self, request: Request) -> Response:
        try:
            message = parse(request.body)
        except Malformed as fault:
            return Response(HTTPStatus.BAD_REQUEST, str(fault).encode())
        if isinstance(message, Hello):
            return self._begin(message, request.address)
        visit = self._visits.get(message.visit)
        if visit is None:
            return Response(HTTPStatus.GONE)
        if visit.replaced:
            return Response(HTTPStatus.CONFLICT)
        self._restart_timeout(message.visit)
        match message:
            case NumberedTap():
                return self._pass_on(visit, message)
            case NewsRequest():
                return await self._news(visit, message.seen)
            case PictureRequest():
                return _picture(visit)

    def _begin(self, hello: Hello, address: str) -> Response:
        if len(self._visits) >= MOST_VISITS:  # a crowd must not keep a player out
            self._end(min(self._visits, key=self._importance))
        refusal = None
        if hello.code and not self._check.has_let_in(hello.device):
            refusal = self._check.try_code(hello.device, address, hello.code)
        visit = _Visit(Visitor(hello.device, self._check.has_let_in(hello.device)), refusal)
        key = secrets.token_hex(16)
        self._visits[key] = visit
        self._restart_timeout(key)
        return self._reply(visit, encode(visit=key))

    def _importance(self, key: str) -> tuple[bool, ...]:
        """Sorts visits so that the first is the one that would be missed least."""
        visit = self._visits[key]
        is_inside = visit.present and not (visit.snapshot and visit.snapshot.outside)
        is_playing = visit.present and self._is_a_players(visit)
        return not visit.replaced, is_playing, visit.visitor.has_code, is_inside

    def _is_a_players(self, visit: _Visit) -> bool:
        return visit.visitor.has_code and visit.visitor.device in self._mailbox.players

    def _restart_timeout(self, key: str) -> None:
        visit = self._visits[key]
        if visit.timeout:
            visit.timeout.cancel()
        visit.timeout = asyncio.get_running_loop().call_later(SILENCE_SECONDS, self._end, key)

    def _end(self, key: str) -> None:
        visit = self._visits.pop(key)
        if visit.timeout:
            visit.timeout.cancel()
        self._list_visitors()

    def _list_visitors(self) -> None:
        self._mailbox.visitors = tuple(v.visitor for v in self._visits.values() if v.present)

    def _take_over(self, visit: _Visit) -> None:
        """Make this its phone's only visit.

        That waits for the first request for news, since a hello that the page gave up on can
        arrive after the one that replaced it.
        """
        for other in self._visits.values():
            if other.visitor.device == visit.visitor.device and other.listening:
                other.replaced = True
                other.changed.set()
        visit.listening = True
        self._list_visitors()
        self.refresh()

    async def _news(self, visit: _Visit, seen: int) -> Response:
        if not visit.listening:
            self._take_over(visit)
        if seen == visit.edition:
            if visit.snapshot:
                visit.refusal = None
            visit.changed.clear()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(HEARTBEAT_SECONDS):
                    await visit.changed.wait()
        if visit.replaced:
            return Response(HTTPStatus.CONFLICT)
        news = encode(
            edition=visit.edition,
            snapshot=visit.snapshot,
            code=self._check.code if visit.visitor.has_code else "",
            refusal=visit.refusal if visit.snapshot else None,
        )
        return self._reply(visit, news)

    def _pass_on(self, visit: _Visit, numbered: NumberedTap) -> Response:
        mailbox = self._mailbox
        if numbered.number > visit.heard:
            queue = mailbox.player_taps if self._is_a_players(visit) else mailbox.audience_taps
            if len(queue) >= _MOST_WAITING_TAPS or not visit.taps.spend():
                return Response(HTTPStatus.TOO_MANY_REQUESTS)
            visit.heard = numbered.number
            if visit.visitor.has_code:
                queue.append((visit.visitor.device, numbered.tap))
        return self._reply(visit, encode(heard=visit.heard))

    def _reply(self, visit: _Visit, body: bytes) -> Response:
        to_a_player = self._is_a_players(visit)
        return Response(HTTPStatus.OK, body, "application/json", _NOT_CACHED, to_a_player)


def _picture(visit: _Visit) -> Response:
    """A picture has no address of its own: a phone can fetch only the one on its page."""
    picture = visit.snapshot.page.picture if visit.snapshot else None
    if picture is None:
        return Response(HTTPStatus.NOT_FOUND)
    content_type = "image/png" if picture.name.endswith(".png") else "image/jpeg"
    return Response(HTTPStatus.OK, picture.data, content_type, _NOT_CACHED)
