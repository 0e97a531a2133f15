"""What goes over the wire."""

import hashlib
import json
import re
import time
from dataclasses import dataclass, fields
from typing import Any

from game.engine.devices import Device, DeviceKind
from game.phones.snapshot import ClockFace


class Malformed(ValueError):
    pass


@dataclass(frozen=True)
class Hello:
    device: Device
    code: str


@dataclass(frozen=True)
class Listening:
    visit: str
    seen: int  # the edition of its snapshot that the page has


@dataclass(frozen=True)
class Tapped:
    visit: str
    number: int
    offer: str
    stamp: int
    text: str
    draft: bool


def device_for(token: str) -> Device:
    """A phone's public name. It goes into saves, so it must not give the token away."""
    return Device(DeviceKind.PHONE, hashlib.sha256(token.encode()).hexdigest()[:24])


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
        case {
            "visit": str(visit),
            "n": int(number),
            "tap": str(offer),
            "stamp": int(stamp),
            "text": str(text),
            "draft": bool(draft),
        }:
            return Tapped(visit, number, offer, stamp, text, draft)
    raise Malformed("It is not a message that a phone sends.")


def encode(**message: object) -> bytes:
    return json.dumps(message, default=_for_the_page, separators=(",", ":")).encode()


def _for_the_page(part: Any) -> dict[str, object]:
    """A part of a snapshot, without what is empty. A 0 is not empty."""
    if isinstance(part, ClockFace):
        since = round(1000 * (time.monotonic() - part.read_at)) if part.running else 0
        return {"left": max(0, part.left - since), "length": part.length, "running": part.running}
    given = ((each.name, getattr(part, each.name)) for each in fields(part))
    return {name: value for name, value in given if value or type(value) is int}
