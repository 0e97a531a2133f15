"""The Super Match: one answer, and three hidden ones that turn over from 1 gold up to 3."""

from game.engine.cues import Cue
from game.engine.devices import KEYBOARD
from game.engine.offers import Field
from game.games.blankety_blank import cues
from game.games.blankety_blank.rules.views import SuperMatchView
from game.games.blankety_blank.tv import boards, sentence
from game.games.blankety_blank.tv.card_scene import ASIDE, CardScene
from game.games.blankety_blank.tv.gold_rows import answer_row, row
from game.tv import theme
from game.tv.paint import easing
from game.tv.paint.canvas import Canvas
from game.tv.theme import Box
from game.tv.widgets import marquee
from game.tv.widgets.cast import LARGE, Mood


class SuperMatchScene(CardScene[SuperMatchView]):
    set_name = "super-match"
    logo = "super-match"

    def notice(self, cue: Cue) -> None:
        super().notice(cue)
        match cue if cue is self.cue else None:
            case cues.Guessing():
                self.sound("select")
            case cues.RowsTurned(gold):
                self.sound("match" if gold and gold == self._won else "reveal")
            case cues.GoldFlies(0):
                self.sound("miss")
            case cues.GoldFlies(gold):
                self.ring_up("gold", gold)
                self.rumble(self.view.contestant, 250)
            case cues.HeadToHeadEarned():
                self.sound("call")

    @property
    def _turned(self) -> int:
        """The answers worth this or less are on show."""
        if isinstance(self.cue, cues.RowsTurned):
            return self.cue.gold
        return 3 * bool(self.view.answers)

    @property
    def _won(self) -> int:
        """The gold that the room can see has been won."""
        gold = self.view.gold if self.view.sure else None
        return gold if gold and gold <= self._turned else 0

    def draw(self, canvas: Canvas) -> None:
        view, cue, seat = self.view, self.cue, self.view.contestant
        self._draw_phrase(canvas, self.draw_frame(canvas, marquee.PHRASE))
        self.draw_clock(canvas)
        mood = Mood.CHEER if self._won else Mood.SURPRISED if view.answers else Mood.THINKING
        if cue == cues.GoldFlies(0):
            mood = Mood.SULK
        self.draw_character(canvas, seat, ASIDE.centre[0], 560, mood, LARGE)
        self.draw_billing(canvas, "Playing for gold", seat, 570)
        won = cue.gold if isinstance(cue, cues.GoldFlies) else 0
        flights = self.flights(boards.GOLD, [(seat, (row(won).x + 98, row(won).centre[1]))] * won)
        spaces = self.draw_desks(canvas, {seat: mood}, lit=[seat])
        self._draw_rows(canvas)
        boards.draw_boards(canvas, view, spaces, flights)

    def _draw_phrase(self, canvas: Canvas, inside: Box) -> None:
        view = self.view
        # It is no secret, and whoever is at the keyboard has no other screen.
        typed = (each.do.text for each in self.gate.offers(KEYBOARD) if isinstance(each.do, Field))
        said = view.answer or next(typed, "") or (view.answers[3 - self._won] if self._won else "")
        if isinstance(self.cue, cues.HeadToHeadEarned):
            self.draw_call(canvas, inside)
        elif said:
            landed = self.progress(sentence.DROP) if self.cue == cues.RowsTurned(0) else 1
            colour = theme.SEAT_COLOURS[view.contestant]
            sentence.filled(canvas, inside, view.text, view.side, said, colour, landed)
        else:
            self.draw_card(canvas, inside)

    def _draw_rows(self, canvas: Canvas) -> None:
        for gold in (1, 2, 3):
            words = self.view.answers[3 - gold] if gold <= self._turned else None
            turning = self.cue == cues.RowsTurned(gold)
            with canvas.flipping(row(gold), easing.out(self.progress(300)) if turning else 1):
                answer_row(canvas, gold, words, gold == self._won)
        offers = {offer.id: offer for offer in self.gate.game_offers}
        if "gold/0" not in offers:
            if isinstance(self.cue, cues.Valuing):
                self.draw_buttons(canvas, [row(0).part(x, 0, 440) for x in (0, 460)])
                self.draw_countdown(canvas, ASIDE.part(0, 96, h=60))
            return
        canvas.panel(row(0))
        canvas.text("Not on the card", row(0).inset(30), 40)
        if (lit := self.lit) and lit.reach.place:
            box = row(3 - lit.reach.place[0])
            for arrow, x in (("▶", -76), ("◀", box.w + 12)):
                canvas.text(arrow, box.part(x, 0, 64), 56, theme.GOLD)
