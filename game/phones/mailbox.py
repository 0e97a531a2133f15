"""All that the frame loop and the server's thread share.

It needs no lock: each field has one writer and holds an immutable value, or is a queue.
"""

from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from game.engine.devices import Device
from game.phones.snapshot import Snapshot


class Visitor(NamedTuple):
    device: Device
    has_code: bool


@dataclass(frozen=True)
class Tap:
    visitor: Visitor
    offer: str
    stamp: int
    text: str
    draft: bool


@dataclass(frozen=True)
class Status:
    address: str | None = None
    qr: tuple[tuple[bool, ...], ...] = ()
    networks: int = 0
    trouble: str | None = None


class Mailbox:
    def __init__(self) -> None:
        # From the frame loop, which then calls `wake`.
        self.snapshots: Mapping[Visitor, Snapshot] = {}
        self.refusals: deque[tuple[Device, str]] = deque()  # a device, and what to tell it
        self.network_steps = 0
        self.open = True
        # From the server.
        self.wake: Callable[[], None] = lambda: None
        self.status = Status()
        self.visitors: frozenset[Visitor] = frozenset()
        self.taps: deque[Tap] = deque()
