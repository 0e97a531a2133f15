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
    """A phone that has the page open."""

    device: Device
    has_code: bool


class BoxText(NamedTuple):
    """What one box of a form holds."""

    offer: str
    stamp: int
    text: str


@dataclass(frozen=True)
class Tap:
    """A phone takes an offer or, with `draft`, says what has been typed in it so far."""

    offer: str
    stamp: int
    text: str
    draft: bool
    boxes: tuple[BoxText, ...] = ()  # of the form that the offer is on


@dataclass(frozen=True)
class Status:
    """How the server is getting on."""

    on: bool = False  # False while it waits for a network where phones have been switched on
    host: str | None = None  # this computer's address on the network that it serves
    address: str | None = None  # of the page, with the room code
    qr: tuple[tuple[bool, ...], ...] = ()
    networks: int = 0
    trouble: str | None = None
    switch_ons: int = 0  # how many of the mailbox's it has acted on


class Mailbox:
    """Where the frame loop and the server leave things for each other."""

    def __init__(self) -> None:
        # Written by the frame loop, which then calls `wake`.
        self.snapshots: Mapping[Visitor, Snapshot] = {}
        self.players: frozenset[Device] = frozenset()  # the phones that are served first
        self.refusals: deque[tuple[Device, str]] = deque()  # a phone, and what to tell it
        self.switch_ons = 0  # how often someone has asked for phones, on whatever network this is
        self.network_steps = 0  # how often someone has asked for another address
        self.open = True

        # Written by the server.
        self.wake: Callable[[], None] = lambda: None
        self.status = Status()
        self.visitors: tuple[Visitor, ...] = ()  # in order of arrival
        self.player_taps: deque[tuple[Device, Tap]] = deque()
        self.audience_taps: deque[tuple[Device, Tap]] = deque()
