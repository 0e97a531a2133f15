"""The pairs of answers that the host has to rule on."""

from game.engine.cues import Cue
from game.games.shared import cues
from game.games.shared.tv import sentence
from game.games.shared.tv.card_scene import SHORT, CardScene
from game.games.shared.views import DoubtfulPair, DoubtsView
from game.tv import theme
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.scenes.game_scene import GameScenes, drawn_by
from game.tv.theme import Box

_FIRST_ROW = Box(392, 520, 1136, 80)
_ROW_STEP = 90
_ROWS_ON_SHOW = 4


class DoubtsScene(CardScene[DoubtsView]):
    """Lists the doubtful pairs under their card, or shows a lone pair large."""

    set_name = "board"
    logo = "telly-night"

    def notice(self, cue: Cue) -> None:
        super().notice(cue)
        if isinstance(cue, cues.Doubting):
            self.sound("half")

    def draw(self, canvas: Canvas) -> None:
        pairs = self.view.pairs
        sentence.card(canvas, self.draw_frame(canvas, SHORT), self.view.card)
        if len(pairs) == 1:
            self._draw_pair(canvas, _FIRST_ROW.part(0, 20, h=130), pairs[0], "?", False)
            self.draw_buttons(canvas, theme.in_a_row(2, 720, 110, 420))
            return
        lit_row = self.lit.reach.place[0] if self.lit and self.lit.reach.place else None
        first = max(0, min(lit_row or 0, len(pairs) - 1) - _ROWS_ON_SHOW + 1)
        rows = pairs[first : first + _ROWS_ON_SHOW]
        for place, pair in enumerate(rows):
            box = _FIRST_ROW.moved(0, place * _ROW_STEP)
            self._draw_pair(canvas, box, pair, "=" if pair.same else "≠", first + place == lit_row)
        done = _FIRST_ROW.moved(0, len(rows) * _ROW_STEP).inset(400)
        on_done = lit_row == len(pairs)
        canvas.panel(done, theme.GILT if on_done else theme.PANEL, radius=40)
        canvas.text("Done", done, 40, theme.INK if on_done else theme.CREAM, Face.BLOCK)

    def _draw_pair(
        self, canvas: Canvas, box: Box, pair: DoubtfulPair, sign: str, lit: bool
    ) -> None:
        canvas.panel(box, edge=theme.GOLD if lit else theme.EDGE, radius=28, rim=7 if lit else 3)
        half = (box.w - 120) // 2
        for answer, x in ((pair.first, 0), (pair.second, box.w - half)):
            colour = theme.SEAT_COLOURS[answer.seats[0]]
            canvas.text(answer.text, box.part(x, 0, half).inset(24), min(64, box.h - 24), colour)
        canvas.text(sign, box.part(half, 0, 120), 64, theme.GREEN if pair.same else theme.CREAM)


SCENES: GameScenes = drawn_by(cues.Doubting, DoubtsScene)
