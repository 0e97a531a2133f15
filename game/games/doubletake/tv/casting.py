"""The curtains open on the Star, beside an empty spotlight."""

from game.engine.counting import counted
from game.engine.cues import Cue
from game.games.doubletake import cues
from game.games.doubletake.rules.views import CastingView, DoubleTakeView
from game.games.doubletake.tv.stage import MARKS, MIDDLE, WINGS, StageScene, all_in
from game.tv import theme
from game.tv.paint import art, easing
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.theme import Box
from game.tv.widgets.cast import Mood

_CURTAINS = 800  # ms
_FEWEST = "Pick from those who have been Co-Star least often."
_TIE_BREAK = "Only the tied players guess. The first to three wins."


class CastingScene(StageScene[CastingView]):
    def notice(self, cue: Cue) -> None:
        super().notice(cue)
        if cue is self.cue and isinstance(cue, cues.Casting):
            self.sound("curtain" if self._opening else "select")
            for seat in cue.chosen:
                self.sound_at(_CURTAINS, f"seat-{seat}")
                self.rumble(seat, 250)

    @property
    def _opening(self) -> bool:
        assert isinstance(self.cue, cues.Casting)
        return not (self.view.sudden_death and self.cue.chosen)

    def draw(self, canvas: Canvas) -> None:
        view, cue = self.view, self.cue
        assert isinstance(cue, cues.Casting)
        cast = list(zip(cue.chosen, cue.performers, strict=True))
        candidates = [seat for seat in view.castable if seat not in cue.chosen]
        if cue.only_choice:
            cast.append((candidates[0], cue.only_choice))
        for place, x in enumerate(MARKS[: len(cue.chosen) + len(candidates)]):
            role = "Actor" if view.sudden_death else "Co-Star"
            seat, name = cast[place] if place < len(cast) else (None, role)
            self.draw_actor(canvas, x, seat, name, Mood.WAVE)
        self.draw_theatre(canvas, "Sudden death" if view.sudden_death else "Casting")
        if len(cue.chosen) + len(candidates) > 1:
            canvas.text("&", theme.around(MIDDLE, 450, 200, 160), 96, theme.GOLD, Face.SCRIPT)
        self._draw_the_rule(canvas)
        tags = self.name_tags("Cast") if len(candidates) > 1 else {}
        for seat in tags.keys() & view.new_partners if view.sheet else ():
            tags[seat] = tags[seat]._replace(words="New pair")
        moods = all_in(candidates, Mood.WAVE) | all_in((seat for seat, _ in cast), None)
        self.draw_stalls(canvas, moods, tags, self.pointed_at * bool(tags))
        self.draw_headline(canvas)
        if self._opening and self.tv.sparkle and (opened := self.progress(_CURTAINS)) < 1:
            gap = int(960 * easing.in_out(opened))
            for x in (-gap, 960 + gap):
                canvas.put(art.picture("curtain"), x, 0)

    def _draw_the_rule(self, canvas: Canvas) -> None:
        box = WINGS.part(0, 280, h=220)
        canvas.panel(box)
        canvas.paragraph(_TIE_BREAK if self.view.sudden_death else _FEWEST, box.inset(18, 10), 30)

    def draw_score(self, canvas: Canvas, seat: int, box: Box) -> None:
        canvas.text(counted(self.view.cards[seat], "card", "cards"), box, 30)


class WorthScene(StageScene[DoubleTakeView]):
    def draw(self, canvas: Canvas) -> None:
        assert isinstance(self.cue, cues.WorthChanged)
        self.draw_theatre(canvas, "A change of rule")
        token = theme.around(MIDDLE, 460, 220, 220)
        canvas.centre(art.sized("token", token.w), *token.centre)
        canvas.text(str(self.cue.take), token, 96, theme.INK, Face.BLOCK)
        self.draw_headline(canvas)
        self.draw_stalls(canvas, all_in(self.view.points, Mood.SURPRISED))
