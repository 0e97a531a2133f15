"""The Star picks a Co-Star. In sudden death, the table picks both actors."""

from collections.abc import Hashable

from game.games.doubletake.rules import moves
from game.games.doubletake.rules.views import CastingView
from game.party.controls import PHONE, Action, Press, Prompt
from game.tv import theme
from game.tv.paint import art
from game.tv.paint.canvas import Canvas
from game.tv.scenes.game_scene import GameScene
from game.tv.scenes.scene import LEFT_RIGHT, Control, arrows, button, step_of
from game.tv.theme import Box
from game.tv.widgets import marquee, stage

_CURTAINS = 900  # ms


class CastingScene(GameScene[CastingView]):
    set_name = "acting"

    def moment(self) -> Hashable:
        return self.view.star, self.view.castable

    def begin(self) -> None:
        view = self.view
        self.first: int | None = None if view.sudden_death else view.star
        self.choice = (*view.new_partners, *view.castable)[0]
        self.flourish = _CURTAINS
        self.sound("curtain")
        if not view.sudden_death:
            self.cue(_CURTAINS, f"seat-{view.star}")

    @property
    def candidates(self) -> list[int]:
        return [seat for seat in self.view.castable if seat != self.first]

    def controls(self) -> list[Control]:
        controls = [button(Action.SOUTH, f"Cast {self.name(self.choice)}", self._cast)]
        if len(self.candidates) > 1:
            controls.append(arrows(LEFT_RIGHT, "Someone else", self._move))
        return controls

    def prompt(self) -> Prompt:
        prompt, star = super().prompt(), self.view.star
        device = self.table[star].device or ""
        at_hand = device in self.table.connected and not self.studio.is_host(device)
        phones = device.startswith(PHONE) or self.party.host.startswith(PHONE)
        if at_hand and not phones and self.ready and not self.view.sudden_death:
            return self.seat_prompt(star, [control.hint for control in self.controls()])
        return prompt

    def seat_press(self, press: Press) -> bool:
        stars = press.device == self.table[self.view.star].device and not self.view.sudden_death
        return stars and self.ready and self.operate(press, self.controls())

    def _move(self, action: Action) -> None:
        candidates = self.candidates
        self.choice = candidates[
            (candidates.index(self.choice) + step_of(action)) % len(candidates)
        ]
        self.sound("move")

    def _cast(self) -> None:
        if not self.view.sudden_death:
            self.show.play(moves.ChooseCoStar(self.choice))
        elif self.first is not None:
            self.show.play(moves.ChooseActors((self.first, self.choice)))
        elif len(self.candidates) == 1:
            self.show.play(moves.ChooseActors((self.choice,)))
        else:
            self.first = self.choice
            self.choice, self.age = self.candidates[0], self.flourish  # a new question holds too
            self.sound("select")

    def draw(self, canvas: Canvas) -> None:
        view, opened = self.view, self.progress(_CURTAINS)
        if opened > 0.1:
            self._draw_stage(canvas, view)
        stage.curtains(canvas, opened)

    def _draw_stage(self, canvas: Canvas, view: CastingView) -> None:
        chosen = [self.choice] if self.first is None else [self.first, self.choice]
        roles = ("Actor", "Actor") if view.sudden_death else ("Star", "Co-Star")
        for place, x in enumerate(stage.MARKS[: len(view.castable) if view.sudden_death else 2]):
            player = self.player(chosen[place]) if place < len(chosen) else None
            stage.actor(canvas, x, player, roles[place])
        inside = marquee.marquee(canvas, marquee.CATEGORY, self.bulb_time)
        marquee.category(canvas, inside, round_title(view))
        canvas.centre(art.sized("logo-doubletake", 480), 960, 400)
        if view.sudden_death:
            alone = len(view.castable) == 1
            ask = f"{self.name(self.choice)} acts both halves." if alone else "Who will act?"
            why = "Only the tied players guess. The first to three wins."
        else:
            ask = f"{self.name(view.star)}, pick your Co-Star."
            why = "Your Co-Star comes from those who hold the fewest cards, and keeps this one."
        self.headline(canvas, ask, 610)
        canvas.text(why, Box(240, 676, 1440, 46), 30, theme.LILAC)
        tags = dict.fromkeys(view.castable, ("Can act", theme.PAPER))
        tags |= dict.fromkeys(view.new_partners, ("New partner", theme.MINT))
        if not view.sudden_death:
            tags[view.star] = ("Star", theme.GILT)
        stage.score_podiums(canvas, view, self.table, chosen, tags, {})


def round_title(view: CastingView) -> str:
    if view.sudden_death:
        return "Sudden death"
    if view.last_round:
        return "Last round"
    return "Extra time" if view.overtime else f"Round {len(view.sheet) + 1} of {view.rounds}"
