"""The Super Match: one answer, and three hidden ones that turn over from 1 gold up to 3."""

from game.engine.cues import Cue
from game.engine.devices import KEYBOARD
from game.engine.offers import Field
from game.games.blankety_blank import cues
from game.games.blankety_blank.rules.settings import TOP_GOLD
from game.games.blankety_blank.tv import boards
from game.games.blankety_blank.tv.board_scene import BoardScene
from game.games.blankety_blank.tv.gold_rows import answer_row, row
from game.games.blankety_blank.views import SuperMatchView
from game.games.shared.tv import sentence
from game.games.shared.tv.card_scene import ASIDE
from game.tv import theme
from game.tv.paint import easing
from game.tv.paint.canvas import Canvas
from game.tv.theme import Box
from game.tv.widgets import marquee
from game.tv.widgets.cast import LARGE, Mood


class SuperMatchScene(BoardScene[SuperMatchView]):
    """Draws every beat of a Super Match: the card, the contestant and the three rows."""

    set_name = "super-match"
    logo = "super-match"

    def notice(self, cue: Cue) -> None:
        super().notice(cue)
        if cue is not self.cue:
            return  # its beat is already over
        match cue:
            case cues.Guessing():
                self.sound("select")
            case cues.RowsTurned(gold):
                self.sound("match" if gold and gold == self.view.won else "reveal")
            case cues.GoldFlies(0):
                self.sound("miss")
            case cues.GoldFlies(gold):
                self.ring_up("gold", gold)
                self.rumble(self.view.contestant, 250)
            case cues.HeadToHeadEarned():
                self.sound("call")

    def draw(self, canvas: Canvas) -> None:
        view = self.view
        cue = self.cue
        seat = self.view.contestant
        self._draw_phrase(canvas, self.draw_frame(canvas, marquee.PHRASE))
        self.draw_clock(canvas, view.seconds)
        mood = self._mood()
        self.draw_character(canvas, seat, ASIDE.centre[0], 560, mood, LARGE)
        self.draw_billing(canvas, "Playing for gold", seat, 570)
        won = cue.gold if isinstance(cue, cues.GoldFlies) else 0
        beside_the_answer = (row(won).x + 98, row(won).centre[1])
        flights = self.flights(boards.GOLD, [(seat, beside_the_answer) for _ in range(won)])
        spaces = self.desks.draw(canvas, {seat: mood}, lit=[seat])
        self._draw_rows(canvas)
        boards.draw_boards(canvas, view.boards, spaces, flights)

    def _mood(self) -> Mood:
        if self.view.won:
            return Mood.CHEER
        if isinstance(self.cue, cues.GoldFlies):
            return Mood.SULK
        return Mood.SURPRISED if self.view.answer or self.view.rows else Mood.THINKING

    def _draw_phrase(self, canvas: Canvas, inside: Box) -> None:
        view = self.view
        # It is no secret, and whoever is at the keyboard has no other screen.
        typed = (each.do.text for each in self.gate.offers(KEYBOARD) if isinstance(each.do, Field))
        said = view.answer or next(typed, "") or view.rows.get(view.won)
        if isinstance(self.cue, cues.HeadToHeadEarned):
            self.draw_call(canvas, inside)
        elif said:
            landed = self.progress(sentence.DROP_MS) if self.cue == cues.RowsTurned(0) else 1
            colour = theme.SEAT_COLOURS[view.contestant]
            sentence.filled(canvas, inside, view.card, said, colour, landed)
        else:
            self.draw_card(canvas, inside, view.card)

    def _draw_rows(self, canvas: Canvas) -> None:
        view = self.view
        for gold in (1, 2, 3):
            turning = self.cue == cues.RowsTurned(gold)
            with canvas.flipping(row(gold), easing.out(self.progress(300)) if turning else 1):
                answer_row(canvas, gold, view.rows.get(gold), gold == view.won)
        if self.cue == cues.Valuing(choosing=False):
            self.draw_buttons(canvas, [row(0).part(x, 0, 440) for x in (0, 460)])
            self.draw_countdown(canvas, ASIDE.part(0, 96, h=60))
        elif self.cue == cues.Valuing(choosing=True):
            self._draw_the_hosts_choice(canvas)

    def _draw_the_hosts_choice(self, canvas: Canvas) -> None:
        canvas.panel(row(0))
        canvas.text("Not on the card", row(0).inset(30), 40)
        if (lit := self.lit) and lit.reach.place:
            box = row(TOP_GOLD - lit.reach.place[0])
            for arrow, x in (("▶", -76), ("◀", box.w + 12)):
                canvas.text(arrow, box.part(x, 0, 64), 56, theme.GOLD)
