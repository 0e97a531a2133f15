"""The show's titles: its opening, the star prize, and the part that is coming up."""

from pygame import Surface

from game.engine.cues import Cue
from game.games.show import cues
from game.tv import theme
from game.tv.paint import art, easing
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.scenes.game_scene import GameScene, GameScenes, drawn_by
from game.tv.scenes.scene import THEME, Tune
from game.tv.theme import Box
from game.tv.widgets import marquee
from game.tv.widgets.cast import Mood
from game.tv.widgets.confetti import confetti

_FRAME = Box(440, 56, 1040, 500)
_ORDER = Box(1520, 56, 304, 156)  # the first item's; the rest go under it


class TitleScene(GameScene[object]):
    set_name = "board"

    def notice(self, cue: Cue) -> None:
        sounds = {cues.Opening: "curtain", cues.StarPrize: "gold", cues.ComingUp: "whoosh"}
        if sound := sounds.get(type(cue)):
            self.sound(sound)

    def tune(self) -> Tune:
        return THEME

    def draw(self, canvas: Canvas) -> None:
        cue = self.cue
        assert isinstance(cue, cues.Title)
        inside = marquee.marquee(canvas, _FRAME, self.bulb_time)
        x, y = inside.centre
        y -= int(40 * (1 - easing.overshoot(self.progress(450))))
        if isinstance(cue, cues.StarPrize):
            self._draw_prize(canvas, inside, cue.prize)
        else:
            logo = cue.part.logo if isinstance(cue, cues.ComingUp) else "telly-night"
            canvas.centre(_fitted(logo, inside.inset(70, 44)), x, y)
        self._draw_running_order(canvas, cue)
        self.draw_presenter(canvas, 280, 700, Box(420, 568, 1404, 130))
        mood = {cues.Opening: Mood.WAVE, cues.StarPrize: Mood.LAUGH}.get(type(cue), Mood.CHEER)
        self.draw_desks_with_scores(canvas, mood)
        if isinstance(cue, cues.Opening) and self.tv.sparkle:
            confetti(canvas, self.age)

    def _draw_prize(self, canvas: Canvas, inside: Box, prize: str) -> None:
        heading = inside.part(0, 24, h=90)
        canvas.text("Tonight’s star prize", heading, 64, theme.GOLD, Face.SCRIPT)
        words = prize[:1].upper() + prize[1:]
        box = inside.part(0, 130, h=inside.h - 170).inset(50)
        marquee.card(canvas, box, words, None, self.progress(400, after=300))

    def _draw_running_order(self, canvas: Canvas, cue: cues.Title) -> None:
        for number, item in enumerate(cue.running_order):
            if isinstance(cue, cues.Opening) and not self.progress(1, after=400 * (number + 1)):
                return
            now = isinstance(cue, cues.ComingUp) and item == cue.part
            box = _ORDER.part(0, 172 * number, h=_ORDER.h)
            canvas.panel(box, edge=theme.GOLD if now else theme.EDGE)
            heading = f"Now: {item.heading}" if now else item.heading
            canvas.text(heading, box.part(0, 6, h=40), 30, theme.GOLD if now else theme.LILAC)
            room = box.part(0, 46, h=box.h - 56).inset(20)
            canvas.centre(_fitted(item.logo, room), *room.centre)


def _fitted(logo: str, room: Box) -> Surface:
    whole = art.picture(f"logo-{logo}")
    return art.sized(f"logo-{logo}", min(room.w, whole.width * room.h // whole.height))


SCENES: GameScenes = {**drawn_by(cues.Title, TitleScene)}
