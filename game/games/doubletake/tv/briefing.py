"""The actors in their spotlights, learning their parts."""

from game.engine.cues import Cue
from game.games.doubletake import cues
from game.games.doubletake.options import CardWay
from game.games.doubletake.rules.views import ActingView
from game.games.doubletake.tv.stage import MARKS, MIDDLE, WINGS, StageScene, all_in, clapperboard
from game.tv import theme
from game.tv.paint import easing
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.widgets.cast import Mood

_FLIP = 380  # ms
_RULES = (
    ("You may", theme.GREEN, "Mime\nMake noises\nUse props\nGo by the sound"),
    ("You may not", theme.ALARM, "Speak\nHum a known tune\nAct the other half\nSignal the order"),
)


class BriefingScene(StageScene[ActingView]):
    def notice(self, cue: Cue) -> None:
        super().notice(cue)
        if cue is self.cue and isinstance(cue, cues.Briefing) and not cue.seen:
            self.sound("card")

    def draw(self, canvas: Canvas) -> None:
        view, cue = self.view, self.cue
        assert isinstance(cue, cues.Briefing)
        for x, seat, name in zip(MARKS, view.actors, cue.performers, strict=False):
            self.draw_actor(canvas, x, seat, name, Mood.LOCKED if cue.seen else Mood.THINKING)
        self.draw_theatre(
            canvas, view.category, 1 if cue.seen else easing.out(self.progress(_FLIP))
        )
        slate = f"Card {view.number}" if cue.way is CardWay.PRINTED else "Stand by"
        clapperboard(canvas, slate, "Places, please" if cue.seen else "Read the card", 1)
        if offer := self.offer("look") or self.offer("go"):
            self.draw_button(canvas, theme.around(MIDDLE, 582, 450, 68), offer)
        self.draw_headline(canvas)
        for row, (title, colour, rules) in enumerate(_RULES):
            box = WINGS.part(0, 60 + 250 * row, h=236)
            canvas.panel(box, edge=colour)
            canvas.text(title, box.part(0, 10, h=48).inset(14), 30, colour, Face.BLOCK)
            canvas.paragraph(rules, box.part(0, 58, h=166).inset(14), 26)
        self.draw_stalls(canvas, all_in(view.actors, None))
