"""A game in three pictures."""

from game.party.menus.set_up import HowToPlay
from game.tv import theme
from game.tv.paint import art
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.scenes.menus.menu import MenuScene
from game.tv.theme import Box


class HowToPlayScene(MenuScene[HowToPlay]):
    def draw(self, canvas: Canvas) -> None:
        if not (game := self.menu.game):
            return
        canvas.centre(art.sized(f"logo-{game.logos[0]}", 380), 960, 148)
        boxes = theme.in_a_row(len(game.how_to_play), 256, 700, 560, 24)
        for box, (picture, title, words) in zip(boxes, game.how_to_play, strict=True):
            canvas.panel(box, radius=28)
            canvas.centre(art.picture(picture), box.centre[0], box.y + 176)
            heading = Box(box.x + 20, box.y + 340, box.w - 40, 80)
            canvas.text(title, heading, 48, theme.GOLD, Face.SCRIPT)
            canvas.paragraph(words, Box(box.x + 32, box.y + 424, box.w - 64, 256), 34)
