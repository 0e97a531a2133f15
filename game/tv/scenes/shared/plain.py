"""For a cue that has no scene of its own: its headline, and the offers as a list."""

from game.tv import theme
from game.tv.paint.canvas import Canvas
from game.tv.scenes.game_scene import GameScene
from game.tv.theme import Box


class PlainScene(GameScene[object]):
    """The beat's headline, above any offers that the cursor can reach."""

    set_name = "board"

    def draw(self, canvas: Canvas) -> None:
        canvas.paragraph(self.on_air.headline, Box(200, 120, 1520, 260), 64)
        placed = [offer for offer in self.offers if offer.reach.place]
        lit = self.lit
        for row, offer in enumerate(placed):
            box = Box(560, 400 + 70 * row, 800, 62)
            canvas.panel(box, theme.GILT if offer is lit else theme.PANEL)
            canvas.text(offer.label, box.inset(20), 34, theme.INK if offer is lit else theme.CREAM)
