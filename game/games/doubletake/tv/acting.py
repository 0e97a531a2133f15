"""The performance. The room sees ticks, and a phrase only once it is known to be guessed."""

from typing import NamedTuple

from game.cards.kinds import Phrase
from game.engine.cues import Cue
from game.engine.on_air import OnAir
from game.games.doubletake import cues
from game.games.doubletake.rules.moves import Outcome
from game.games.doubletake.rules.views import ActingView
from game.games.doubletake.tv import halves
from game.games.doubletake.tv.stage import MARKS, MIDDLE, WINGS, StageScene, all_in, clapperboard
from game.tv import theme
from game.tv.equipment import Tv
from game.tv.paint import art, easing
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.scenes.controls import Controls
from game.tv.theme import Box
from game.tv.widgets.cast import Mood
from game.tv.widgets.desks import Tag
from game.tv.widgets.timer import timer

_CLAP = 160  # ms
_A_CALL = 1800
_A_PHRASE = 3200
_SLOTS = [WINGS.part(0, 262 + 51 * row, h=46) for row in range(6)]


class _Call(NamedTuple):
    words: str
    fill: theme.Fill
    actors: Mood
    audience: Mood
    phrase: Phrase | None = None


def _call_for(cue: Cue) -> _Call | None:
    match cue:
        case cues.Go():
            return _Call("Action!", theme.GILT, Mood.MIME, Mood.SURPRISED)
        case cues.Guessed(phrase):
            return _Call("Correct!", theme.MINT, Mood.CHEER, Mood.LAUGH, phrase)
        case cues.Skipped():
            return _Call("Skip!", theme.PAPER, Mood.SULK, Mood.IDLE)
        case cues.HalfRight():
            return _Call("Half right!", theme.GILT, Mood.MIME, Mood.SURPRISED)
        case cues.Ruled(_, upheld=True):
            return _Call("Rule broken!", theme.CARD_FILLS["pink"], Mood.SULK, Mood.LAUGH)
        case cues.Ruled():
            return _Call("Play on!", theme.MINT, Mood.CHEER, Mood.IDLE)
    return None


class ActingScene(StageScene[ActingView]):
    def __init__(self, tv: Tv, gate: Controls, on_air: OnAir[ActingView]) -> None:
        super().__init__(tv, gate, on_air)
        self._call: _Call | None = None
        self._call_age = 0
        self._stopped = False

    def notice(self, cue: Cue) -> None:
        super().notice(cue)
        if call := _call_for(cue):
            self._call, self._call_age = call, 0
        elif isinstance(cue, cues.Ruling | cues.Cut) and not self._stopped:
            self.sound("time-up" if isinstance(cue, cues.Cut) else "broken-rule")
            self.sound_at(_CLAP, "clapper")
        if isinstance(cue, cues.OnStage):
            self._stopped = not isinstance(cue, cues.Acting)

    def update(self, dt: int) -> None:
        super().update(dt)
        was, self._call_age = self._call_age, self._call_age + dt
        if call := self._call:
            if call.phrase and was < halves.MEET <= self._call_age:
                self.sound("clapper")
            if self._call_age >= (_A_PHRASE if call.phrase else _A_CALL):
                self._call = None

    def draw(self, canvas: Canvas) -> None:
        view, cue = self.view, self.cue
        assert isinstance(cue, cues.OnStage)
        call = None if isinstance(cue, cues.Ruling) else self._call
        actors, audience = (call.actors, call.audience) if call else self._moods()
        for x, seat, name in zip(MARKS, view.actors, cue.performers, strict=False):
            self.draw_actor(canvas, x, seat, name, actors)
        self.draw_theatre(canvas, view.category)
        timer(canvas, WINGS.centre[0], WINGS.y + 125, self.on_air.clock, self.tv.sparkle)
        self._draw_slots(canvas)
        if call:
            self._draw_call(canvas, call)
        elif isinstance(cue, cues.Ruling):
            self._draw_ruling(canvas)
        elif isinstance(cue, cues.Cut):
            guessed = sum(line.outcome is Outcome.GUESSED for line in view.lines)
            clapperboard(canvas, "Cut!", f"{guessed} guessed", 1 - self.progress(_CLAP))
        else:
            self._draw_the_puzzle(canvas)
        tags = self.name_tags("Called?" if isinstance(cue, cues.Ruling) else "Got it?")
        ink = theme.GOLD if tags else theme.CREAM
        named = [seat for seat, tag in tags.items() if tag.fill == theme.MINT]
        if not tags and view.sudden_death and isinstance(cue, cues.Acting):
            tags = dict.fromkeys(view.guessers, Tag("Guessing", theme.GILT))
        moods = all_in(view.guessers, audience) | all_in(named, Mood.CHEER)
        self.draw_stalls(canvas, moods | all_in(view.actors, None), tags, named + self.pointed_at)
        self.draw_headline(canvas, ink)

    def _moods(self) -> tuple[Mood, Mood]:
        """The actors' and the audience's, between calls."""
        if isinstance(self.cue, cues.Ruling):
            return Mood.SURPRISED, Mood.IDLE
        if isinstance(self.cue, cues.Cut):
            return Mood.WAVE, Mood.CHEER
        return Mood.MIME, Mood.THINKING

    def _draw_the_puzzle(self, canvas: Canvas) -> None:
        halves.side_by_side(canvas, theme.around(MIDDLE, 430, 280, 120), Phrase("?", "?", ""), 80)

    def _draw_call(self, canvas: Canvas, call: _Call) -> None:
        age = None if self.tv.preferences.reduced_motion else self._call_age
        if call.phrase:
            halves.snap(canvas, MIDDLE, 372, call.phrase, 700, age)
            return
        drop = 0 if age is None else 1 - easing.overshoot(min(1.0, age / 280))
        box = theme.around(MIDDLE, 430 - int(70 * drop), 420, 130)
        canvas.panel(box, call.fill, theme.INK, 32, 4)
        canvas.text(call.words, box.inset(20), 80, theme.INK, Face.SCRIPT)

    def _draw_ruling(self, canvas: Canvas) -> None:
        verdicts = filter(None, map(self.offer, ("broken", "fair", "no-call")))
        for row, offer in enumerate(verdicts):
            self.draw_button(canvas, theme.around(MIDDLE, 370 + 82 * row, 440, 68), offer)
        if not self.offer("broken"):
            clapperboard(canvas, "Hold it!", "Clock stopped", 0)

    def _draw_slots(self, canvas: Canvas) -> None:
        view = self.view
        for number, (line, box) in enumerate(zip(view.lines, _SLOTS, strict=True)):
            if line.outcome is Outcome.GUESSED:
                self._draw_guessed(canvas, box, line.takers)
                continue
            current = number == view.current and not isinstance(self.cue, cues.Cut)
            canvas.panel(box, edge=theme.GOLD if current else theme.FAINT, radius=14)
            words = f"Phrase {number + 1}" if line.outcome is Outcome.OPEN else line.outcome
            ink = theme.GOLD if current else theme.LILAC
            canvas.text(words.capitalize(), box.inset(10), 30 if current else 26, ink)

    def _draw_guessed(self, canvas: Canvas, box: Box, takers: tuple[int, ...]) -> None:
        colour = theme.SEAT_COLOURS[takers[0]] if takers else theme.CREAM
        canvas.panel(box, (colour, colour), None, 14)
        canvas.centre(art.sized("tick", 30, theme.INK), box.x + 26, box.centre[1])
        who = f"{len(takers)} at once" if takers[1:] else self.name(takers[0]) if takers else "?"
        canvas.text(who, box.part(48, 0).inset(6), 30, theme.INK)
