"""The blank round: the card, the secret answers, the reveal and the counters."""

from game.engine.cues import Cue
from game.games.blankety_blank import cues
from game.games.blankety_blank.tv import boards
from game.games.blankety_blank.tv.board_scene import BoardScene
from game.games.blankety_blank.views import Answer, BlankView
from game.games.shared.tv import sentence
from game.games.shared.tv.card_scene import ASIDE, FLIP_MS, SHORT, TALL
from game.games.shared.views import ShownAnswer
from game.tv import theme
from game.tv.paint import art, shapes
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.theme import Box
from game.tv.widgets.cast import Mood
from game.tv.widgets.desks import Tag

_VERDICT = Box(ASIDE.x, 320, ASIDE.w, 206)
_LAUGH_PROMPT = Box(ASIDE.x + 16, 560, ASIDE.w - 16, 72)
_LAUGHS_Y = 838  # at the feet of whoever gave the answer
_ONE_ANSWER = (cues.AnswerShown, cues.AnswerAsked, cues.AnswerJudged)


class BlankScene(BoardScene[BlankView]):
    """Draws every beat of a turn at a blank card."""

    set_name = "board"
    logo = "blankety-blank"

    def notice(self, cue: Cue) -> None:
        super().notice(cue)
        if cue is not self.cue:
            return  # its beat is already over
        match cue:
            case cues.BlankRead():
                self.sound_at(FLIP_MS, f"seat-{self.view.turn}")
            case cues.Thinking():
                self.sound("select")
            case cues.AnswerShown() | cues.AnswerAsked():
                self.sound("reveal")
            case cues.AnswerJudged(place) if self.view.answers[place].match:
                self.sound("match")
                self.rumble(self.view.answers[place].seat, 250)
            case cues.AnswerJudged(_, echoes):
                self.sound("half" if echoes else "miss")
            case cues.CountersFly(won):
                self.ring_up("counter", len(won.winners))
            case cues.BoardFull(seat):
                self.sound("call")
                self.rumble(seat, 500)
            case cues.BoardsSwept():
                self.sound("sweep")

    def draw(self, canvas: Canvas) -> None:
        if isinstance(self.cue, cues.BlankRead | cues.Thinking):
            self._draw_answering(canvas)
        elif isinstance(self.cue, cues.BoardFull | cues.BoardsSwept):
            self._draw_full_board(canvas)
        else:
            self._draw_reveal(canvas)

    def _draw_answering(self, canvas: Canvas) -> None:
        view = self.view
        cue = self.cue
        reading = isinstance(cue, cues.BlankRead)
        self.draw_card(canvas, self.draw_frame(canvas, TALL if reading else SHORT), view.card)
        self.draw_clock(canvas, view.seconds)
        self.draw_billing(canvas, "Match with", view.turn, 326)
        moods = self.answering_moods(view)
        tags = self.answering_tags(view)
        if isinstance(cue, cues.BlankRead):
            moods[view.turn] = Mood.WAVE
            if cue.reader is not None:
                tags = tags | {cue.reader: Tag("Reads it out")}
        boards.draw_boards(canvas, view.boards, self.desks.draw(canvas, moods, tags, [view.turn]))
        if not reading:
            self.draw_ways_to_answer(canvas, view)

    def _draw_reveal(self, canvas: Canvas) -> None:
        view = self.view
        cue = self.cue
        up = self._answer_on_show()
        inside = self.draw_frame(canvas, TALL)
        self._draw_sentence(canvas, inside, up)
        landing = isinstance(cue, cues.AnswerShown | cues.AnswerAsked)
        settled = view.answers[:-1] if landing else view.answers
        if settled:
            self._draw_target(canvas)
        self._draw_verdict(canvas)
        self.draw_laugh_prompt(canvas, _LAUGH_PROMPT)
        tags = {answer.seat: self._tag(answer) for answer in settled}
        spaces = self.desks.draw(canvas, self._moods(up), tags, [up.seat])
        won = cue.won.winners if isinstance(cue, cues.CountersFly) else ()
        flights = self.flights(boards.RED, [(seat, inside.centre) for seat in won])
        boards.draw_boards(canvas, view.boards, spaces, flights)
        for answer in view.answers:
            if answer.laughs:
                shown = ShownAnswer((answer.seat,), answer.text or "", answer.laughs)
                self.draw_laughs(canvas, shown, spaces[answer.seat].centre[0], _LAUGHS_Y)

    def _answer_on_show(self) -> Answer:
        view = self.view
        match self.cue:
            case cues.Checking(held=True):
                pointed = self.lit.look.seat if self.lit else None
                return next(
                    (each for each in view.answers if each.seat == pointed), view.answers[0]
                )
            case cues.Checking() | cues.LastLaughs():
                return next(filter(view.given, reversed(view.answers)), view.answers[0])
            case cues.CountersFly():
                return max(view.answers, key=lambda answer: answer.laughs)
        return view.answers[-1]

    def _draw_sentence(self, canvas: Canvas, inside: Box, answer: Answer) -> None:
        view = self.view
        cue = self.cue
        if not answer.text and not isinstance(cue, _ONE_ANSWER):
            self.draw_card(canvas, inside, view.card)
            return
        words = answer.text or ("📝 Show us!" if answer.seat in view.on_paper else "…")
        # An answer on paper is asked about as it lands.
        asked_at_once = isinstance(cue, cues.AnswerAsked) and not answer.text
        falling = isinstance(cue, cues.AnswerShown) or asked_at_once
        landed = self.progress(sentence.DROP_MS) if falling else 1
        sentence.filled(canvas, inside, view.card, words, theme.SEAT_COLOURS[answer.seat], landed)

    def _draw_target(self, canvas: Canvas) -> None:
        target = self.view.answers[0]
        colour = theme.SEAT_COLOURS[target.seat]
        canvas.panel(ASIDE, edge=colour, radius=28)
        name = self.name(target.seat)
        heading = f"{name} said"
        words = target.text or "nothing"
        if target.seat in self.view.on_paper:
            heading, words = "To match", f"{name}’s answer"
        canvas.paragraph(heading, ASIDE.part(0, 10, h=76).inset(14), 30)
        canvas.paragraph(words, ASIDE.part(0, 84, h=150).inset(14), 64, colour, smallest=34)

    def _draw_verdict(self, canvas: Canvas) -> None:
        match self.cue:
            case cues.AnswerAsked():
                self.draw_buttons(canvas, [_VERDICT.part(0, y, h=98) for y in (0, 108)])
            case cues.Checking(held=False):
                self.draw_buttons(canvas, [_VERDICT.part(0, y, h=84) for y in (0, 92)])
                self.draw_countdown(canvas, _VERDICT.part(0, 180, h=56))
            case cues.Checking():
                on_it = self.lit is not None and self.lit.look.seat is None
                box = _VERDICT.part(0, 110, h=96)
                ink = theme.INK if on_it else theme.CREAM
                canvas.panel(box, theme.GILT if on_it else theme.PANEL, radius=48)
                canvas.text("Score it", box.inset(20), 40, ink, Face.BLOCK)
            case cues.AnswerJudged() if self.view.answers[-1].match:
                self._draw_stamp(canvas, theme.GREEN, "tick", "Match!")
            case cues.AnswerJudged(_, echoes) if echoes:
                self._draw_stamp(canvas, theme.GOLD, None, "They agree!")
            case cues.AnswerJudged():
                self._draw_stamp(canvas, theme.ALARM, "cross", "No match")

    def _draw_stamp(
        self, canvas: Canvas, colour: theme.Colour, sign: str | None, words: str
    ) -> None:
        """A verdict drops into place. With no `sign` from the art, it has an equals sign."""
        x, y = _VERDICT.centre
        y -= int(40 * (1 - self.progress(160)))
        canvas.centre(shapes.disc(132, colour), x, y - 22)
        if sign:
            canvas.centre(art.sized(sign, 72, theme.INK), x, y - 22)
        else:
            canvas.text("=", theme.around(x, y - 22, 100, 100), 96, theme.INK, Face.BLOCK)
        canvas.text(words, theme.around(x, y + 82, ASIDE.w, 56), 40, colour, Face.BLOCK)

    def _tag(self, answer: Answer) -> Tag:
        on_paper = answer.seat in self.view.on_paper
        if answer.seat == self.view.turn:
            return Tag(answer.text or ("To match" if on_paper else "No answer"), theme.GILT)
        if answer.match:
            return Tag(f"{answer.text or 'Match'} ✓", theme.MINT)
        if answer.text:
            return Tag(answer.text)
        return Tag("No match" if on_paper else "No answer", theme.PANEL)

    def _moods(self, up: Answer) -> dict[int, Mood]:
        turn = self.view.turn
        match self.cue:
            case cues.AnswerShown() | cues.AnswerAsked():
                laughing = bool(up.text) and self.age >= sentence.DROP_MS
                moods = self.everyone(Mood.LAUGH if laughing else Mood.SURPRISED)
                return moods | {up.seat: Mood.WAVE}
            case cues.AnswerJudged() if up.match:
                return {turn: Mood.CHEER, up.seat: Mood.CHEER}
            case cues.AnswerJudged(_, echoes) if echoes:
                return dict.fromkeys((*echoes, up.seat), Mood.CHEER) | {turn: Mood.SURPRISED}
            case cues.AnswerJudged():
                return {up.seat: Mood.SULK}
            case cues.CountersFly(won):
                return dict.fromkeys([turn, *won.matched], Mood.CHEER if won.matched else Mood.SULK)
        return {}

    def _draw_full_board(self, canvas: Canvas) -> None:
        view = self.view
        inside = self.draw_frame(canvas, TALL)
        assert view.full is not None
        sweeping = isinstance(self.cue, cues.BoardsSwept)
        self.draw_call(canvas, inside, settled=sweeping)
        self.draw_billing(canvas, "Playing for gold", view.full, 120)
        moods = self.everyone(Mood.SURPRISED) | {view.full: Mood.CHEER}
        spaces = self.desks.draw(canvas, moods, lit=[view.full])
        swept = self.progress(boards.SWEEP_MS) if sweeping else None
        boards.draw_boards(canvas, view.boards, spaces, swept=swept)
