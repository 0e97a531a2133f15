"""The six slots in the wings, one for each phrase on the card."""

from collections.abc import Callable

from game.games.shared.mime.rules.round import Outcome
from game.games.shared.mime.tv.theatre import WINGS
from game.games.shared.mime.view import MimeView
from game.tv import theme
from game.tv.paint import art
from game.tv.paint.canvas import Canvas
from game.tv.theme import Box


def draw_slots(
    canvas: Canvas, view: MimeView, name: Callable[[int], str], current: int | None
) -> None:
    """Who has guessed each phrase so far. The `current` one is picked out."""
    for number, line in enumerate(view.lines):
        box = WINGS.part(0, 262 + 51 * number, h=46)
        if line.outcome is Outcome.GUESSED:
            _draw_guessed(canvas, box, line.takers, name)
            continue
        words = (
            f"Phrase {number + 1}" if line.outcome is Outcome.OPEN else line.outcome.capitalize()
        )
        if number == current:
            canvas.panel(box, edge=theme.GOLD, radius=14)
            canvas.text(words, box.inset(10), 30, theme.GOLD)
        else:
            canvas.panel(box, edge=theme.FAINT, radius=14)
            canvas.text(words, box.inset(10), 26, theme.LILAC)


def _draw_guessed(
    canvas: Canvas, box: Box, guessers: tuple[int, ...], name: Callable[[int], str]
) -> None:
    match guessers:
        case ():
            colour, who = theme.CREAM, "?"
        case (seat,):
            colour = theme.SEAT_COLOURS[seat]
            who = name(seat)
        case _:
            colour, who = theme.CREAM, f"{len(guessers)} at once"
    canvas.panel(box, (colour, colour), None, 14)
    canvas.centre(art.sized("tick", 30, theme.INK), box.x + 26, box.centre[1])
    canvas.text(who, box.part(48, 0).inset(6), 30, theme.INK)
