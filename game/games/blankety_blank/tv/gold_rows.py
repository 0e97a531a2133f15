"""A Super Match card's three answers, each beside the gold that it is worth."""

from game.games.blankety_blank.tv.boards import GOLD
from game.tv import theme
from game.tv.paint import art
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.theme import Box


def row(gold: int) -> Box:
    """Where the answer that is worth that much gold goes. The row for 0 is under the others."""
    return Box(510, 392 + 82 * (3 - gold), 900, 74)


def answer_row(canvas: Canvas, gold: int, words: str | None, won: bool = False) -> None:
    """Draw one row. With no `words` its answer is still hidden."""
    box = row(gold)
    fill = theme.PANEL if words is None else theme.PAPER
    canvas.panel(box, theme.MINT if won else fill, theme.DEEP_GOLD)
    for counter in range(gold):
        canvas.centre(art.sized(GOLD, 56), box.x + 48 + 50 * counter, box.centre[1])
    inside = box.inset(190)
    if words is None:
        canvas.text("?", inside, 48, theme.GOLD, Face.BLOCK)
    else:
        if len(words) > 16:  # a long answer runs on to the right, where there are no counters
            inside = inside.part(0, 0, inside.w + 110)
        canvas.text(words, inside, 48, theme.INK)
    if won:
        canvas.centre(art.sized("tick", 46, theme.INK), box.right - 44, box.centre[1])
