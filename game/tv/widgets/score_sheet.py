"""The standings of either game, a row for each player."""

from collections import Counter

from game.engine.players import Player
from game.games.blankety_blank.rules.views import BlanketyView
from game.games.doubletake.rules.views import DoubleTakeView
from game.party.either_game import View
from game.tv import theme
from game.tv.paint import art, shapes
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.theme import Box

_COLUMN = 62


def ranking(view: View, winners: tuple[int, ...] = ()) -> list[tuple[Player, int]]:
    """The people, best first, each with their gold or their points."""
    if isinstance(view, BlanketyView):
        scores = {b.player: (b.gold, b.red) for b in view.boards if not b.player.panellist}
    else:
        scores = {p: (view.points[p.seat], view.sudden_death.get(p.seat, 0)) for p in view.players}
    order = sorted(scores, key=lambda p: (p.seat in winners, scores[p]), reverse=True)
    return [(player, scores[player][0]) for player in order]


def standings(
    canvas: Canvas,
    area: Box,
    view: View,
    wins: Counter[str],
    winners: tuple[int, ...],
    rolled: float,
    rows_in: float,
) -> None:
    """A wide area also shows how each score was made. `rolled` counts the last round in."""
    ranked = ranking(view, winners)
    pitch = min(150, (area.h - 44) // len(ranked))
    heads = area.part(0, 0, h=40)
    total, tally = (heads.part(area.w - x, 0, w) for x, w in ((330, 130), (200, 190)))
    detail = heads.part(370, 0, area.w - 710)
    canvas.text("Gold" if isinstance(view, BlanketyView) else "Points", total, 26, theme.LILAC)
    canvas.text("Wins tonight", tally, 26, theme.LILAC)
    wide = area.w > 1200
    rounds = []
    if isinstance(view, DoubleTakeView) and wide:
        rounds = list(enumerate(view.sheet, 1))[-(detail.w // _COLUMN) :]
        canvas.text("Round", heads.part(200, 0, 160), 26, theme.LILAC, align="right")
    for column, (number, _) in enumerate(rounds):
        canvas.text(str(number), detail.part(_COLUMN * column, 0, _COLUMN), 26, theme.LILAC)

    for place, (player, score) in enumerate(ranked[: 1 + int(rows_in * len(ranked))]):
        seat, colour = player.seat, theme.SEAT_COLOURS[player.seat]
        row = area.part(0, 44 + pitch * place, h=pitch - 8)
        y = row.centre[1]
        down = y - heads.centre[1]
        canvas.panel(row, edge=theme.GOLD if seat in winners else theme.FAINT, radius=16)
        canvas.centre(art.symbol(seat, 36, colour), row.x + 42, y)
        canvas.text(player.name, row.part(76, 0, 284), 40, colour, align="left")
        for column, (_, played) in enumerate(rounds):
            cell = detail.part(_COLUMN * column, 0, _COLUMN).moved(0, down)
            acted = seat in played.actors
            if acted:
                canvas.panel(cell.inset(5, -2), theme.GILT, None, 10)
            canvas.text(str(played.points[seat]), cell, 30, theme.INK if acted else theme.CREAM)
        if isinstance(view, DoubleTakeView) and view.sheet:
            score -= round(view.sheet[-1].points[seat] * (1 - rolled))
        elif isinstance(view, BlanketyView) and wide:
            _gold_row(canvas, detail.x + 40, y, score, view.settings.gold)
        elif isinstance(view, BlanketyView):
            red = next(board.red for board in view.boards if board.player == player)
            if red:  # it settles a last round
                canvas.centre(art.sized("counter-red", 42), detail.x + 60, y)
                canvas.text(str(red), detail.part(90, 0, 60).moved(0, down), 34, align="left")
        canvas.text(str(score), total.moved(0, down).inset(0, -12), 48, face=Face.BLOCK)
        if won := wins[player.name]:
            canvas.centre(art.sized("trophy", 40), tally.x + 64, y)
            canvas.text(
                str(won), tally.part(96, 0, 70).moved(0, down), 34, theme.GOLD, align="left"
            )


def _gold_row(canvas: Canvas, x: int, y: int, gold: int, target: int) -> None:
    for slot in range(max(gold, target)):
        empty = shapes.disc(52, theme.DEEP_GOLD, 2)
        canvas.centre(art.sized("counter-gold", 56) if slot < gold else empty, x + 64 * slot, y)
