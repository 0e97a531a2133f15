"""All that the frame loop and the server's thread share.

It needs no lock: each field has one writer and holds an immutable value, or is a queue.
"""

from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from game.phones.screen import Screen


class Visitor(NamedTuple):
    device: str
    has_code: bool


@dataclass(frozen=True)
class Tap:
    visitor: Visitor
    button: str
    text: str


@dataclass(frozen=True)
class Status:
    address: str | None = None
    qr: tuple[tuple[bool, ...], ...] = ()
    networks: int = 0
    trouble: str | None = None


class Mailbox:
    def __init__(self) -> None:
        # From the frame loop, which then calls `wake`.
        self.screens: Mapping[Visitor, Screen] = {}
        self.refusals: deque[tuple[str, str]] = deque()  # a device, and what to tell it
        self.network_steps = 0
        self.open = True
        # From the server.
        self.wake: Callable[[], None] = lambda: None
        self.status = Status()
        self.visitors: frozenset[Visitor] = frozenset()
        self.taps: deque[Tap] = deque()
