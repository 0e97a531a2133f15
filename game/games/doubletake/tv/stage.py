"""DoubleTake's stage: spotlights, curtains, the clapperboard and the row of scores."""

from collections.abc import Collection, Mapping

from game.engine.players import Player
from game.games.doubletake.rules.views import DoubleTakeView
from game.engine.table import Table
from game.tv import theme
from game.tv.paint import art, easing
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.theme import Box
from game.tv.widgets.podium import absence_tag, badge, podium, tag

MARKS = (470, 1450)  # where the two actors stand
SPOTLIGHT = 420
CLAPPER = 400


def actor(canvas: Canvas, x: int, player: Player | None, role: str) -> None:
    colour = theme.SEAT_COLOURS[player.seat] if player else theme.CREAM
    canvas.centre(art.sized("spotlight", SPOTLIGHT, colour), x, 350)
    if player:
        badge(canvas, x, 340, player.seat)
    canvas.text(player.name if player else "?", theme.around(x, 464, 440, 84), 56, face=Face.SCRIPT)
    canvas.text(role, theme.around(x, 532, 340, 44), 30, theme.GOLD, Face.BLOCK)


def curtains(canvas: Canvas, opened: float) -> None:
    if opened < 1:
        gap = int(960 * easing.in_out(opened))
        canvas.put(art.picture("curtain"), -gap, 0)
        canvas.put(art.mirrored("curtain"), 960 + gap, 0)


def clapperboard(canvas: Canvas, title: str, detail: str, raised: float) -> None:
    board = Box(760, 330, CLAPPER, 242)
    canvas.put(art.sized("clapper-board", CLAPPER), board.x, board.y)
    arm = art.turned(art.sized("clapper-arm", CLAPPER), 3 * round(3 * raised))
    canvas.put(arm, board.x - 4, board.y + 2 - arm.height)
    canvas.text(title, board.part(0, 76, h=76).inset(30), 56, face=Face.BLOCK)
    canvas.text(detail, board.part(0, 156, h=50).inset(30), 34, theme.GOLD)


def score_podiums(
    canvas: Canvas,
    view: DoubleTakeView,
    table: Table,
    lit: Collection[int],
    tags: Mapping[int, tuple[str, theme.Fill]],
    takes: Mapping[int, int],
) -> None:
    boxes = theme.in_a_row(len(view.players), 838, 132, 250)
    for player, box in zip(view.players, boxes, strict=True):
        seat = player.seat
        inside = podium(canvas, box, player, seat in lit)
        if not absence_tag(canvas, box, table, player) and seat in tags:
            tag(canvas, box, *tags[seat])
        if seat in view.sudden_death:
            canvas.text(
                f"{view.sudden_death[seat]} of 3", inside.inset(12), 40, theme.GOLD, Face.BLOCK
            )
            continue
        won = takes.get(seat, 0)
        canvas.text(
            str(view.points[seat]), inside.inset(12).moved(-24 * bool(won), 0), 56, face=Face.BLOCK
        )
        if won:
            token = theme.around(box.right - 42, inside.centre[1] - 2, 50, 50)
            canvas.centre(art.sized("token" if won > 0 else "counter-red", 64), *token.centre)
            canvas.text(f"{won:+}", token, 26, theme.INK if won > 0 else theme.WHITE)
