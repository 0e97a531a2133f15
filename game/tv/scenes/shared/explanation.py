"""A stage explained: one picture at a time, and the presenter's word on it."""

from game.engine.cues import Cue, Explaining
from game.tv import theme
from game.tv.paint import art, easing, shapes
from game.tv.paint.canvas import Canvas
from game.tv.scenes.game_scene import GameScene
from game.tv.theme import Box
from game.tv.widgets import marquee

_FRAME = Box(560, 56, 800, 500)


class ExplanationScene(GameScene[object]):
    """One picture of an explanation, with a dot for each of its steps."""

    set_name = "board"

    def notice(self, cue: Cue) -> None:
        self.sound("card")

    def draw(self, canvas: Canvas) -> None:
        cue = self.cue
        assert isinstance(cue, Explaining)
        self.corner_logo(canvas, cue.logo)
        self.draw_progress(canvas)
        inside = marquee.marquee(canvas, _FRAME, self.bulb_time)
        rise = 40 * (1 - easing.overshoot(self.progress(350)))
        picture = art.sized(cue.picture, 620)
        canvas.centre(picture, inside.centre[0], inside.centre[1] + rise / 2)
        canvas.text("How it works", Box(1400, 250, 424, 60), 40, theme.GOLD)
        for step in range(cue.steps):
            dot = (
                shapes.disc(28, theme.GOLD) if step <= cue.step else shapes.disc(28, theme.EDGE, 3)
            )
            canvas.centre(dot, 1612 + 44 * step - 22 * (cue.steps - 1), 340)
        self.draw_presenter(canvas, 280, 700, Box(420, 568, 1404, 130))
        self.desks.draw_with_scores(canvas)
