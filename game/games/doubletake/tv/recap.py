"""The card, shown at last: a phrase at a time, then all six, and any that needs putting right."""

from game.engine.cues import Cue
from game.engine.offers import Offer
from game.games.doubletake import cues
from game.games.doubletake.rules.moves import Outcome
from game.games.doubletake.rules.views import ActingView
from game.games.doubletake.tv import halves
from game.games.doubletake.tv.stage import HEADLINE, MIDDLE, StageScene, all_in
from game.tv import theme
from game.tv.paint import easing
from game.tv.paint.canvas import Canvas
from game.tv.theme import Box
from game.tv.widgets.cast import Mood
from game.tv.widgets.confetti import confetti
from game.tv.widgets.desks import Tag

_TOP = Box(400, 56, 1424, 76)
_ROWS = [Box(400, 140 + 72 * row, 1424, 66) for row in range(7)]
_WIDEST = 900


class SolvingScene(StageScene[ActingView]):
    def notice(self, cue: Cue) -> None:
        super().notice(cue)
        if cue is self.cue:
            self.sound_at(halves.MEET, "clapper")
            self.sound_at(halves.ANSWER, "reveal")

    def draw(self, canvas: Canvas) -> None:
        view, cue = self.view, self.cue
        assert isinstance(cue, cues.Solving)
        age = None if self.tv.preferences.reduced_motion else self.age
        self.draw_theatre(canvas, view.category)
        halves.snap(canvas, MIDDLE, 392, view.phrases[cue.line], _WIDEST, age)
        takers, tags = view.lines[cue.line].takers, self.name_tags("Got it?")
        tags |= dict.fromkeys(takers, Tag("✓ Got it", theme.MINT))
        mood = Mood.LAUGH if age is None or age >= halves.ANSWER else Mood.THINKING
        moods = all_in(view.audience, mood) | all_in(view.actors, Mood.LOCKED)
        lit = [*takers, *self.pointed_at]
        self.draw_stalls(canvas, moods | all_in(takers, Mood.CHEER), tags, lit)
        if not takers:
            canvas.text("Who got this one?", HEADLINE, 48, theme.GOLD)


class SummaryScene(StageScene[ActingView]):
    def notice(self, cue: Cue) -> None:
        super().notice(cue)
        if cue is self.cue and self.on_air.lasts:
            self.sound("sweep" if self._all_six else "card")

    @property
    def _all_six(self) -> bool:
        return all(line.outcome is Outcome.GUESSED for line in self.view.lines)

    def draw(self, canvas: Canvas) -> None:
        view, fresh = self.view, bool(self.on_air.lasts)
        self.draw_host(canvas, _TOP)
        if not self.presenter.caption:
            canvas.text(self.on_air.headline, _TOP, 48, theme.GOLD)
        for row, box in enumerate(_ROWS):
            come = self.progress(240, 70 * row) if fresh else 1
            if come and (offer := self.offer(f"row/{row}")):
                self._draw_row(canvas, box.moved(0, int(16 * (1 - easing.out(come)))), row, offer)
        buttons = [offer for offer in map(self._mine, ("mend", "settle")) if offer]
        for column, offer in enumerate(reversed(buttons)):
            self.draw_button(canvas, Box(1304 - 540 * column, 648, 520, 62), offer)
        self.draw_countdown(canvas, Box(400, 648, 344, 62))
        scorers = [seat for seat, won in view.takes.items() if won > 0]
        self.draw_stalls(canvas, all_in(view.actors, Mood.SULK) | all_in(scorers, Mood.CHEER))
        if fresh and self._all_six and self.tv.sparkle:
            confetti(canvas, self.age)

    def _mine(self, offer_id: str) -> Offer | None:
        return next((each for each in self.offers if each.id == offer_id), None)

    def _draw_row(self, canvas: Canvas, box: Box, row: int, offer: Offer) -> None:
        view, lit = self.view, self.lit and self.lit.id == offer.id
        if lit:
            canvas.panel(box.inset(-6, -4), theme.GILT, None, 18)
        canvas.panel(box, edge=None, radius=14)
        guessed = row < len(view.lines) and view.lines[row].outcome is Outcome.GUESSED
        if row < len(view.phrases):
            halves.side_by_side(canvas, box.part(0, 0, 560), view.phrases[row], 40)
        label = box.part(584, 0, 470)
        canvas.text(offer.label, label, 48, theme.GOLD if guessed else theme.CREAM, align="left")
        credit = offer.look.detail.replace("Guessed:", "✓")
        ink = theme.GREEN if guessed else theme.LILAC
        canvas.paragraph(credit, box.part(1066, 0, 346), 30, ink)


class AmendingScene(StageScene[ActingView]):
    def draw(self, canvas: Canvas) -> None:
        view, cue = self.view, self.cue
        assert isinstance(cue, cues.Amending)
        self.draw_host(canvas, _TOP)
        if cue.line is not None:
            halves.snap(canvas, MIDDLE + 160, 220, view.phrases[cue.line], _WIDEST, None)
        for offer in self.offers:
            if offer.reach.place and offer.look.seat is None:
                self.draw_button(canvas, Box(400 + 360 * offer.reach.place[1], 480, 344, 72), offer)
        tags = {
            offer.look.seat: Tag("✓ Yes", theme.MINT)
            if offer.look.chosen
            else Tag("No", theme.PANEL)
            for offer in self.gate.game_offers
            if offer.look.seat is not None
        }
        self.draw_stalls(canvas, {}, tags, self.pointed_at)
        self.draw_headline(canvas, theme.GOLD)
