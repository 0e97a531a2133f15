"""A game in three pictures."""

from game.engine.devices import KEYBOARD
from game.party.menus.set_up import HowToPlay
from game.tv import theme
from game.tv.gui import Pointed
from game.tv.paint import art
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.scenes.menus.menu import MenuScene
from game.tv.theme import Box


class HowToPlayScene(MenuScene[HowToPlay]):
    """One game's three panels, side by side."""

    _clicks = 0

    def point(self, pointed: Pointed) -> None:
        """A click turns the page, and closes the last one."""
        if pointed.clicked:
            self._clicks += 1
            pages = sum(bool(game.how_to_play) for game in self.evening.games)
            self.gate.act(KEYBOARD, "turn" if self._clicks < pages else "back")

    def draw(self, canvas: Canvas) -> None:
        self.tv.gui.hotspot(theme.SCREEN, (0, 0))
        if not (game := self.menu.game):
            return
        if len(game.logos) == 1:
            canvas.centre(art.sized(f"logo-{game.logos[0]}", 380), 960, 148)
        else:
            canvas.text(game.title, Box(96, 70, 1728, 160), 96, theme.GOLD, Face.SCRIPT)
        boxes = theme.in_a_row(len(game.how_to_play), 256, 700, 560, 24)
        for box, (picture, title, words) in zip(boxes, game.how_to_play, strict=True):
            canvas.panel(box, radius=28)
            canvas.centre(art.picture(picture), box.centre[0], box.y + 176)
            heading = Box(box.x + 20, box.y + 340, box.w - 40, 80)
            canvas.text(title, heading, 48, theme.GOLD, Face.SCRIPT)
            canvas.paragraph(words, Box(box.x + 32, box.y + 424, box.w - 64, 256), 34)
