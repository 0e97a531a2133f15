"""A card as its own scene will show it, at a smaller size."""

from game.cards.kinds import BlankCard, Card, SuperMatchCard
from game.tv.paint.canvas import Canvas
from game.tv.theme import Box
from game.tv.widgets import gold_rows, marquee, tiles
from game.tv.widgets.secret_card import AREA, secret_card

_UPPER_SCREEN = Box(96, 50, 1728, 660)


def preview(canvas: Canvas, card: Card) -> None:
    source = _UPPER_SCREEN if isinstance(card, BlankCard | SuperMatchCard) else AREA
    with canvas.scaled(source, Box(96, 230, 990, source.h * 990 // source.w)):
        if isinstance(card, BlankCard):
            marquee.card(
                canvas, marquee.marquee(canvas, marquee.SENTENCE, None), card.text, card.side
            )
            tiles.options(canvas, card.answers, [False], len(card.answers))
        elif isinstance(card, SuperMatchCard):
            marquee.card(
                canvas, marquee.marquee(canvas, marquee.PHRASE, None), card.text, card.side
            )
            for gold, answer in zip((3, 2, 1), card.answers, strict=True):
                gold_rows.answer_row(canvas, gold, answer)
        else:
            secret_card(canvas, card.category, card.phrases, ("one actor", "the other"))
