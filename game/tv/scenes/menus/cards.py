"""What is wrong with the decks."""

from game.party.menus.cards import Problems
from game.tv import theme
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.scenes.menus.menu import HELP, MenuScene


class ProblemsScene(MenuScene[Problems]):
    """The list of problems, with the lit one in full beside it."""

    def draw_side(self, canvas: Canvas) -> None:
        """A problem is long, so it has the sign and not the box below."""
        if not ((lit := self.lit) and lit.look.detail):
            super().draw_side(canvas)
            return
        inside = self.draw_sign(canvas).inset(30, 10)
        canvas.text(self.menu.title, inside.part(0, 0, h=100), 64, theme.GOLD, Face.SCRIPT)
        canvas.paragraph(lit.look.detail, inside.part(0, 100), 40)
        canvas.panel(HELP)
        canvas.paragraph(self.menu.note(), HELP.inset(28, 12), 34)
