"""The row of seats under the lobby and the menus."""

from collections.abc import Callable

from game.engine.devices import KEYBOARD
from game.engine.names import temperament_of
from game.engine.players import MOST_SEATS
from game.engine.table import Seat, Table, Wish
from game.party import seating
from game.party.evening import Evening
from game.party.menus.pads import claim_choice
from game.tv import theme
from game.tv.equipment import Tv
from game.tv.paint import glyphs
from game.tv.paint.canvas import Canvas
from game.tv.theme import Box
from game.tv.widgets.cast import Mood, character
from game.tv.widgets.desks import desk, footing, places

_WISHES = {
    Wish.JOIN: "Joining",
    Wish.COME_BACK: "Joining",
    Wish.SIT_OUT: "Will sit out",
    Wish.LEAVE: "Will leave",
}


def seat_row(
    canvas: Canvas,
    tv: Tv,
    evening: Evening,
    lit: int | None = None,
    mood_of: Callable[[Seat], Mood] = lambda _: Mood.IDLE,
    under_name: Callable[[Seat, Box], bool] = lambda _seat, _box: False,
) -> list[Box]:
    """Draw a desk for each seat, and return the places that are empty.

    `under_name` may draw in place of a seat's status, and says whether it has.
    """
    table = evening.table
    seats = [seat for seat in table.seats if not (seat.device and seating.has_left(evening, seat))]
    boxes = places(len(seats) if evening.match else MOST_SEATS)
    for seat, box in zip(seats, boxes, strict=False):
        gone = seat.device is not None and seat.device not in table.connected
        away = gone or seating.is_out(evening, seat)
        space = desk(canvas, box, seat.seat, seat.billing, seat.seat == lit, away)
        x, y, size = footing(box, seat.seat == lit)
        mood = Mood.DOZE if away else mood_of(seat)
        temperament = None if seat.device else temperament_of(seat.name)
        character(
            canvas, seat.seat, x, y, mood, tv.seconds, size, not tv.sparkle, temperament, away
        )
        if gone and seat.device and seat.device.is_pad and table.on(seat.device)[0] == seat:
            canvas.text("Press", space.part(20, 0, space.w - 90), 26, theme.GOLD)
            button = glyphs.choice(claim_choice(evening, seat), keyboard=False)
            canvas.centre(button, space.right - 56, space.centre[1] - 2)
        elif not under_name(seat, space):
            status = "Sitting out" if seating.is_out(evening, seat) else _status(table, seat)
            canvas.text(
                _WISHES[seat.wish] if seat.wish else status, space.inset(6), 26, theme.LILAC
            )
    return boxes[len(seats) :]


def _status(table: Table, seat: Seat) -> str:
    if seat.device is None:
        return "Panellist"
    if seat.device not in table.connected:
        return "Phone asleep" if seat.on_phone else "Not here yet"
    if table.on(seat.device)[0] != seat:
        return "Sharing"
    if seat.device == table.host:
        return "Host"
    if seat.device == KEYBOARD:
        return "Keyboard"
    return "Phone" if seat.on_phone else "Controller"
