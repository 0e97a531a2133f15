"""What one phone shows at one moment, as a value that the server's thread can safely read."""

import time
from dataclasses import dataclass, field

from game.engine.devices import Device
from game.engine.offers import Field, Offer, Setting
from game.engine.pages import Page
from game.party.gate import Gate
from game.party.menus import guests


@dataclass(frozen=True)
class TextBox:
    prompt: str
    longest: int
    text: str
    drafts: bool  # the game wants to hear each change


@dataclass(frozen=True)
class Control:
    """An offer, without its deed."""

    id: str
    stamp: int
    label: str
    live: bool
    look: str
    detail: str
    seat: int | None
    chosen: bool
    first: bool
    halves: tuple[str, ...]
    box: TextBox | None
    values: tuple[str, ...]  # of a setting
    at: int | None


@dataclass(frozen=True)
class ClockFace:
    """Enough for a page to run the clock by itself. A later reading of it is no news."""

    length: int  # ms
    running: bool
    left: int = field(compare=False)
    read_at: float = field(compare=False)  # by `time.monotonic`


@dataclass(frozen=True)
class Snapshot:
    page: Page
    controls: tuple[Control, ...] = ()
    seat: int | None = None
    name: str = ""
    score: tuple[tuple[str, int], ...] = ()
    clock: ClockFace | None = None
    wants_code: bool = False


SHUT_OUT = Snapshot(Page("Room code", "It is on the TV.", "logo-telly-night"), wants_code=True)


def snapshot(gate: Gate, phone: Device) -> Snapshot:
    match, seat = gate.evening.match, guests.seat_of(gate.evening, phone)
    return Snapshot(
        gate.page(phone),
        tuple(map(_control, gate.offers(phone))),
        seat.seat if seat else None,
        seat.billing if seat else "",
        match.director.score(seat.seat) if match and seat and seat.seat in match.people else (),
        _clock(gate) if seat or phone == gate.evening.table.passed_phone else None,
    )


def _control(offer: Offer) -> Control:
    deed, box = offer.do, None
    if isinstance(deed, Field):
        box = TextBox(deed.prompt, deed.longest, deed.text, drafts=deed.typed is not None)
    values, at = (deed.labels, int(deed.at)) if isinstance(deed, Setting) else ((), None)
    looks = (
        offer.look.tone,
        offer.look.detail,
        offer.look.seat,
        offer.look.chosen,
        offer.reach.first,
        offer.look.halves,
    )
    return Control(offer.id, offer.stamp, offer.label, offer.live, *looks, box, values, at)


def _clock(gate: Gate) -> ClockFace | None:
    match = gate.evening.match
    if not match:
        return None
    clock = match.countdown or (match.clock if match.state.clock_running else None)
    if not (clock and clock.length):
        return None
    running = bool(match.countdown or match.clock_running) and not gate.menus
    return ClockFace(clock.length, running, clock.left or 0, time.monotonic())
