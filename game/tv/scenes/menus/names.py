"""The quick list of names, as a wall."""

from game.party.menus.names import NAME_COLUMNS, NameMenu
from game.tv import theme
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.scenes.menus.menu import MenuScene
from game.tv.scenes.menus.seats import seat_row
from game.tv.theme import Box


class NameScene(MenuScene[NameMenu]):
    """The quick names as a grid of buttons, above the seats."""

    def draw(self, canvas: Canvas) -> None:
        canvas.text(self.menu.title, Box(96, 60, 1728, 110), 80, theme.GOLD, Face.SCRIPT)
        canvas.text(self.menu.note(), Box(96, 170, 1728, 50), 30, theme.LILAC)
        lit = self.lit
        for offer in self.offers:
            if offer.reach.place:
                row, column = offer.reach.place
                box = theme.in_a_row(NAME_COLUMNS, 240 + 92 * row, 78, 280)[column]
                self.draw_button(canvas, box, offer, offer is lit, 40)
        seat_row(canvas, self.tv, self.evening)
