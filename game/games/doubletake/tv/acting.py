"""A DoubleTake card from its briefing until "Cut!". `acting_picture` draws it."""

from collections.abc import Hashable
from functools import partial

from game.engine.events import ClockStarted
from game.games.doubletake.rules import events, moves
from game.games.doubletake.rules.state import Step
from game.games.doubletake.rules.views import ActingView
from game.party import either_game, roles
from game.party.controls import KEYBOARD, Action, Press
from game.party.preferences import CardWay
from game.tv.paint.canvas import Canvas
from game.tv.scenes.doubletake import acting_picture
from game.tv.scenes.doubletake.peek import Peek
from game.tv.scenes.game_scene import GameScene
from game.tv.scenes.scene import LEFT_RIGHT, UP_DOWN, Control, arrows, button, step_of
from game.tv.studio import Studio

CLAIM = Action.UP  # none of the host's calls
_FIRST_LOOK = 20_000  # ms
_ANOTHER_LOOK = 7000
_CUCKOOS = {60: 1, 30: 2, 10: 3}  # so that the seconds left can be told by ear
_SOUNDS: dict[type, str] = {
    events.Guessed: "correct",
    events.Skipped: "skip",
    events.HalfRight: "half",
    events.RuleCalled: "broken-rule",
    events.RoundEnded: "time-up",
}


class ActingScene(GameScene[ActingView]):
    set_name = "acting"
    clock_tune = "acting"

    def __init__(self, studio: Studio) -> None:
        super().__init__(studio)
        self.peek = Peek(self.sound)
        self.caller = self.view.audience[0]
        self.shout, self.shouted = "", -10_000
        self.clapping = False
        self._take = self.show.take

    @property
    def way(self) -> CardWay:
        return roles.card_way(self.table, self.view, self.party.preferences.card_way)

    def moment(self) -> Hashable:
        return self.view.step

    def begin(self) -> None:
        step, self.clapping = self.view.step, False
        carried_over = step is Step.ACTING and self.way is CardWay.BACKS
        if not carried_over or self._take != self.show.take:
            self.peek.end()
        self._take = self.show.take
        if step is Step.BRIEFING:
            self.flourish = acting_picture.FLIP
        elif step is Step.RULING:
            self.hold, self.caller = 900, self.view.audience[0]
        elif step is Step.CUT:
            self.hold = max(1500, self.show.claim_time)

    def notice(self, event: either_game.Event) -> None:
        if type(event) in _SOUNDS:
            self.sound(_SOUNDS[type(event)])
        match event:
            case events.Cast(actors):
                self.cue(acting_picture.FLIP, f"seat-{actors[-1]}")
            case ClockStarted():
                self.clapping = True
                self.cue(acting_picture.SNAP, "clapper")
                self.cue(acting_picture.SNAP + 120, "go")
                self._shout("Go!")
            case events.Claimed(seat):
                self.sound(f"seat-{seat}")
                self.studio.pads.rumble(self.table[seat].device or "")
            case events.CallRuled(caller, upheld):
                self.sound("upheld" if upheld else "not-upheld")
                self._shout(f"{self.name(caller)} was {'right' if upheld else 'wrong'}.")
            case events.HalfRight():
                self._shout("Half right!")
            case events.Skipped():
                self._shout("Skipped. It will come round again.")

    def clock_says(self, second: int) -> None:
        super().clock_says(second)
        for call in range(_CUCKOOS.get(second, 0)):
            self.cue(self.age + 1100 * call, "warning")

    def covered(self) -> None:
        self.peek.end()

    def update(self, dt: int) -> None:
        super().update(dt)
        backs = self.way is CardWay.BACKS
        if backs and self.view.step is Step.ACTING and not self.peek.on:
            self.peek.begin(None)
        self.peek.update(dt)
        self.show.held = self.peek.on and not (backs and self.peek.card_up)

    def controls(self) -> list[Control]:
        view, play = self.view, self.show.play
        if view.step is Step.CUT:
            return [button(Action.SOUTH, "Show the card", partial(play, moves.ShowRecap()))]
        if view.step is Step.RULING:
            rule = partial(moves.RuleOnCall, self.caller)
            return [
                *[arrows(LEFT_RIGHT, "Who called?", self._next_caller)] * (len(view.audience) > 1),
                button(Action.SOUTH, "It was broken", partial(play, rule(True))),
                button(Action.WEST, "It was not", partial(play, rule(False))),
                button(Action.EAST, "No call", partial(play, moves.WithdrawCall())),
            ]
        looking = self._card_controls()
        if self.show.held:
            return looking + [self.new_card()] * (view.step is Step.BRIEFING and self.peek.card_up)
        if view.step is Step.BRIEFING:
            return [button(Action.SOUTH, "Go!", self.show.start_clock), *looking, self.new_card()]
        if view.decided:
            return []
        return [
            button(Action.SOUTH, "Correct", self.show.correct),
            button(Action.EAST, "Skip", partial(play, moves.Skip()), key="S"),
            button(Action.WEST, "Half", partial(play, moves.Half()), key="H"),
            button(Action.NORTH, "Broken rule", partial(play, moves.CallBrokenRule())),
            *looking,
        ]

    def _card_controls(self) -> list[Control]:
        """The host's, and the actors' too."""
        briefing, backs = self.view.step is Step.BRIEFING, self.way is CardWay.BACKS
        # With the clock running, Up is the guessers' claim.
        keys = LEFT_RIGHT if self.show.clock_running else UP_DOWN + LEFT_RIGHT
        phrase = [arrows(keys, "Phrase", self._next_phrase)] * self.peek.card_up
        if backs and not briefing:
            return phrase
        if self.peek.on:
            return [button(Action.SHOULDER, "Hide the card", self._hide), *phrase]
        lasts = None if backs else _FIRST_LOOK if briefing else _ANOTHER_LOOK
        return [
            button(
                Action.SHOULDER, "Show the card" if backs else "Peek", partial(self._look, lasts)
            )
        ]

    def seat_press(self, press: Press) -> bool:
        view, seats = self.view, [seat.seat for seat in self.table.on(press.device)]
        if self.show.claim_time and not self.show.held and not press.repeat:
            claimant = None
            if press.device == KEYBOARD and press.choice in range(len(view.players)):
                claimant = view.players[press.choice or 0].seat
            elif press.action is CLAIM:
                guessing = [seat for seat in seats if seat in view.guessers]
                claimant = guessing[0] if len(guessing) == 1 else None
            if claimant in view.guessers and view.latest_guess is not None:
                if claimant is not None and claimant not in view.lines[view.latest_guess].takers:
                    self.show.claim(claimant)
                return True
        acting = view.step in (Step.BRIEFING, Step.ACTING) and set(seats) & set(view.actors)
        return bool(acting) and self.ready and self.operate(press, self._card_controls())

    def _look(self, lasts: int | None) -> None:
        self.peek.begin(lasts)
        self.show.held = True

    def _hide(self) -> None:
        self.peek.end()
        self.show.held = False

    def _next_phrase(self, action: Action) -> None:
        live = [number for number, line in enumerate(self.view.lines) if line.live]
        at = live.index(self.view.current) + step_of(action)
        self.show.play(moves.ChoosePhrase(live[at % len(live)]))
        self.peek.prolong()

    def _next_caller(self, action: Action) -> None:
        audience = self.view.audience
        self.caller = audience[(audience.index(self.caller) + step_of(action)) % len(audience)]
        self.sound("move")

    def _shout(self, words: str) -> None:
        self.shout, self.shouted = words, self.studio.now

    def draw(self, canvas: Canvas) -> None:
        acting_picture.draw(canvas, self)
