"""All that the frame loop and the server's thread share.

It needs no lock: each field has one writer and holds an immutable value, or is a queue.
"""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from game.phones.desk import Tap
from game.phones.room import Room


@dataclass(frozen=True)
class Status:
    address: str | None = None
    qr: tuple[tuple[bool, ...], ...] = ()
    networks: int = 0
    trouble: str | None = None


class Exchange:
    def __init__(self, room: Room) -> None:
        # From the frame loop, which then calls `wake`.
        self.room = room
        self.refusals: deque[tuple[str, str]] = deque()  # a device, and what to tell it
        self.network_steps = 0
        self.open = True
        # From the server.
        self.wake: Callable[[], None] = lambda: None
        self.status = Status()
        self.present: frozenset[str] = frozenset()
        self.taps: deque[Tap] = deque(maxlen=1024)
