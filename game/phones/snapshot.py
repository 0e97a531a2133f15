"""What one phone shows at one moment, as a value that the server's thread can safely read."""

import time
from dataclasses import dataclass, field

from game.engine.devices import Device
from game.engine.director import Holding
from game.engine.offers import Field, Insert, Offer, Setting
from game.engine.pages import Page
from game.party.gate import Gate
from game.party.menus import guests

_LOGO = "logo-telly-night"


@dataclass(frozen=True)
class TextBox:
    """A `Field`, without its callbacks."""

    prompt: str
    longest: int
    text: str
    drafts: bool  # the game wants to hear each change
    in_form: bool
    inserts: tuple[Insert, ...]


@dataclass(frozen=True)
class Control:
    """An offer as a phone draws it, without its callback."""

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
    at: int | None  # which of the values is chosen


@dataclass(frozen=True)
class ClockFace:
    """Enough for a page to run the clock by itself. A later reading of it is no news."""

    length: int  # ms
    running: bool
    left: int = field(compare=False)
    read_at: float = field(compare=False)  # by `time.monotonic`


@dataclass(frozen=True)
class Snapshot:
    """One phone's whole screen: its page, its controls and the strip along the top."""

    page: Page
    controls: tuple[Control, ...] = ()
    seat: int | None = None
    name: str = ""
    score: tuple[Holding, ...] = ()
    clock: ClockFace | None = None
    outside: bool = False  # the phone has not been let in
    wants_code: bool = False


WANTS_CODE = Snapshot(Page("Room code", "It is on the TV.", _LOGO), outside=True, wants_code=True)
HOUSE_FULL = Snapshot(
    Page("The house is full", "Keep this page open. You come in as soon as someone goes.", _LOGO),
    outside=True,
)


def snapshot(gate: Gate, phone: Device) -> Snapshot:
    """What that phone should be showing now."""
    evening = gate.evening
    page = gate.page(phone)
    controls = tuple(map(_control, gate.offers(phone)))
    seat = guests.seat_of(evening, phone)
    if seat is None:
        is_the_card = phone == evening.table.passed_phone
        return Snapshot(page, controls, clock=_clock(gate) if is_the_card else None)
    match = evening.match
    score = match.director.score(seat.seat) if match and seat.seat in match.people else ()
    return Snapshot(page, controls, seat.seat, seat.billing, score, _clock(gate))


def _control(offer: Offer) -> Control:
    look = offer.look
    setting = offer.do if isinstance(offer.do, Setting) else None
    return Control(
        id=offer.id,
        stamp=offer.stamp,
        label=offer.label,
        live=offer.live,
        look=look.tone,
        detail=look.detail,
        seat=look.seat,
        chosen=look.chosen,
        first=offer.reach.first,
        halves=look.halves,
        box=_box(offer.do) if isinstance(offer.do, Field) else None,
        values=setting.labels if setting else (),
        at=int(setting.at) if setting else None,
    )


def _box(box: Field) -> TextBox:
    drafts = box.typed is not None
    return TextBox(box.prompt, box.longest, box.text, drafts, box.in_form, box.inserts)


def _clock(gate: Gate) -> ClockFace | None:
    match = gate.evening.match
    if not match:
        return None
    clock = match.countdown or (match.clock if match.state.clock_running else None)
    if not (clock and clock.length):
        return None
    running = bool(match.countdown or match.clock_running) and not gate.menus
    return ClockFace(clock.length, running, clock.left or 0, time.monotonic())
