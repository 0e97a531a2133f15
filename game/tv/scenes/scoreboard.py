"""The standings between rounds, and the winner."""

from collections.abc import Hashable

from game.engine.events import GameWon
from game.engine.players import listed
from game.games.blankety_blank.rules.views import BlanketyScores
from game.games.doubletake.rules import events, moves
from game.games.doubletake.rules.views import DoubleTakeScores
from game.party import either_game
from game.party.controls import Action
from game.party.either_game import Game
from game.tv import theme
from game.tv.paint import art, easing
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.scenes.game_scene import GameScene
from game.tv.scenes.menus.pause import ask_to_undo
from game.tv.scenes.scene import THEME, Control, Tune, button
from game.tv.theme import Box
from game.tv.widgets.confetti import confetti
from game.tv.widgets.score_sheet import ranking, standings

_ROWS_IN = 800  # ms
_ROLL = 700
_FANFARE = 4800


class ScoreboardScene(GameScene[BlanketyScores | DoubleTakeScores]):
    set_name = "scoreboard"
    _rolling = False
    _sheet_up = False  # on the winner's screen, in place of the awards

    def moment(self) -> Hashable:
        return self.view.winners

    def begin(self) -> None:
        self._awards, self._sheet_up = self.show.awards(), False
        self.flourish, self.hold = _ROWS_IN, 2000 if self.view.winners else 700

    def notice(self, event: either_game.Event) -> None:
        if isinstance(event, GameWon):
            self.sound("win")
            for seat in event.winners:
                self.studio.pads.rumble(self.table[seat].device or "", 900)
        elif isinstance(event, events.PointsWritten) and event.guesses:
            self._rolling = isinstance(self.view, DoubleTakeScores) and not self.view.sudden_death
            if self._rolling:
                self.flourish += _ROLL
                for at in range(_ROWS_IN, self.flourish, 120):
                    self.cue(at, "score")

    def tune(self) -> Tune | None:
        return THEME if self.view.winners and self.age > _FANFARE else None

    def controls(self) -> list[Control]:
        view = self.view
        if not view.winners:
            share = button(Action.WEST, "Share the win", lambda: self.show.play(moves.ShareWin()))
            tied = isinstance(view, DoubleTakeScores) and view.all_tied
            return [self.carry_on("Carry on"), *[share] * tied]
        controls = [
            button(Action.SOUTH, "Play again", self.party.start),
            button(Action.WEST, "Change game", self._change_game, key="C"),
            button(Action.UNDO, "Undo", lambda: ask_to_undo(self.studio)),
        ]
        if isinstance(view, DoubleTakeScores) and self._awards:
            label = "Awards" if self._sheet_up else "Score sheet"
            controls.insert(2, button(Action.SHOULDER, label, self._turn_over))
        return controls

    def _turn_over(self) -> None:
        self._sheet_up = not self._sheet_up

    def _change_game(self) -> None:
        blankety = isinstance(self.view, BlanketyScores)
        self.party.preferences.game = Game.DOUBLETAKE if blankety else Game.BLANKETY_BLANK
        self.party.end_show()

    def draw(self, canvas: Canvas) -> None:
        view = self.view
        rolled = self.progress(_ROLL, after=_ROWS_IN) if self._rolling else 1
        awards = self._awards and not self._sheet_up
        area = Box(96, 250, 1728, 720)
        if view.winners:
            self._draw_winners(canvas)
            area = Box(96, 310, 900 if awards else 1728, 660)
        else:
            canvas.put(art.sized("logo-scores", 380), 96, 54)
            title, detail = self._whats_next()
            canvas.text(title, Box(500, 70, 1324, 90), 64, theme.GOLD, Face.SCRIPT, "left")
            canvas.text(detail, Box(500, 160, 1324, 56), 34, align="left")
        rows_in = self.progress(_ROWS_IN)
        standings(canvas, area, view, self.party.wins, view.winners, rolled, rows_in)
        if view.winners and awards:
            self._draw_awards(canvas)
        if view.winners and self.studio.sparkle:
            confetti(canvas, self.age)

    def _whats_next(self) -> tuple[str, str]:
        view = self.view
        if isinstance(view, BlanketyScores):
            leader, gold = ranking(view)[0]
            alone = [score for _, score in ranking(view)].count(gold) == 1
            title = f"{leader.name} leads" if alone and gold else "Anyone’s game"
            return (
                title,
                f"{view.settings.gold} gold earns a Head to Head. {self.name(view.turn)} is next.",
            )
        if view.sudden_death:
            tally = ", ".join(f"{self.name(seat)} {n}" for seat, n in view.sudden_death.items())
            return "Sudden death!", f"First to three guesses wins: {tally}."
        if view.all_tied:
            return "Everyone is tied!", "Play on until someone leads alone, or share the win."
        if view.overtime:
            return "Extra time", "Rounds go on until someone leads alone."
        title = f"After round {len(view.sheet)} of {view.rounds}"
        return title, f"{self.name(view.star)} is the next Star. Gold squares mark the actors."

    def _draw_winners(self, canvas: Canvas) -> None:
        winners = self.view.winners
        drop = int(300 * (1 - easing.overshoot(self.progress(_ROWS_IN))))
        for x in (210, 1710):
            canvas.centre(art.sized("trophy", 190), x, 176 - drop)
        if len(winners) == 1:
            colour, words = theme.SEAT_COLOURS[winners[0]], f"{self.name(winners[0])} wins!"
            canvas.text(words, Box(330, 90, 1260, 170), 96, colour, Face.SCRIPT)
        else:
            canvas.text("A shared win!", Box(330, 60, 1260, 120), 80, theme.GOLD, Face.SCRIPT)
            canvas.paragraph(listed([*map(self.name, winners)]), Box(330, 184, 1260, 110), 48)

    def _draw_awards(self, canvas: Canvas) -> None:
        shown = self._awards[: int(4 * self.progress(_ROWS_IN + 400, after=300))]
        for number, award in enumerate(shown):
            box = Box(1040, 354 + 206 * number, 784, 190)
            canvas.panel(box, edge=theme.DEEP_GOLD)
            canvas.centre(art.sized("token", 120), box.x + 86, box.centre[1])
            canvas.centre(art.symbol(award.seats[0], 52, theme.INK), box.x + 86, box.centre[1])
            words = box.part(168, 0, 592)
            names = listed([*map(self.name, award.seats)])
            canvas.text(award.title, words.part(0, 12, h=66), 48, theme.GOLD, Face.SCRIPT, "left")
            canvas.text(names, words.part(0, 80, h=52), 40, align="left")
            canvas.text(award.feat, words.part(0, 132, h=42), 30, theme.LILAC, align="left")
