"""The figures behind the race, a row for each player."""

from game.engine.cues import Cue, Sheet
from game.tv import theme
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.scenes.game_scene import GameScene
from game.tv.theme import Box
from game.tv.widgets import presenter
from game.tv.widgets.cast import SMALL, Mood

_AREA = Box(96, 240, 1728, 726)
_NAMES_WIDTH = 420
_NARROWEST_COLUMN, _WIDEST_COLUMN = 66, 260


class SheetScene(GameScene[object]):
    """A score sheet, with as many of its latest columns as fit."""

    set_name = "scoreboard"

    def notice(self, cue: Cue) -> None:
        self.sound("card")

    def draw(self, canvas: Canvas) -> None:
        sheet = self.cue
        assert isinstance(sheet, Sheet)
        canvas.text(sheet.title, Box(330, 54, 1100, 90), 64, theme.GOLD, Face.SCRIPT, "left")
        if not self.presenter.caption:
            canvas.text(sheet.note, Box(330, 150, 1494, 46), 30, theme.LILAC, align="left")
        self.draw_progress(canvas, Box(1444, 70, 380, 50))
        self.draw_presenter(canvas, 200, 236, Box(300, 148, 1524, 84), presenter.SMALL)
        cells = _AREA.part(_NAMES_WIDTH, 0, _AREA.w - _NAMES_WIDTH - 12, 44)
        # A game that runs on and on loses its earliest columns.
        shown = list(enumerate(sheet.headings))[-((cells.w - 60) // _NARROWEST_COLUMN) :]
        shares = [1 + min(len(heading), 9) // 4 for _, heading in shown]
        unit = min(_WIDEST_COLUMN // 2, cells.w // sum(shares))
        columns = {}
        for place, (column, heading) in enumerate(shown):
            columns[column] = cells.part(unit * sum(shares[:place]), 0, unit * shares[place])
            canvas.text(heading, columns[column], 30, theme.LILAC)
        pitch = min(130, (_AREA.h - 48) // len(sheet.rows))
        for place, (seat, figures) in enumerate(sheet.rows):
            row = _AREA.part(0, 48 + pitch * place, h=pitch - 8)
            canvas.panel(row, edge=theme.FAINT, radius=16)
            self.draw_character(canvas, seat, row.x + 56, row.centre[1] + 32, Mood.IDLE, SMALL)
            name = row.part(112, 0, _NAMES_WIDTH - 120)
            canvas.paragraph(self.name(seat), name, 40, theme.SEAT_COLOURS[seat], "left")
            for column, head in columns.items():
                cell = head.moved(0, row.centre[1] - head.centre[1])
                marked = (seat, column) in sheet.marked
                if marked:
                    canvas.panel(cell.inset(5, -4), theme.GILT, None, 10)
                canvas.text(figures[column], cell, 40, theme.INK if marked else theme.CREAM)
