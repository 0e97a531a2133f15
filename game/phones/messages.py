"""What goes over the wire."""

import hashlib
import json
import re
from dataclasses import dataclass

from game.party.controls import PHONE

LONGEST_MESSAGE = 1024  # bytes
MESSAGE_RATE = (60, 20)  # how many at once, and then how many a second


class Malformed(ValueError):
    pass


@dataclass(frozen=True)
class Hello:
    device: str
    code: str


@dataclass(frozen=True)
class Code:
    code: str


@dataclass(frozen=True)
class Tapped:
    number: int
    button: str
    text: str


def device_for(token: str) -> str:
    """A phone's public name. It goes into saves, so it must not give the token away."""
    return PHONE + hashlib.sha256(token.encode()).hexdigest()[:24]


def parse(data: str) -> Hello | Code | Tapped:
    try:
        message = json.loads(data)
    except (ValueError, RecursionError):
        raise Malformed("it is not JSON") from None
    match message:
        case {"token": str(token), "code": str(code)} if re.fullmatch("[0-9a-f]{32}", token):
            return Hello(device_for(token), code)
        case {"code": str(code), **rest} if not rest:
            return Code(code)
        case {"n": int(number), "tap": str(button), "text": str(text)} if 0 < number < 2**53:
            return Tapped(number, button, text)
    raise Malformed("it is not a message that a phone sends")


def encode(**message: object) -> str:
    return json.dumps(message, default=_for_the_page, separators=(",", ":"))


def _for_the_page(part: object) -> dict[str, object]:
    """A part of a screen, without what is empty, and without what its buttons do."""
    given = vars(part).items()
    return {k: v for k, v in given if k != "deed" and (v or (k == "seat" and v is not None))}
