"""The warning to look away, and then the actors' card."""

from game.engine.cues import Cue
from game.engine.players import listed
from game.games.doubletake import cues
from game.games.doubletake.options import CardWay
from game.games.doubletake.peek import WARNING
from game.games.doubletake.rules.state import Step
from game.games.doubletake.rules.views import ActingView
from game.games.doubletake.tv import halves
from game.games.doubletake.tv.stage import MIDDLE, StageScene, all_in
from game.tv import theme
from game.tv.paint import art
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.theme import Box
from game.tv.widgets.cast import Mood
from game.tv.widgets.timer import URGENT

_CARD = Box(96, 56, 1728, 914)
_HALVES = 1120  # wide
_ADVICE = "Remember your halves. Act the black ones on the left, or swap for a harder game."


class PeekScene(StageScene[ActingView]):
    def notice(self, cue: Cue) -> None:
        super().notice(cue)
        if isinstance(cue, cues.CardUp):
            for seat in self.view.actors:
                self.rumble(seat)

    def draw(self, canvas: Canvas) -> None:
        cue = self.cue
        assert isinstance(cue, cues.OnStage)
        if isinstance(cue, cues.CardUp):
            self._draw_card(canvas, cue)
        else:
            self._draw_warning(canvas, cue.way is CardWay.BACKS)

    def _draw_warning(self, canvas: Canvas, backs: bool) -> None:
        self.draw_host(canvas)
        canvas.centre(art.sized("eyes-shut", 320), MIDDLE, 144)
        order = theme.around(MIDDLE + 60, 390, 1300, 150)
        canvas.text(self.on_air.headline, order, 96, theme.GOLD, Face.SCRIPT)
        count = max(1, 3 - 3 * self.age // WARNING)
        canvas.text(str(count), theme.around(MIDDLE, 530, 200, 120), 96, face=Face.BLOCK)
        note = "Turn the laptop away too." if backs else "Open them at the chime."
        canvas.text(note, theme.around(MIDDLE, 630, 1000, 56), 40)
        moods = all_in(self.view.audience, Mood.EYES_SHUT)
        self.draw_stalls(canvas, moods)

    def _draw_card(self, canvas: Canvas, cue: cues.CardUp) -> None:
        view, card = self.view, cue.card
        canvas.panel(_CARD, edge=theme.GOLD, radius=28)
        canvas.text("Actors only", _CARD.part(24, 12, 250, 76), 30, theme.ALARM, Face.BLOCK)
        canvas.text(view.category, _CARD.part(290, 8, 1148, 84), 56, theme.GOLD, Face.SCRIPT)
        self._draw_time(canvas, _CARD.part(_CARD.w - 224, 8, 200, 90))
        names = dict(zip(view.actors, cue.performers, strict=True))
        for column, seat in enumerate((card.black, card.white)):
            box = _CARD.part(24 + _HALVES // 2 * column, 96, _HALVES // 2, 54)
            canvas.text(f"{names[seat]} acts these", box, 40, theme.SEAT_COLOURS[seat])
        y = _CARD.y + 158
        for number, (phrase, line) in enumerate(zip(card.phrases, view.lines, strict=True)):
            current = number == view.current
            row = Box(_CARD.x + 24, y, _HALVES, 164 if current else 92)
            y = row.bottom + 10
            answer = Box(row.right + 24, row.y, _CARD.right - row.right - 48, row.h)
            if not line.live:
                canvas.panel(row, edge=theme.FAINT, radius=14)
                who = listed([*map(self.name, line.takers)]) if line.takers else ""
                canvas.text(line.outcome.capitalize(), row, 34, theme.LILAC)
                canvas.text(who, answer, 34, theme.LILAC, align="left")
                continue
            if current:
                canvas.panel(row.inset(-6, -6), theme.GILT, None, 20)
            halves.side_by_side(canvas, row, phrase, 80 if current else theme.CARD_TEXT)
            ink = theme.GOLD if current else theme.LILAC
            canvas.text(phrase.answer, answer, 48, ink, align="left", smallest=34)
        self._draw_foot(canvas, _CARD.part(24, 846, _CARD.w - 48, 58))

    def _draw_time(self, canvas: Canvas, box: Box) -> None:
        clock, lasts = self.on_air.clock, self.on_air.lasts
        if lasts:
            left = max(0, (lasts - self.age + 999) // 1000)
            canvas.text(f"Hides in {left}", box, 30, theme.LILAC, align="right")
        elif self.view.step is Step.ACTING and clock.left is not None:
            ink = theme.ALARM if clock.left <= URGENT else theme.CREAM
            canvas.text(str(clock.seconds_left), box, 80, ink, Face.BLOCK, "right")

    def _draw_foot(self, canvas: Canvas, box: Box) -> None:
        """With the desks out of sight, this is where a guesser is named."""
        tags = self.name_tags("")
        if not tags:
            canvas.text(_ADVICE, box, 30)
        for (seat, tag), place in zip(
            sorted(tags.items()), theme.in_a_row(len(tags), box.y, box.h, 224, 8), strict=True
        ):
            colour = theme.SEAT_COLOURS[seat]
            canvas.panel(place, edge=colour)
            lead = tag.glyph.width + 14 if tag.glyph else 0
            if tag.glyph:
                canvas.centre(tag.glyph, place.x + 4 + lead // 2, place.centre[1])
            name = "✓ " * (tag.fill == theme.MINT) + self.name(seat)
            canvas.text(name, place.part(lead, 0).inset(8), 30, colour)
