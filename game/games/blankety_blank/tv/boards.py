"""Blankety Blank's podiums. The rules have already counted; these wait for each counter to land."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import lru_cache

from pygame import Surface

from game.games.blankety_blank.rules.views import BlanketyView
from game.engine.table import Table
from game.tv import theme
from game.tv.paint import art, easing, shapes
from game.tv.paint.canvas import Canvas
from game.tv.theme import Box
from game.tv.widgets.podium import HEADER, absence_tag, podium, tag

RED, GOLD = "counter-red", "counter-gold"
Point = tuple[int, int]

_FLIGHT = 620  # ms
_BOUNCE = 220
_STAGGER = 160
_SWEEP = 700
_GOLD_SLOTS = 6  # any more are shown as a number
_GOLD_WIDE = 28


@dataclass
class _Flight:
    seat: int
    counter: str
    slot: int
    source: Point | None  # None is a counter that is being swept away
    age: int  # below zero while it waits its turn


class Boards:
    def __init__(self, sound: Callable[[str], None]) -> None:
        self._sound = sound
        self._flights: list[_Flight] = []

    def win(self, view: BlanketyView, counter: str, won: list[tuple[int, Point]]) -> int:
        """Fly each counter from a point to its seat's board. Returns how long that takes."""
        held = {b.player.seat: b.red if counter == RED else b.gold for b in view.boards}
        for number, (seat, source) in enumerate(won):
            to_come = sum(each == seat for each, _ in won[number:])
            slot = held[seat] - to_come
            self._flights.append(_Flight(seat, counter, slot, source, -number * _STAGGER))
        return (len(won) - 1) * _STAGGER + _FLIGHT + _BOUNCE if won else 0

    def sweep(self, counter: str, seat: int, slots: range) -> int:
        self._flights += [_Flight(seat, counter, slot, None, 0) for slot in slots]
        return _SWEEP

    def finish(self) -> None:
        self._flights.clear()

    def update(self, dt: int) -> None:
        for flight in self._flights:
            if flight.source and flight.age < _FLIGHT <= flight.age + dt:
                self._sound("counter" if flight.counter == RED else "gold")
            flight.age += dt
        self._flights = [flight for flight in self._flights if flight.age < _FLIGHT + _BOUNCE]

    def draw(
        self,
        canvas: Canvas,
        view: BlanketyView,
        table: Table,
        lit: Collection[int],
        tags: Mapping[int, tuple[str, theme.Fill]],
    ) -> None:
        settings = view.settings
        boxes = theme.in_a_row(len(view.boards), 764, 206, 250)
        insides = {}
        for board, box in zip(view.boards, boxes, strict=True):
            seat = board.player.seat
            inside = insides[seat] = podium(canvas, box, board.player, seat in lit)
            if not absence_tag(canvas, box, table, board.player) and seat in tags:
                tag(canvas, box, *tags[seat])
            if board.player.panellist:
                canvas.paragraph("Computer panellist", inside.inset(14, 10), 26, theme.LILAC)
                continue
            coming = [f.counter for f in self._flights if f.seat == seat and f.source]
            red, gold = board.red - coming.count(RED), board.gold - coming.count(GOLD)
            in_slots = max(gold, settings.gold) <= _GOLD_SLOTS
            golds = (gold, max(gold, settings.gold)) if in_slots else (0, 0)
            canvas.put(_slots(box.w, min(red, settings.red), settings.red, *golds), *inside[:2])
            if not in_slots:
                total = inside.part(inside.w // 2 - 30, 106, 120, 44)
                canvas.centre(art.sized(GOLD, _GOLD_WIDE), total.x - 24, total.centre[1])
                canvas.text(f"{gold} of {settings.gold}", total, 26, theme.GOLD, align="left")
        for flight in self._flights:
            if flight.seat in insides and flight.age >= 0:
                slots = settings.red if flight.counter == RED else settings.gold
                _fly(canvas, flight, insides[flight.seat], slots)


def _place(counter: str, slot: int, slots: int, width: int) -> tuple[int, int, int]:
    """A slot's centre within the podium, and the width of a counter there."""
    if counter == GOLD:
        slots = min(max(slots, slot + 1), _GOLD_SLOTS)
        return width // 2 + (2 * min(slot, slots - 1) + 1 - slots) * 15, 128, _GOLD_WIDE
    row, column = divmod(min(slot, slots - 1), 4)
    wide = 56 if slots <= 3 else 42
    y = 56 if slots <= 4 else 32 + 46 * row
    return width // 2 + (2 * column + 1 - min(slots, 4)) * (wide + 4) // 2, y, wide


@lru_cache(64)
def _slots(width: int, red: int, red_slots: int, gold: int, gold_slots: int) -> Surface:
    sprite = shapes.blank(width, 206 - HEADER)
    for counter, held, slots, outline in (
        (RED, red, red_slots, theme.EDGE),
        (GOLD, gold, gold_slots, theme.DEEP_GOLD),
    ):
        for slot in range(slots):
            x, y, wide = _place(counter, slot, slots, width)
            piece = art.sized(counter, wide) if slot < held else shapes.disc(wide - 4, outline, 2)
            sprite.blit(piece, piece.get_rect(center=(x, y)))
    return sprite


def _fly(canvas: Canvas, flight: _Flight, inside: Box, slots: int) -> None:
    x, y, wide = _place(flight.counter, flight.slot, slots, inside.w)
    x, y = inside.x + x, inside.y + y
    if flight.source is None:
        gone = min(1.0, flight.age / _SWEEP)
        at = (x + 1900 * gone**2, y - 150 * easing.hop(gone))
    elif flight.age < _FLIGHT:
        (from_x, from_y), t = flight.source, flight.age / _FLIGHT
        wide = 80 if t < 0.6 else 56 if t < 0.9 else wide
        across = from_x + (x - from_x) * easing.in_out(t)
        at = (across, from_y + (y - from_y) * t * t - 170 * easing.hop(t))
    else:
        at = (x, y - 22 * easing.hop((flight.age - _FLIGHT) / _BOUNCE))
    canvas.centre(art.sized(flight.counter, wide), *at)
