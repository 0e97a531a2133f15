"""The performance. The room sees ticks, and a phrase only once it is known to be guessed."""

from typing import NamedTuple

from game.cards.kinds import Phrase
from game.engine.cues import Cue
from game.engine.devices import KEYBOARD, Action
from game.engine.on_air import OnAir
from game.games.shared.mime import cues
from game.games.shared.mime.tv import halves
from game.games.shared.mime.tv.mime_scene import MimeScene
from game.games.shared.mime.tv.slots import draw_slots
from game.games.shared.mime.tv.theatre import HEADLINE, MIDDLE, WINGS, clapperboard
from game.games.shared.mime.view import MimeView
from game.tv import theme
from game.tv.equipment import Tv
from game.tv.paint import easing, glyphs
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.prompt import Hint
from game.tv.scenes.controls import Controls
from game.tv.scenes.until_changed import drawn_until_changed
from game.tv.theme import Box
from game.tv.widgets.cast import Mood
from game.tv.widgets.timer import timer

_CLAP_MS = 160
_DROP_MS = 280
_CALL_MS = 1800
_PHRASE_MS = 3200
_HOW_TO_CLAIM = Box(1424, 618, 400, 52)


class _Call(NamedTuple):
    """What the stage shows for a moment after something is called, and how the cast takes it."""

    words: str
    fill: theme.Fill
    actors: Mood
    audience: Mood
    phrase: Phrase | None = None  # shown in place of the words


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
        case cues.Ruled(upheld=True):
            return _Call("Rule broken!", theme.CARD_FILLS["pink"], Mood.SULK, Mood.LAUGH)
        case cues.Ruled():
            return _Call("Play on!", theme.MINT, Mood.CHEER, Mood.IDLE)
    return None


class ActingScene(MimeScene):
    """It draws the beats from `CurtainUp` to `Cut`, so that a call can outlast its beat."""

    def __init__(self, tv: Tv, gate: Controls, on_air: OnAir[MimeView]) -> None:
        super().__init__(tv, gate, on_air)
        self._call: _Call | None = None
        self._call_age = 0
        self._stopped = False  # a ruling or a cut can take two beats, and claps only once

    def notice(self, cue: Cue) -> None:
        super().notice(cue)
        if call := _call_for(cue):
            self._call = call
            self._call_age = 0
        elif isinstance(cue, cues.Acting):
            self._stopped = False
        elif isinstance(cue, cues.Ruling | cues.Cut) and not self._stopped:
            self._stopped = True
            self.sound("time-up" if isinstance(cue, cues.Cut) else "broken-rule")
            self.sound_at(_CLAP_MS, "clapper")

    def update(self, dt: int) -> None:
        super().update(dt)
        before = self._call_age
        self._call_age = self._call_age + dt
        if call := self._call:
            if call.phrase and before < halves.MEET_MS <= self._call_age:
                self.sound("clapper")
            if self._call_age >= (_PHRASE_MS if call.phrase else _CALL_MS):
                self._call = None

    def draw(self, canvas: Canvas) -> None:
        view = self.view
        call = None if isinstance(self.cue, cues.Ruling) else self._call
        actors, audience = (call.actors, call.audience) if call else self._moods()
        self.draw_actors(canvas, actors)
        self.draw_theatre(canvas, view.category)
        if not isinstance(self.cue, cues.CurtainUp):  # until then the clock is the last card's
            timer(canvas, WINGS.centre[0], WINGS.y + 125, self.on_air.clock, self.tv.sparkle)
        self._draw_slots(canvas)
        if call:
            self._draw_call(canvas, call)
        else:
            self._draw_centre_stage(canvas, 1 - self.progress(_CLAP_MS))
        moods: dict[int, Mood | None] = dict.fromkeys(view.guessers, audience)
        self.draw_audience(canvas, moods | dict.fromkeys(view.actors))
        if self.faces and not isinstance(self.cue, cues.Ruling):
            canvas.text(self.on_air.headline, HEADLINE.inset(240), 48, theme.GOLD)
            self._draw_how_to_claim(canvas)
        else:
            self.draw_headline(canvas)

    def _moods(self) -> tuple[Mood, Mood]:
        """The actors' and the audience's, between calls."""
        match self.cue:
            case cues.CurtainUp():
                return Mood.LOCKED, Mood.IDLE
            case cues.Ruling():
                return Mood.SURPRISED, Mood.IDLE
            case cues.Cut():
                return Mood.WAVE, Mood.CHEER
        return Mood.MIME, Mood.THINKING

    @drawn_until_changed
    def _draw_slots(self, canvas: Canvas) -> None:
        view = self.view
        draw_slots(canvas, view, self.name, view.current if self.on_air.clock_running else None)

    @drawn_until_changed
    def _draw_centre_stage(self, canvas: Canvas, clapper_raised: float) -> None:
        match self.cue:
            case cues.CurtainUp():
                clapperboard(canvas, "Stand by", "Take one", 1)
            case cues.Cut():
                clapperboard(canvas, "Cut!", f"{self.view.guessed} guessed", clapper_raised)
            case cues.Ruling() if self.buttons:
                for row, offer in enumerate(self.buttons):
                    self.draw_button(canvas, theme.around(MIDDLE, 370 + 82 * row, 440, 68), offer)
            case cues.Ruling():
                clapperboard(canvas, "Hold it!", "Clock stopped", 0)
            case _:
                puzzle = theme.around(MIDDLE, 392, 280, 120)
                halves.side_by_side(canvas, puzzle, Phrase("?", "?", ""), 80)
                for row, offer in enumerate(self.asides):
                    box = theme.around(MIDDLE, 504 + 66 * row, 400, 58)
                    self.draw_button(canvas, box, offer, 30)

    def _draw_call(self, canvas: Canvas, call: _Call) -> None:
        age = None if self.tv.preferences.reduced_motion else self._call_age
        if call.phrase:
            halves.snap(canvas, MIDDLE, 372, call.phrase, 700, age)
            return
        still_to_drop = 0 if age is None else 1 - easing.overshoot(min(1.0, age / _DROP_MS))
        box = theme.around(MIDDLE, 430 - int(70 * still_to_drop), 420, 130)
        canvas.panel(box, call.fill, theme.INK, 32, 4)
        canvas.text(call.words, box.inset(20), 80, theme.INK, Face.SCRIPT)

    @drawn_until_changed
    def _draw_how_to_claim(self, canvas: Canvas) -> None:
        """For the guessers who have a controller or the keyboard to themselves."""
        devices = [self.table[seat].device for seat in self.view.claimants]
        alone = [d for d in devices if d and not d.is_phone and devices.count(d) == 1]
        if not alone:
            return
        glyph = glyphs.for_hint(Hint((Action.SOUTH,), ""), alone == [KEYBOARD])
        canvas.panel(_HOW_TO_CLAIM, edge=theme.GOLD, radius=26)
        words = _HOW_TO_CLAIM.part(16, 0, _HOW_TO_CLAIM.w - glyph.width - 44)
        canvas.text("Was it you? Press", words, 30)
        canvas.centre(glyph, _HOW_TO_CLAIM.right - 20 - glyph.width // 2, words.centre[1])
