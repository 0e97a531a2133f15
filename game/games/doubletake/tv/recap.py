"""The card, shown at last. Anything can be put right before the points are written."""

from collections.abc import Hashable

from game.engine import events
from game.engine.moves import Settle
from game.games.doubletake.rules import moves
from game.games.doubletake.rules.moves import Outcome
from game.games.doubletake.rules.state import Line
from game.games.doubletake.rules.views import ActingView
from game.party import either_game
from game.party.controls import ARROWS, KEYBOARD, Action, Press
from game.tv import theme
from game.tv.paint import art
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.scenes.focus import Focus
from game.tv.scenes.game_scene import GameScene
from game.tv.scenes.scene import Control, arrows, button
from game.tv.theme import Box
from game.tv.widgets.podium import name_plate

WRONG_CALLS, WRITE = 6, 7  # the rows below the six phrases
_ROWS_IN = 900  # ms
_NEXT_OUTCOME = {Outcome.GUESSED: Outcome.DROPPED, Outcome.DROPPED: Outcome.OPEN}
_OUTCOMES = {Outcome.GUESSED: "Guessed", Outcome.DROPPED: "Dropped"}


class RecapScene(GameScene[ActingView]):
    set_name = "acting"

    def moment(self) -> Hashable:
        return None

    def begin(self) -> None:
        self.flourish, self.hold = _ROWS_IN, 1000
        self.focus = Focus(self.unnamed[0], 1) if self.unnamed else Focus(WRITE)

    def notice(self, event: either_game.Event) -> None:
        if isinstance(event, events.Revealed):
            self.sound("reveal")

    @property
    def unnamed(self) -> list[int]:
        lines = enumerate(self.view.lines)
        return [number for number, line in lines if line == Line(Outcome.GUESSED)]

    def controls(self) -> list[Control]:
        row, column = self.focus.place
        if row == WRITE:
            act = button(Action.SOUTH, "Write the points", lambda: self.show.play(Settle()))
        elif column:
            seat = self.view.audience[column - 1]
            label = f"{'Untick' if seat in self._ticked(row) else 'Tick'} {self.name(seat)}"
            act = button(Action.SOUTH, label, lambda: self._tick(row, seat))
        else:
            act = button(Action.SOUTH, "Change", lambda: self._change(row))
        return [act, arrows(ARROWS, "Put something right" if row == WRITE else "Move", self._move)]

    def seat_press(self, press: Press) -> bool:
        """A seat's number key ticks it on the line in focus."""
        players = self.view.players
        if press.device != KEYBOARD or press.choice is None or press.choice >= len(players):
            return False
        if self.ready and self.focus.row != WRITE:
            self._tick(self.focus.row, players[press.choice].seat)
        return True

    def _move(self, action: Action) -> None:
        self.focus.move(action, [1 + len(self.view.audience)] * WRITE + [1])
        self.sound("move")

    def _ticked(self, row: int) -> tuple[int, ...]:
        return self.view.wrong_calls if row == WRONG_CALLS else self.view.lines[row].takers

    def _tick(self, row: int, seat: int) -> None:
        ticked = list(self._ticked(row))
        if seat in ticked:
            ticked.remove(seat)
        else:
            ticked.append(seat)
        if row == WRONG_CALLS:
            self.show.play(moves.AmendWrongCalls(tuple(ticked)))
        elif self.view.lines[row].outcome is Outcome.DROPPED:
            self.show.play(moves.Amend(row, Outcome.DROPPED, tuple(ticked[-1:])))
        else:
            self.show.play(moves.Amend(row, Outcome.GUESSED, tuple(ticked)))
        self.sound(f"seat-{seat}" if seat in ticked else "back")

    def _change(self, row: int) -> None:
        if row == WRONG_CALLS:
            self.show.play(moves.AmendWrongCalls(()))
        else:
            outcome = _NEXT_OUTCOME.get(self.view.lines[row].outcome, Outcome.GUESSED)
            self.show.play(moves.Amend(row, outcome))
        self.sound("select")

    def draw(self, canvas: Canvas) -> None:
        view = self.view
        canvas.text(view.category, Box(260, 66, 1400, 90), 64, theme.GOLD, Face.SCRIPT)
        wide = min(190, 960 // len(view.audience))
        left = 1812 - wide * len(view.audience)
        columns = [Box(left + wide * n, 0, wide, 1) for n in range(len(view.audience))]
        canvas.panel(Box(left - 8, 166, 1832 - left, 54), radius=14, edge=theme.FAINT)
        for seat, column in zip(view.audience, columns, strict=True):
            name_plate(canvas, column.part(4, 168, wide - 8, 50), self.player(seat), size=26)
        for row in range(int(WRITE * self.progress(_ROWS_IN))):
            self._draw_row(canvas, row, Box(96, 228 + 90 * row, 1728, 82), columns)
        if self.age < self.flourish:
            return
        write, lit = Box(1324, 876, 500, 84), self.focus.row == WRITE
        canvas.panel(
            write, theme.GILT if lit else theme.PANEL, theme.WHITE if lit else theme.EDGE, 42
        )
        canvas.text("Write the points", write, 40, theme.INK if lit else theme.CREAM)
        note = Box(96, 876, 1200, 84)
        if self.unnamed:
            words = "Who guessed it? Tick a name for every phrase that was guessed."
        else:
            scored = [(seat, won) for seat, won in view.takes.items() if won]
            words = ",  ".join(f"{self.name(seat)} {won:+}" for seat, won in scored)
        canvas.paragraph(words, note, 34, theme.GOLD if self.unnamed else theme.CREAM)

    def _draw_row(self, canvas: Canvas, row: int, box: Box, columns: list[Box]) -> None:
        view = self.view
        canvas.panel(box, edge=theme.GOLD if row in self.unnamed else theme.FAINT, radius=16)
        state = Box(columns[0].x - 176, box.y + 12, 168, 58)
        words = Box(box.x + 24, box.y, state.x - box.x - 36, box.h)
        if row == WRONG_CALLS:
            canvas.text("Wrong “Broken rule” calls", words, 30, theme.LILAC, align="left")
            label = "Clear"
        else:
            phrase = view.phrases[row]
            canvas.text(phrase.answer, words.part(0, 2, h=50), 40, align="left")
            halves = f"{phrase.black} + {phrase.white}"
            canvas.text(halves, words.part(0, 46, h=34), 26, theme.LILAC, align="left")
            label = _OUTCOMES.get(view.lines[row].outcome, "Missed")
        self._draw_cell(canvas, state, (row, 0), label == "Guessed")
        canvas.text(label, state.inset(8), 26, theme.INK if label == "Guessed" else theme.CREAM)
        for number, (seat, column) in enumerate(zip(view.audience, columns, strict=True), 1):
            cell, ticks = (
                theme.around(column.centre[0], box.centre[1], 84, 58),
                self._ticked(row).count(seat),
            )
            self._draw_cell(canvas, cell, (row, number), bool(ticks))
            if ticks and row == WRONG_CALLS:
                canvas.text(f"−{ticks}", cell, 30, theme.INK)
            elif ticks:
                canvas.centre(art.sized("tick", 36, theme.INK), *cell.centre)

    def _draw_cell(self, canvas: Canvas, box: Box, place: tuple[int, int], on: bool) -> None:
        if place == self.focus.place:
            canvas.panel(box.inset(-7, -7), theme.GILT, theme.WHITE, 18)
        canvas.panel(box, theme.MINT if on else theme.PANEL, theme.FAINT, 12, 2)
