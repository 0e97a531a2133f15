"""The JSON that a phone's page posts to the game, and the JSON that it gets back."""

import hashlib
import json
import re
import time
from dataclasses import dataclass, fields
from typing import Any

from game.engine.devices import Device, DeviceKind
from game.engine.pages import Picture
from game.phones.mailbox import BoxText, Tap
from game.phones.snapshot import ClockFace


class Malformed(ValueError):
    """A request that the page would never send."""


@dataclass(frozen=True)
class Hello:
    """A page has been opened, and asks for a visit."""

    device: Device
    code: str


@dataclass(frozen=True)
class NewsRequest:
    """A page asks for its next snapshot. The reply waits until there is one, or a heartbeat."""

    visit: str
    seen: int  # the edition of its snapshot that the page has


@dataclass(frozen=True)
class PictureRequest:
    """A page asks for the picture that its snapshot names."""

    visit: str


@dataclass(frozen=True)
class NumberedTap:
    """A page passes on a tap."""

    visit: str
    number: int  # rises with each tap, so that a repeat can be told from a new one
    tap: Tap


def device_for(token: str) -> Device:
    """A phone's public name. It goes into saves, so it must not give the secret token away."""
    return Device(DeviceKind.PHONE, hashlib.sha256(token.encode()).hexdigest()[:24])


def parse(data: bytes) -> Hello | NewsRequest | PictureRequest | NumberedTap:
    """The message in a request's body. Raises `Malformed` if the page would never send it."""
    try:
        message = json.loads(data)
    except (ValueError, RecursionError):
        raise Malformed("It is not JSON.") from None
    match message:
        case {"token": str(token), "code": str(code)} if re.fullmatch("[0-9a-f]{32}", token):
            return Hello(device_for(token), code)
        case {"visit": str(visit), "seen": int(seen)}:
            return NewsRequest(visit, seen)
        case {"visit": str(visit), "picture": True}:
            return PictureRequest(visit)
        case {
            "visit": str(visit),
            "n": int(number),
            "tap": str(offer),
            "stamp": int(stamp),
            "text": str(text),
            "draft": bool(draft),
        } if isinstance(boxes := message.get("boxes", []), list):
            tap = Tap(offer, stamp, text, draft, tuple(map(_parse_box, boxes)))
            return NumberedTap(visit, number, tap)
    raise Malformed("It is not a message that a phone sends.")


def _parse_box(box: object) -> BoxText:
    match box:
        case {"id": str(offer), "stamp": int(stamp), "text": str(text)}:
            return BoxText(offer, stamp, text)
    raise Malformed("It is not a box of a form.")


def encode(**message: object) -> bytes:
    return json.dumps(message, default=_as_json, separators=(",", ":")).encode()


def _as_json(part: Any) -> dict[str, object]:
    """One dataclass of a snapshot. Empty fields are left out, but a 0 is not empty."""
    if isinstance(part, ClockFace):
        elapsed = round(1000 * (time.monotonic() - part.read_at)) if part.running else 0
        return {"left": max(0, part.left - elapsed), "length": part.length, "running": part.running}
    if isinstance(part, Picture):  # the page asks for its data separately, once for each id
        return {"id": str(hash(part)), "name": part.name, "description": part.description}
    values = {field.name: getattr(part, field.name) for field in fields(part)}
    return {name: value for name, value in values.items() if value or type(value) is int}
