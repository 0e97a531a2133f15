"""Settling how the actors will see their card."""

from game.games.doubletake.options import CardWay
from game.games.doubletake.rules.views import ActingView
from game.games.doubletake.tv.stage import StageScene, all_in
from game.tv import theme
from game.tv.paint import art, easing, shapes
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.scenes.menus.invitation import draw_code
from game.tv.theme import Box
from game.tv.widgets import presenter
from game.tv.widgets.cast import Mood

_TITLE = Box(400, 60, 1424, 90)
_CAPTION = Box(364, 148, 1460, 76)
_TILES = [Box(392 + 362 * column, 240, 346, 470) for column in range(len(CardWay))]
_CODE = Box(420, 236, 470, 470)
_STEPS = (
    "Point any phone’s camera at the code. It needs the same Wi-Fi, and no app.",
    "Tap “Make this phone the card”.",
    "Pass it to each pair of actors.",
)


class WaysScene(StageScene[ActingView]):
    def draw(self, canvas: Canvas) -> None:
        self.draw_host(canvas, _CAPTION)
        canvas.text(self.on_air.headline, _TITLE, 64, theme.GOLD, Face.SCRIPT)
        for column, (way, tile) in enumerate(zip(CardWay, _TILES, strict=True)):
            if offer := self.offer(f"way/{way}"):
                tile = tile.moved(0, int(30 * (1 - easing.out(self.progress(300, 80 * column)))))
                canvas.panel(tile, edge=theme.EDGE, rim=3)
                if way is CardWay.PHONE:
                    canvas.text("Best", tile.part(20, 12, 100, 44), 30, theme.GOLD, Face.BLOCK)
                self._draw_picture(canvas, way, tile.centre[0], tile.y + 120)
                canvas.paragraph(offer.look.detail, tile.part(0, 226, h=150).inset(18), 30)
                self.draw_button(canvas, tile.part(0, 386, h=68).inset(14), offer)
        self.draw_stalls(canvas, all_in(self.view.actors, Mood.THINKING))

    def _draw_picture(self, canvas: Canvas, way: CardWay, x: int, y: int) -> None:
        match way:
            case CardWay.PHONE:
                canvas.panel(theme.around(x, y, 112, 190), edge=theme.CREAM, rim=6)
                _tiny_card(canvas, theme.around(x, y, 84, 144))
            case CardWay.PEEK:
                canvas.centre(art.sized("eyes-shut", 280), x, y)
            case CardWay.BACKS:
                presenter.presenter(canvas, x - 70, y + 86, 0, 0, presenter.SMALL, still=True)
                self.draw_character(canvas, 2, x + 86, y + 86, Mood.LAUGH, 112)
            case CardWay.PRINTED:
                canvas.panel(theme.around(x, y, 200, 170), theme.GILT, None, 14)
                _tiny_card(canvas, theme.around(x, y, 176, 144))


class InvitationScene(StageScene[ActingView]):
    def draw(self, canvas: Canvas) -> None:
        self.draw_host(canvas, _CAPTION)
        canvas.text(self.on_air.headline, _TITLE, 64, theme.GOLD, Face.SCRIPT)
        panel = Box(_CODE.x - 20, _CODE.y - 20, 1424, _CODE.h + 40).inset(0, 12)
        canvas.panel(panel, edge=theme.GOLD)
        phones, words = self.gate.phones, panel.part(_CODE.w + 40, 14)
        if phones:
            draw_code(canvas, _CODE.inset(10, 10), phones)
        else:
            canvas.paragraph("Phones cannot be used just now.", _CODE.inset(10, 10), 34)
        for row, step in enumerate(_STEPS):
            line = words.part(0, 100 * row, words.w - 24, 100)
            number = theme.around(line.x + 32, line.centre[1], 60, 60)
            canvas.centre(shapes.disc(number.w, theme.GOLD), *number.centre)
            canvas.text(str(row + 1), number, 34, theme.INK, Face.BLOCK)
            canvas.paragraph(step, line.part(84, 0), 34, align="left")
        if phones and phones.address:
            address = phones.trouble or f"Or type {phones.address.removeprefix('http://')}"
            canvas.paragraph(address, words.part(0, 300, words.w - 24, 76), 30, theme.LILAC)
        if offer := self.offer("another-way"):
            self.draw_button(canvas, words.part(160, 386, words.w - 344, 68), offer)
        self.draw_stalls(canvas, all_in(self.view.actors, Mood.WAVE))


def _tiny_card(canvas: Canvas, box: Box) -> None:
    wide, high = box.w // 2, box.h // 6
    for column, paper in enumerate((theme.BLACK, theme.WHITE)):
        for row in range(6):
            cell = box.part(wide * column, high * row + 2, wide, high - 4)
            canvas.panel(cell, (paper, paper), theme.EDGE, 4, 1)
