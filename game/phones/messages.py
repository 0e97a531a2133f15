"""What goes over the wire."""

import hashlib
import json
import re
import time
from dataclasses import dataclass

from game.party.controls import PHONE
from game.phones.screen import ClockFace


class Malformed(ValueError):
    pass


@dataclass(frozen=True)
class Hello:
    device: str
    code: str


@dataclass(frozen=True)
class Listening:
    visit: str
    seen: int  # the edition of its screen that the page has


@dataclass(frozen=True)
class Tapped:
    visit: str
    number: int
    button: str
    text: str


def device_for(token: str) -> str:
    """A phone's public name. It goes into saves, so it must not give the token away."""
    return PHONE + hashlib.sha256(token.encode()).hexdigest()[:24]


def parse(data: bytes) -> Hello | Listening | Tapped:
    try:
        message = json.loads(data)
    except (ValueError, RecursionError):
        raise Malformed("It is not JSON.") from None
    match message:
        case {"token": str(token), "code": str(code)} if re.fullmatch("[0-9a-f]{32}", token):
            return Hello(device_for(token), code)
        case {"visit": str(visit), "seen": int(seen)}:
            return Listening(visit, seen)
        case {"visit": str(visit), "n": int(number), "tap": str(button), "text": str(text)}:
            return Tapped(visit, number, button, text)
    raise Malformed("It is not a message that a phone sends.")


def encode(**message: object) -> bytes:
    return json.dumps(message, default=_for_the_page, separators=(",", ":")).encode()


def _for_the_page(part: object) -> dict[str, object]:
    """A part of a screen, without what is empty, and without what its buttons do."""
    if isinstance(part, ClockFace):
        since = round(1000 * (time.monotonic() - part.read_at)) if part.running else 0
        return {"left": max(0, part.left - since), "length": part.length, "running": part.running}
    given = vars(part).items()
    return {k: v for k, v in given if k != "deed" and (v or (k == "seat" and v is not None))}
