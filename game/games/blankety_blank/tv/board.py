"""The blank round: the card, the secret answers, the reveal, and the counters."""

from collections.abc import Hashable, Sequence
from functools import partial

from game.engine.counting import counted
from game.engine.moves import CarryOn, Settle
from game.games.blankety_blank.rules import events, moves
from game.games.blankety_blank.rules.state import Step
from game.games.blankety_blank.rules.views import BlankView, ShownAnswer
from game.party import either_game
from game.party.controls import ARROWS, Action, Press, Prompt
from game.engine.table import Seat
from game.tv import theme
from game.tv.input.keyboard import Typed
from game.tv.paint import art, easing, shapes
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.scenes.blankety_blank.answering import Answering
from game.tv.scenes.blankety_blank.card_scene import CLOCK, FLIP, CardScene
from game.tv.scenes.scene import Control, arrows, button, step_of
from game.tv.theme import Box
from game.tv.widgets import marquee, tiles
from game.tv.widgets.boards import RED
from game.tv.widgets.podium import name_plate

_BEAT = 1500  # ms for each answer, unless the host hurries it
_PAPER_BEAT = 5000
_DOUBLE_PRESS = 400  # ms in which the button that started the clock is not yet an answer
_SCORE_IT = 0  # the cursor's place when it is on no answer; the turn player's cannot be marked


