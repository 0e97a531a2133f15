"""The actors' card, for while the audience is looking away."""

from collections.abc import Sequence

from game.cards.kinds import Phrase
from game.games.doubletake.rules.state import Line
from game.tv import theme
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.theme import Box

AREA = Box(96, 130, 1728, 836)
_HALF = 560


def secret_card(
    canvas: Canvas,
    category: str,
    phrases: Sequence[Phrase],
    actors: tuple[str, str],
    current: int | None = None,
    lines: Sequence[Line] = (),
) -> None:
    canvas.panel(AREA, radius=28)
    canvas.text(category, AREA.part(260, 8, 1208, 84), 56, theme.GOLD, Face.SCRIPT)
    for column, (colour, name) in enumerate(zip(("Black", "White"), actors, strict=True)):
        canvas.text(f"{colour}: {name}", AREA.part(24 + _HALF * column, 96, _HALF, 50), 34)
    y = AREA.y + 152
    for number, phrase in enumerate(phrases):
        high, size = (164, 80) if number == current else (92, 48)
        row = Box(AREA.x + 24, y, 2 * _HALF, high)
        y += high + 8
        if lines and not lines[number].live:
            canvas.panel(row, edge=theme.FAINT, radius=14)
            canvas.text(f"{lines[number].outcome.capitalize()}", row, 34, theme.LILAC)
            continue
        if number == current:
            canvas.panel(row.inset(-6, -6), theme.GILT, None, 20)
        for column, (half, paper, ink) in enumerate(
            ((phrase.black, theme.BLACK, theme.WHITE), (phrase.white, theme.WHITE, theme.BLACK))
        ):
            box = row.part(_HALF * column, 0, _HALF)
            canvas.panel(box, (paper, paper), None, 14)
            canvas.text(half, box.inset(18), size, ink, smallest=theme.CARD_TEXT)
        answer = Box(row.right + 24, row.y, AREA.right - row.right - 44, high)
        ink = theme.GOLD if number == current else theme.LILAC
        canvas.text(phrase.answer, answer, 48, ink, align="left", smallest=34)
