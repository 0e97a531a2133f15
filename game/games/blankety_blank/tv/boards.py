"""The counters under each name. A total goes up only when its counter has landed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from pygame import Surface

from game.engine.names import temperament_of
from game.games.blankety_blank.views import Board, Boards
from game.tv import theme
from game.tv.paint import art, easing, shapes
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.theme import Box

RED, GOLD = "counter-red", "counter-gold"
Point = tuple[int, int]

FLIGHT_MS = 620
STAGGER_MS = 160
SWEEP_MS = 700
_BOUNCE_MS = 220
_TALLY_WIDTH = 64  # of the points or the gold, beside the red counters


@dataclass(frozen=True)
class Flight:
    """A counter on its way to a seat's board."""

    seat: int
    counter: str
    source: Point
    age: int  # below zero while it waits its turn


def draw_boards(
    canvas: Canvas,
    view: Boards,
    spaces: Mapping[int, Box],
    flights: Sequence[Flight] = (),
    swept: float | None = None,
) -> None:
    """Draw every board. `swept` runs from 0 to 1 while the red counters are cleared away."""
    slots = view.settings.red
    held = {}
    for board in view.boards:
        seat = board.player.seat
        space = spaces[board.player.seat]
        if board.player.panellist:
            canvas.text(temperament_of(board.player.name).title(), space.inset(8), 26, theme.LILAC)
            continue
        coming = [each.counter for each in flights if each.seat == seat and each.age < FLIGHT_MS]
        held[seat] = board.red
        red = min(slots, board.red - coming.count(RED))
        canvas.put(_slots(space.w, space.h, red if swept is None else 0, slots), space.x, space.y)
        _tally(canvas, space, view, board, coming)
        if swept is not None and swept < 1:
            for slot in range(red):
                x, y, wide = _place(slot, slots, space)
                canvas.centre(
                    art.sized(RED, wide), x + 1900 * swept**2, y - 150 * easing.hop(swept)
                )
    for number, flight in enumerate(flights):
        if 0 <= flight.age < FLIGHT_MS + _BOUNCE_MS:
            to_come = sum(each.seat == flight.seat for each in flights[number:])
            space = spaces[flight.seat]
            goal = _place(min(slots, held[flight.seat] - to_come + 1) - 1, slots, space)
            _fly(canvas, flight, goal if flight.counter == RED else (*tally_centre(space), 44))


def tally_centre(space: Box) -> Point:
    return space.right - _TALLY_WIDTH // 2 - 6, space.centre[1] - 2


def _tally(canvas: Canvas, space: Box, view: Boards, board: Board, coming: list[str]) -> None:
    x, y = tally_centre(space)
    if view.settings.show:
        points = str(board.points - len(coming))
        canvas.text(points, theme.around(x, y, _TALLY_WIDTH - 6, 44), 34, face=Face.BLOCK)
        return
    gold = board.gold - coming.count(GOLD)
    canvas.centre(
        shapes.disc(44, theme.GOLD) if gold else shapes.disc(42, theme.DEEP_GOLD, 2), x, y
    )
    ink = theme.INK if gold else theme.GOLD
    canvas.text(str(gold), theme.around(x, y, 38, 44), 30, ink, Face.BLOCK)


def _place(slot: int, slots: int, space: Box) -> tuple[int, int, int]:
    """A red slot's centre, and the width of a counter there."""
    across = min(slots, 4)
    room = space.w - _TALLY_WIDTH - 16
    wide = 22 if slots > 4 else min(42, room // across - 2)
    row, column = divmod(slot, 4)
    x = space.x + 10 + room // 2 + (2 * column + 1 - across) * (wide + 2) // 2
    below_the_middle = 23 * row - 11 if slots > 4 else 0
    return x, space.centre[1] - 2 + below_the_middle, wide


@lru_cache(32)
def _slots(width: int, height: int, red: int, slots: int) -> Surface:
    sprite = shapes.blank(width, height)
    for slot in range(slots):
        x, y, wide = _place(slot, slots, Box(0, 0, width, height))
        piece = art.sized(RED, wide) if slot < red else shapes.disc(wide - 4, theme.EDGE, 2)
        sprite.blit(piece, piece.get_rect(center=(x, y)))
    return sprite


def _fly(canvas: Canvas, flight: Flight, slot: tuple[int, int, int]) -> None:
    x, y, wide = slot
    if flight.age < FLIGHT_MS:
        (from_x, from_y), t = flight.source, flight.age / FLIGHT_MS
        # It shrinks as it nears the board, in steps, since each size is a sprite.
        if t < 0.6:
            wide = 80
        elif t < 0.9:
            wide = 56
        across = from_x + (x - from_x) * easing.in_out(t)
        at = (across, from_y + (y - from_y) * t * t - 170 * easing.hop(t))
    else:
        at = (x, y - 22 * easing.hop((flight.age - FLIGHT_MS) / _BOUNCE_MS))
    canvas.centre(art.sized(flight.counter, wide), *at)
