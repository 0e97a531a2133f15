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
    has_code: bool  # it has given the right room code


class BoxText(NamedTuple):
    """What one text box of a form holds. Each box is an offer, named as in a `Tap`."""

    offer: str
    stamp: int
    text: str


@dataclass(frozen=True)
class Tap:
    """A phone takes an offer or, with `draft`, says what has been typed in it so far."""

    offer: str  # the `Offer`'s id
    stamp: int  # the offer's when the phone was shown it; a tap with an old stamp is refused
    text: str
    draft: bool
    boxes: tuple[BoxText, ...] = ()  # of the form that the offer is on


@dataclass(frozen=True)
class Status:
    """How the server is getting on."""

    # Phones are served only on a network where someone has switched them on. Elsewhere the server
    # runs and waits, and this is False.
    on: bool = False
    host: str | None = None  # this computer's address on the network that it serves
    address: str | None = None  # of the page, with the room code
    qr: tuple[tuple[bool, ...], ...] = ()  # the address as a QR code, row by row
    networks: int = 0  # how many this computer is on
    trouble: str | None = None  # why phones cannot be served, in words for the TV
    switch_ons: int = 0  # how many of `Mailbox.switch_ons` the server has acted on


class Mailbox:
    """Where the frame loop and the server leave things for each other."""

    def __init__(self) -> None:
        # Written by the frame loop, which then calls `wake`.
        self.snapshots: Mapping[Visitor, Snapshot] = {}
        self.players: frozenset[Device] = frozenset()  # they go before the audience's phones
        self.refusals: deque[tuple[Device, str]] = deque()  # a phone, and what to tell it
        self.keep_serving = True
        # These requests are counts, so that the server can see a new one without clearing a flag.
        self.switch_ons = 0  # to serve phones on the network that the computer is on now
        self.network_steps = 0  # to try the computer's next address

        # Written by the server.
        self.wake: Callable[[], None] = lambda: None
        self.status = Status()
        self.visitors: tuple[Visitor, ...] = ()  # in order of arrival
        self.player_taps: deque[tuple[Device, Tap]] = deque()
        self.audience_taps: deque[tuple[Device, Tap]] = deque()