class BoardScene(CardScene[BlankView]):
    set_name = "board"
    logo = "blankety-blank"
    frame = marquee.SENTENCE
    cursor = _SCORE_IT
    _called: Sequence[Seat] = ()

    @property
    def answering(self) -> Answering | None:
        return Answering(self.show, self.view) if self.view.step is Step.ANSWERING else None

    @property
    def typing(self) -> bool:
        return bool(self.answering and self.answering.typist)

    @property
    def doubt(self) -> ShownAnswer | None:
        """The answer that the table is being asked about."""
        if self.beat is not None:
            return None
        return next((answer for answer in self.view.answers if answer.match is None), None)

    def moment(self) -> Hashable:
        return super().moment(), self.doubt, self.view.turn

    def begin(self) -> None:
        view = self.view
        if view.step is Step.READING:
            self.flourish = FLIP
            self.cue(FLIP, f"seat-{view.turn}")
        elif view.step is Step.ANSWERING:
            self.hold = 1500
        elif self.beat is not None:
            self.hold = 700
            answer = view.answers[self.beat]
            plain = self.beat == 0 or answer.match is None or self._unseen(answer)
            self.sound("reveal" if plain else "match" if answer.match else "miss")
        elif view.step is Step.JUDGING:
            self.hold = 800
            on_paper = (n for n, answer in enumerate(view.answers) if n and self._unseen(answer))
            self.cursor = next(on_paper, _SCORE_IT)

    def notice(self, event: either_game.Event) -> None:
        super().notice(event)
        if isinstance(event, events.CountersWon):
            boxes = tiles.tile_boxes(len(self.view.answers))
            at = {
                answer.seat: box.centre
                for answer, box in zip(self.view.answers, boxes, strict=True)
            }
            won = [(seat, at[seat]) for seat in event.winners]
            self.flourish = self.boards.win(self.view, RED, won)
            if self.view.full is not None:
                self.hold = 1200
                self.cue(self.flourish, "call")

    def update(self, dt: int) -> None:
        super().update(dt)
        view = self.view
        called = self.answering.called if self.answering else []
        for seat in called:
            if seat not in self._called:
                self.sound(f"seat-{seat.seat}")
        self._called = called
        if self.beat is not None:
            if self.age > (_PAPER_BEAT if view.answers[self.beat].seat in view.on_paper else _BEAT):
                self._next_beat()
        elif view.step is Step.SCORED and view.full is None and self.age > self.flourish + 1600:
            self.show.play(CarryOn())

    def controls(self) -> list[Control]:
        view, play = self.view, self.show.play
        if view.step is Step.READING:
            return [button(Action.SOUTH, "Start the clock", self.show.start_clock), self.new_card()]
        if answering := self.answering:
            finish = button(Action.SOUTH, "Everyone is ready", self.show.stop_clock)
            return [finish] if answering.host_may_finish else []
        if view.step is Step.SCORED:
            return [self.carry_on("Next card" if view.full is None else "Super Match")]
        if self.beat is not None:
            return [button(Action.SOUTH, "Next answer", self._next_beat)]
        if doubt := self.doubt:
            return [
                button(Action.SOUTH, "Match", partial(play, moves.MarkMatch(doubt.seat, True))),
                button(Action.EAST, "No match", partial(play, moves.MarkMatch(doubt.seat, False))),
            ]
        if self.cursor == _SCORE_IT:
            score = button(Action.SOUTH, "Score it", partial(play, Settle()))
            return [score, arrows(ARROWS, "Change a verdict", self._move)]
        answer = view.answers[self.cursor]
        flip = partial(play, moves.MarkMatch(answer.seat, not answer.match))
        label = f"{self.name(answer.seat)} {'did not match' if answer.match else 'matched'}"
        return [button(Action.SOUTH, label, flip), arrows(ARROWS, "Move (up to score)", self._move)]

    def prompt(self) -> Prompt:
        return (self.answering and self.answering.prompt()) or super().prompt()

    def seat_press(self, press: Press) -> bool:
        bounced = press.action is Action.SOUTH and self.age < _DOUBLE_PRESS
        if self.answering and bounced and self.studio.is_host(press.device):
            return True
        return bool(self.answering and self.answering.press(press))

    def type(self, typed: Typed) -> None:
        if self.answering:
            self.answering.type(typed)

    def _next_beat(self) -> None:
        assert self.beat is not None
        self.beat = self.beat + 1 if self.beat + 1 < len(self.view.answers) else None

    def _move(self, action: Action) -> None:
        count = len(self.view.answers)
        if action is Action.UP:
            self.cursor = self.cursor - 4 if self.cursor > 4 else _SCORE_IT
        elif action is Action.DOWN:
            self.cursor = 1 if self.cursor == _SCORE_IT else min(self.cursor + 4, count - 1)
        else:
            self.cursor = (self.cursor + step_of(action)) % count
        self.sound("move")

    def _unseen(self, answer: ShownAnswer) -> bool:
        """The game cannot judge it, because it or the turn player's is on paper."""
        return bool({answer.seat, self.view.turn} & self.view.on_paper)

    def draw(self, canvas: Canvas) -> None:
        view, answering = self.view, self.answering
        calling = view.full is not None and self.age >= self.flourish
        self.draw_card(canvas, calling)
        self.draw_billing(canvas, "Match with", view.turn, 250)
        self.headline(canvas, answering.headline() if answering else self._headline(), 420)
        tags: dict[int, tuple[str, theme.Fill]] = {}
        if view.step is Step.READING:
            tags = {view.reader: ("Reads", theme.PAPER), view.turn: ("Their turn", theme.GILT)}
            if self.age >= self.flourish:
                words = (
                    f"Give the same answer as {self.name(view.turn)} and you both win a counter."
                )
                canvas.paragraph(words, Box(360, 510, 1200, 150), 40, theme.LILAC)
        elif answering:
            tags = answering.tags()
            if view.options:
                shown = 1 + int(7 * self.progress(280))
                tiles.options(canvas, view.options, self.device_kinds(), shown)
            else:
                answering.draw_note(canvas)
        else:
            self._draw_answers(canvas)
        self.draw_boards(
            canvas, [view.full if calling and view.full is not None else view.turn], tags
        )

    def _headline(self) -> str:
        view, turn = self.view, self.name(self.view.turn)
        if view.step is Step.READING:
            return f"{self.name(view.reader)}, read the card aloud."
        if self.beat is not None:
            seat = view.answers[self.beat].seat
            on_paper = seat in view.on_paper
            return f"{self.name(seat)}, show us yours!" if on_paper else f"{self.name(seat)} said…"
        if doubt := self.doubt:
            return f"Is “{doubt.text}” the same as “{view.answers[0].text}”?"
        matches = sum(bool(answer.match) for answer in view.answers)
        if view.step is Step.JUDGING and view.on_paper:
            return f"Mark everyone who matched {turn}, then score it."
        if view.full is not None and self.age >= self.flourish:
            return f"{self.name(view.full)} has a full board!"
        if not matches:
            return f"Nobody matched {turn}."
        return f"{counted(matches, 'match', 'matches')} for {turn}!"

    def _draw_answers(self, canvas: Canvas) -> None:
        view = self.view
        choosing = view.step is Step.JUDGING and self.beat is None
        boxes = tiles.tile_boxes(len(view.answers))
        for number, (answer, box) in enumerate(zip(view.answers, boxes, strict=True)):
            if self.beat is not None and number > self.beat:
                canvas.panel(box, edge=theme.FAINT)
                name_plate(canvas, box.inset(20), self.player(answer.seat), size=34)
                continue
            pointed = answer == self.doubt if self.doubt else number and number == self.cursor
            if choosing and pointed:
                canvas.panel(box.inset(-8, -8), (theme.WHITE, theme.WHITE), None, 28)
            with canvas.flipping(box, easing.out(self.progress(260)) if number == self.beat else 1):
                self._draw_answer(canvas, box, answer, first=number == 0)
        if choosing and not self.doubt:
            focused = self.cursor == _SCORE_IT
            canvas.centre(shapes.disc(210, theme.GOLD if focused else theme.NIGHT), *CLOCK)
            canvas.centre(shapes.disc(210, theme.WHITE if focused else theme.EDGE, 6), *CLOCK)
            ink = theme.INK if focused else theme.CREAM
            canvas.text("Score it", theme.around(*CLOCK, 184, 60), 34, ink, Face.BLOCK)

    def _draw_answer(self, canvas: Canvas, box: Box, answer: ShownAnswer, first: bool) -> None:
        bright = first or answer.match
        fill = theme.GILT if first else theme.MINT if answer.match else theme.PANEL
        ink = theme.INK if bright else theme.CREAM
        canvas.panel(box, fill, None if bright else theme.EDGE)
        words = box.part(14, 0, box.w - (28 if first else 76))
        name_plate(
            canvas, words.part(0, 4, h=38), self.player(answer.seat), ink if bright else None, 26
        )
        missing = "on paper" if answer.seat in self.view.on_paper else "no answer"
        ink = ink if answer.text or bright else theme.LILAC
        canvas.text(answer.text or f"({missing})", words.part(0, 42, h=56), 40, ink)
        mark = theme.around(box.right - 36, box.centre[1], 52, 60)
        if answer.match is None:
            canvas.text("?", mark, 48, theme.GOLD, Face.BLOCK)
        elif answer.match:
            canvas.centre(art.sized("tick", 46, theme.INK), *mark.centre)
        elif not first and not (self.beat is not None and self._unseen(answer)):
            canvas.centre(art.sized("cross", 34, theme.ALARM), *mark.centre)
