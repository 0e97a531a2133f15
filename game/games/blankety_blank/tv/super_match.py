"""The Super Match: one answer, and three hidden ones that turn over from 1 gold up to 3."""

from collections.abc import Hashable

from game.cards.kinds import LONGEST_ANSWER
from game.engine.moves import Settle
from game.games.blankety_blank.rules import events, moves
from game.games.blankety_blank.rules.state import Step
from game.games.blankety_blank.rules.views import SuperMatchView
from game.party import either_game
from game.party.controls import KEYBOARD, Action, Press
from game.tv import theme
from game.tv.input.keyboard import Typed
from game.tv.paint import easing
from game.tv.paint.canvas import Canvas
from game.tv.scenes.blankety_blank.card_scene import FLIP, CardScene
from game.tv.scenes.scene import UP_DOWN, Control, arrows, button, step_of
from game.tv.widgets.boards import GOLD
from game.tv.widgets.gold_rows import answer_row, row
from game.tv.widgets.podium import badge

_BEAT = 1600  # ms for each answer, unless the host hurries it


class SuperMatchScene(CardScene[SuperMatchView]):
    set_name = "super-match"
    logo = "super-match"
    cursor: int | None = None  # the gold that the host is pointing at

    @property
    def typing(self) -> bool:
        return self.view.step is Step.ANSWERING

    @property
    def asking(self) -> bool:
        """The typed answer may or may not be one of the card's."""
        return self.beat is None and self.view.gold is not None and not self.view.sure

    def moment(self) -> Hashable:
        return super().moment(), self.asking

    def begin(self) -> None:
        view = self.view
        if view.step is Step.READING:
            self.flourish = FLIP
        elif self.beat is not None:
            self.hold = 700
            self.sound("match" if view.sure and view.gold == self.beat + 1 else "reveal")
        elif view.step is Step.JUDGING:
            self.hold, self.cursor = 800, view.gold

    def notice(self, event: either_game.Event) -> None:
        super().notice(event)
        if isinstance(event, events.GoldWon):
            source = (row(event.gold).x + 98, row(event.gold).centre[1])
            self.flourish = self.boards.win(self.view, GOLD, [(event.seat, source)] * event.gold)
            if self.view.challenging:
                self.hold = 1200
                self.cue(self.flourish, "call")
            elif not event.gold:
                self.sound("miss")

    def update(self, dt: int) -> None:
        super().update(dt)
        if self.beat is not None and self.age > _BEAT:
            self._next_beat()

    def controls(self) -> list[Control]:
        view = self.view
        if view.step is Step.READING:
            return [button(Action.SOUTH, "Start the clock", self.show.start_clock), self.new_card()]
        if view.step is Step.ANSWERING:
            return [button(Action.SOUTH, "Final answer", self.show.stop_clock)]
        if view.step is Step.SCORED:
            return [self.carry_on("Head to Head" if view.challenging else "Carry on")]
        if self.beat is not None:
            return [button(Action.SOUTH, "Next answer", self._next_beat)]
        if self.asking:
            return [
                button(Action.SOUTH, "The same", lambda: self._award(view.gold or 0)),
                button(Action.EAST, "Not the same", lambda: self.show.play(moves.MarkGold(0))),
            ]
        choose = arrows(UP_DOWN, "Choose what was won", self._move)
        if (gold := self.cursor) is None:
            return [choose]
        label = f"Award {gold} gold" if gold else "Award nothing"
        return [button(Action.SOUTH, label, lambda: self._award(gold)), choose]

    def seat_press(self, press: Press) -> bool:
        theirs = press.device == self.table[self.view.contestant].device != KEYBOARD
        if theirs and self.ready and self.view.step is Step.ANSWERING:
            return self.operate(press, self.controls())
        return False

    def type(self, typed: Typed) -> None:
        drafts, seat = self.show.drafts, self.view.contestant
        drafts[seat] = typed.after(drafts.get(seat, ""), LONGEST_ANSWER)

    def _next_beat(self) -> None:
        assert self.beat is not None
        self.beat = self.beat + 1 if self.beat < 2 else None

    def _move(self, action: Action) -> None:
        if self.cursor is None:
            self.cursor = 3 if action is Action.DOWN else 0
        else:
            self.cursor = (self.cursor - step_of(action)) % 4
        self.sound("move")

    def _award(self, gold: int) -> None:
        if not self.view.sure or gold != self.view.gold:
            self.show.play(moves.MarkGold(gold))
        self.show.play(Settle())

    def draw(self, canvas: Canvas) -> None:
        view = self.view
        self.draw_card(canvas, calling=view.challenging and self.age >= self.flourish)
        badge(canvas, 238, 420, view.contestant)
        self.draw_billing(canvas, "Playing for gold", view.contestant, 516)
        self.headline(canvas, self._headline(), 290)
        choosing = view.step is Step.JUDGING and self.beat is None
        if choosing and self.cursor is not None:
            canvas.panel(row(self.cursor).inset(-7, -7), (theme.WHITE, theme.WHITE), None, 27)
        sure = view.gold if view.sure else None
        won = self.cursor if choosing and not self.asking else sure
        for gold in (1, 2, 3):
            shown = view.answers and (self.beat is None or gold <= self.beat + 1)
            turned = easing.out(self.progress(300)) if self.beat == gold - 1 else 1
            with canvas.flipping(row(gold), turned):
                answer_row(
                    canvas,
                    gold,
                    view.answers[3 - gold] if shown else None,
                    bool(shown) and gold == won,
                )
        said = view.answer or self.show.drafts.get(view.contestant, "")
        if choosing:
            canvas.panel(row(0), theme.MINT if self.cursor == 0 else theme.PANEL)
            ink = theme.INK if self.cursor == 0 else theme.CREAM
            canvas.text("Not on the card", row(0).inset(30), 40, ink)
        elif said and view.step is not Step.SCORED:
            canvas.text(f"“{said}”", row(0), 48, theme.GOLD)
        self.draw_boards(canvas, [view.contestant], {})

    def _headline(self) -> str:
        view, name = self.view, self.name(self.view.contestant)
        if view.step is Step.READING:
            return f"{name}, name a hidden answer to win its gold."
        if view.step is Step.ANSWERING:
            return f"{name}, say one answer aloud, or type it."
        if view.step is Step.SCORED:
            if view.challenging and self.age >= self.flourish:
                return f"{name} has the gold for a Head to Head!"
            return (
                f"{name} wins {view.gold} gold!" if view.gold else f"No gold for {name} this time."
            )
        if self.beat is not None:
            return f"For {self.beat + 1} gold…"
        if self.asking and view.gold:
            return f"Is “{view.answer}” the same as “{view.answers[3 - view.gold]}”?"
        return f"{name} said “{view.answer}”." if view.answer else f"Which did {name} say?"
