"""The Super Match's reveal: everyone's answer on their desk, and three rows that turn over."""

from game.engine.counting import counted
from game.engine.cues import Cue
from game.games.shared.tv import sentence
from game.games.shared.tv.card_scene import ASIDE
from game.games.show import cues
from game.games.show.rules.acts import Act, SuperMatch
from game.games.show.tv.act_scene import ActScene
from game.games.show.verdicts import TOP_ROW_POINTS
from game.games.show.views import SuperMatchView
from game.tv import theme
from game.tv.paint import art, easing
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.theme import Box
from game.tv.widgets import marquee
from game.tv.widgets.cast import Mood
from game.tv.widgets.desks import Tag

_TURN_MS = 300
_DONE = Box(ASIDE.x, 110, ASIDE.w, 120)


class SuperMatchScene(ActScene[SuperMatchView]):
    """The card's three rows, above desks that show what each person said."""

    @property
    def act(self) -> Act:
        return SuperMatch()

    def notice(self, cue: Cue) -> None:
        super().notice(cue)
        if cue is not self.cue:
            return
        self.sound("reveal")
        if isinstance(cue, cues.RowTurned) and (winners := self._who_won(cue.points)):
            self.sound_at(_TURN_MS, "match")
            for seat in winners:
                self.rumble(seat, 250)

    def draw(self, canvas: Canvas) -> None:
        view = self.view
        inside = self.draw_frame(canvas, marquee.PHRASE)
        top = view.rows.get(TOP_ROW_POINTS)
        if top:
            landed = self.progress(sentence.DROP_MS) if self._turning == TOP_ROW_POINTS else 1
            sentence.filled(canvas, inside, view.card, top, theme.GOLD, landed)
        else:
            sentence.card(canvas, inside, view.card)
        for points in range(1, TOP_ROW_POINTS + 1):
            self._draw_row(canvas, points)
        gained = view.scoring.gained
        waiting = Mood.SULK if top and not view.marking else Mood.SURPRISED
        moods = dict.fromkeys(view.answers, waiting) | dict.fromkeys(gained, Mood.CHEER)
        tags = {
            seat: Tag(text, theme.MINT if seat in gained else theme.PAPER)
            for seat, text in view.answers.items()
            if text
        }
        if view.marking:
            tags |= self.marking_tags(view.marking)
            self.draw_done(canvas, _DONE)
        self.draw_points(
            canvas, self.desks.draw(canvas, moods, tags, self.pointed_at), view.scoring
        )

    @property
    def _turning(self) -> int | None:
        return self.cue.points if isinstance(self.cue, cues.RowTurned | cues.MarkingRows) else None

    def _who_won(self, points: int) -> list[int]:
        return [seat for seat, won in self.view.scoring.gained.items() if won == points]

    def _draw_row(self, canvas: Canvas, points: int) -> None:
        box = Box(392, 384 + 88 * (TOP_ROW_POINTS - points), 1136, 80)
        words = self.view.rows.get(points)
        winners = self._who_won(points)
        if winners:
            fill = theme.MINT
        elif words:
            fill = theme.PAPER
        else:
            fill = theme.PANEL
        ink = theme.INK if words else theme.GOLD
        turned = easing.out(self.progress(_TURN_MS)) if self._turning == points else 1
        with canvas.flipping(box, turned):
            canvas.panel(box, fill, theme.DEEP_GOLD)
            worth = counted(points, "point", "points")
            canvas.text(worth, box.part(28, 0, 200), 34, ink, Face.BLOCK, "left")
            canvas.text(words or "?", box.inset(240), 56, ink)
        for place, seat in enumerate(winners):
            symbol = art.symbol(seat, 52, theme.SEAT_COLOURS[seat])
            canvas.centre(symbol, box.right + 40 + 32 * place, box.centre[1])
