"""The eight seats along the foot of the lobby, and the device that each one uses."""

from game.engine.players import MOST_SEATS
from game.engine.table import Seat, Table
from game.party.controls import KEYBOARD
from game.party.party import Party
from game.tv import theme
from game.tv.paint.canvas import Canvas
from game.tv.widgets.podium import absence_tag, podium, tag


def seat_row(canvas: Canvas, party: Party, lit: int | None, knock: bool) -> None:
    """In the lobby the free seats show too, and a `knock` lights the next of them."""
    table, seats = party.table, party.seats_in_play
    boxes = theme.in_a_row(len(seats) if party.show else MOST_SEATS, 826, 144, 250)
    hosting = next((seat for seat in seats if seat.device == table.host), None)
    for seat, box in zip(seats, boxes, strict=False):
        inside = podium(canvas, box, seat.player, seat.seat == lit)
        canvas.paragraph(_uses(table, seat), inside.inset(10, 8), 26, theme.LILAC)
        if not absence_tag(canvas, box, table, seat.player) and seat == hosting:
            tag(canvas, box, "Host", theme.GILT)
    for number, box in enumerate(boxes[len(seats) :]):
        if knock and not number:
            canvas.glow(box, theme.GOLD)
        canvas.panel(box, edge=theme.FAINT if number else theme.GOLD)
        words, ink = (
            ("Free seat", theme.LILAC) if number else ("Press a button to join", theme.GOLD)
        )
        canvas.paragraph(words, box.inset(16, 10), 26 if number else 30, ink)


def _uses(table: Table, seat: Seat) -> str:
    if seat.device is None:
        return "Computer panellist"
    owner = table.on(seat.device)[0]
    if seat.device == KEYBOARD:
        return "Keyboard"
    if seat != owner:
        return f"Shares with {owner.name}"
    return "Phone" if seat.on_phone else "Controller"
