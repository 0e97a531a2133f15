"""The scenes between mimes: the Star beside an empty spotlight, and a change in a guess's worth."""

from game.engine.cues import Cue
from game.games.doubletake import cues
from game.games.shared.mime.tv.theatre import MIDDLE, WINGS, TheatreScene, marks
from game.tv import theme
from game.tv.paint import art, easing
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.widgets.cast import Mood

_CURTAINS_MS = 800
_FEWEST = "Pick from those who have been Co-Star least often."
_TIE_BREAK = "Only the tied players guess. The first to three wins."


class CastingScene(TheatreScene[cues.CastingView]):
    """The actors so far in their spotlights, above the faces to pick from."""

    def notice(self, cue: Cue) -> None:
        if isinstance(cue, cues.Casting) and cue is self.cue:
            self.sound("curtain" if cue.opening else "select")
            for seat in self.view.cast:
                self.sound_at(_CURTAINS_MS, f"seat-{seat}")
                self.rumble(seat, 250)

    def draw(self, canvas: Canvas) -> None:
        view = self.view
        cast = list(view.cast.items())
        for part, x in enumerate(marks(view.parts)):
            if part < len(cast):
                self.draw_actor(canvas, x, *cast[part], Mood.WAVE)
            else:
                self.draw_empty_spotlight(canvas, x, "Actor" if view.tie_break else "Co-Star")
        self.draw_theatre(canvas, "Sudden death" if view.tie_break else "Casting")
        if view.parts == 2:
            canvas.text("&", theme.around(MIDDLE, 450, 200, 160), 96, theme.GOLD, Face.SCRIPT)
        rule = WINGS.part(0, 280, h=220)
        canvas.panel(rule)
        canvas.paragraph(_TIE_BREAK if view.tie_break else _FEWEST, rule.inset(18, 10), 30)
        if len(cast) < view.parts:
            self.draw_faces(canvas)
        else:
            self.draw_stalls(canvas, dict.fromkeys(view.cast), tie_break=view.tie_break)
        self.draw_headline(canvas)

    def draw_in_front(self, canvas: Canvas) -> None:
        """The opening curtains."""
        assert isinstance(self.cue, cues.Casting)
        opened = self.progress(_CURTAINS_MS)
        if self.cue.opening and self.tv.sparkle and opened < 1:
            half = theme.SCREEN.w // 2
            gap = int(half * easing.in_out(opened))
            for x in (-gap, half + gap):
                canvas.put(art.picture("curtain"), x, 0)


class WorthScene(TheatreScene[None]):
    """Announces what a guess is worth from now on."""

    def draw(self, canvas: Canvas) -> None:
        assert isinstance(self.cue, cues.WorthChanged)
        self.draw_theatre(canvas, "A change of rule")
        token = theme.around(MIDDLE, 460, 220, 220)
        canvas.centre(art.sized("token", token.w), *token.centre)
        canvas.text(str(self.cue.take), token, 96, theme.INK, Face.BLOCK)
        self.draw_headline(canvas)
        self.draw_stalls(canvas, dict.fromkeys(self.on_air.people, Mood.SURPRISED))
