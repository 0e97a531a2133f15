"""What the scenes of a game share. Each draws the beat on show, from its cue and the view."""

from collections.abc import Mapping
from typing import Any, Generic, TypeVar

from pygame import Surface

from game.engine.cues import Cue, CueWithView
from game.engine.devices import KEYBOARD, Device
from game.engine.offers import Field, Offer
from game.engine.on_air import OnAir
from game.engine.players import Player
from game.engine.table import Seat
from game.tv import theme
from game.tv.equipment import Tv
from game.tv.input.keyboard import Typed
from game.tv.paint import art, glyphs
from game.tv.paint.canvas import Canvas
from game.tv.prompt import Prompt, hints_for
from game.tv.scenes.controls import Controls
from game.tv.scenes.desk_row import DeskRow
from game.tv.scenes.scene import Scene, Tune
from game.tv.scenes.until_changed import WorkedOut, until_changed
from game.tv.theme import Box
from game.tv.widgets.cast import Mood, character
from game.tv.widgets.timer import URGENT

V = TypeVar("V")

# The clock tunes last 30 seconds, and a longer clock goes round their first 20.
_TUNE_MS, _LOOP_MS = 30_000, 20_000
CORNER_LOGO_WIDTH = 290
_UNDER_THE_LOGO = Box(96, 200, 284, 80)


class GameScene(Scene, Generic[V]):
    """The base of every game's scenes. `V` is the type of the view that it draws."""

    clock_tune = "thinking"

    def __init__(self, tv: Tv, gate: Controls, on_air: OnAir[V]) -> None:
        super().__init__(tv, gate)
        self.on_air = on_air
        self.worked_out: WorkedOut = {}  # for `until_changed`
        self.desks = DeskRow(tv, gate, on_air, self.cursor, self.worked_out)
        self._beats = 0
        self._sounds_to_come: list[tuple[int, str]] = []  # each with the beat's age when it is due
        self._seconds_left: int | None = None

    @property
    def view(self) -> V:
        return self.on_air.view

    @property
    def cue(self) -> Cue:
        """The cue that the beat began with, and not one that has come during it."""
        return self.on_air.cue

    @property
    @until_changed
    def awaited(self) -> list[int]:
        """The seats whose move it is, unless they make it on a phone."""
        return [seat for seat in self.on_air.waits_for if not self.table[seat].on_phone]

    @property
    @until_changed
    def present(self) -> list[Seat]:
        """The people who are in the game and not sitting out, clockwise."""
        return [self.table[seat] for seat in self.on_air.people if seat not in self.on_air.out]

    @property
    @until_changed
    def device(self) -> Device:
        """An awaited player's device, and the host's if that is one of them or there is none."""
        theirs = (self.table[seat].device for seat in self.awaited)
        here = [device for device in theirs if device and device in self.table.connected]
        return self.in_hand if self.in_hand in here or not here else here[0]

    @property
    @until_changed
    def offers(self) -> list[Offer]:
        return super().offers

    @property
    def lit(self) -> Offer | None:
        return self._lit_with_cursor_on(self.cursor.offer_id)

    @until_changed
    def _lit_with_cursor_on(self, _offer_id: str | None) -> Offer | None:
        return super().lit

    @property
    @until_changed
    def progress_words(self) -> str:
        """How far the game has got, such as "Round 2 of 4"."""
        return self.on_air.progress

    @property
    def typing(self) -> bool:
        return self._typed_into is not None

    @property
    def _typed_into(self) -> Offer | None:
        return next((o for o in self.gate.offers(KEYBOARD) if isinstance(o.do, Field)), None)

    def type(self, typed: Typed) -> None:
        if (offer := self._typed_into) and isinstance(field := offer.do, Field):
            self.gate.act(KEYBOARD, offer.id, typed.after(field.text, field.longest), draft=True)

    def act_on(self, device: Device, offer: Offer) -> None:
        if isinstance(offer.do, Field):
            self.gate.act(device, offer.id, offer.do.text)
        else:
            super().act_on(device, offer)

    def prompt(self) -> Prompt:
        prompt = super().prompt()
        awaited = self.awaited
        if len({self.table[seat].device for seat in awaited}) > 1:
            return Prompt(prompt.device, "Everyone", prompt.hints)
        if awaited and self.table[awaited[0]].device == prompt.device:
            return Prompt(prompt.device, self.name(awaited[0]), prompt.hints, awaited[0])
        return prompt

    def footer_prompt(self) -> Prompt:
        return self._prompt_with_cursor_on(self.cursor.offer_id)

    @until_changed
    def _prompt_with_cursor_on(self, _offer_id: str | None) -> Prompt:
        return self.prompt()

    def follow_the_beat(self) -> None:
        """Take on the beat's age, and start afresh if the beat is a new one."""
        if self._beats != self.on_air.beats:
            self._beats = self.on_air.beats
            self._sounds_to_come.clear()
            self.cursor.point_at(None)
        self.age = self.on_air.age

    def sound_at(self, age: int, sound: str) -> None:
        """Play a sound when this beat is `age` ms old, if it lasts that long."""
        self._sounds_to_come = sorted([*self._sounds_to_come, (age, sound)])

    def rumble(self, seat: int, ms: int = 120) -> None:
        if seat in self.table and (device := self.table[seat].device):
            self.tv.pads.rumble(device, ms)

    def update(self, dt: int) -> None:
        while self._sounds_to_come and self._sounds_to_come[0][0] <= self.age:
            self.sound(self._sounds_to_come.pop(0)[1])
        second = self.on_air.clock.seconds_left if self.on_air.clock_running else None
        if second is not None and self._seconds_left not in (None, second):
            self.clock_says(second)
        self._seconds_left = second

    def clock_says(self, second: int) -> None:
        """The running clock has come down to that many seconds."""
        if 0 < second * 1000 <= URGENT:
            self.sound("tick")

    def tune(self) -> Tune | None:
        if not self.on_air.clock_running:
            return None
        clock = self.on_air.clock
        if clock.left is None:
            lap, at = divmod(clock.spent, _LOOP_MS)
        elif clock.left > _TUNE_MS:
            lap, at = divmod(_TUNE_MS - clock.left, _LOOP_MS)
        else:
            lap = 0
            at = _TUNE_MS - clock.left
        return Tune(self.clock_tune, lap, at / 1000)

    def player(self, seat: int) -> Player:
        return next(player for player in self.on_air.players if player.seat == seat)

    def name(self, seat: int) -> str:
        return self.on_air.name(seat)

    def buttons_of(self, offer: Offer, devices: list[Device] | None = None) -> list[Surface]:
        """A picture of the offer's button, for each kind of device among those that may take it."""
        if devices is None:
            held = {*self.table.attended, self.in_hand}
            devices = [device for device in held if self.table.may(device, offer.who)]
        kinds = {device == KEYBOARD: device for device in devices if not device.is_phone}
        return [
            glyphs.for_hint(hint, keyboard)
            for keyboard in sorted(kinds)
            for hint in hints_for([offer], kinds[keyboard])
        ]

    def draw_character(
        self, canvas: Canvas, seat: int, x: int, y_bottom: int, mood: Mood, size: int
    ) -> None:
        now = self.tv.seconds
        still = not self.tv.sparkle
        temperament = self.desks.temperaments().get(seat)
        character(canvas, seat, x, y_bottom, mood, now, size, still, temperament)

    def headline(
        self, canvas: Canvas, words: str, y: int, colour: theme.Colour = theme.CREAM
    ) -> None:
        canvas.text(words, Box(240, y, 1440, 58), 40, colour)

    def draw_progress(self, canvas: Canvas, box: Box = _UNDER_THE_LOGO) -> None:
        canvas.paragraph(self.progress_words, box, 30, theme.LILAC)

    def draw_countdown(self, canvas: Canvas, box: Box) -> None:
        if clock := self.on_air.countdown:
            # It stays at 1 if the presenter has yet to finish.
            words = f"{self.on_air.counting_down_to} in {clock.seconds_left or 1}"
            canvas.text(words, box, 40, theme.GOLD)

    def corner_logo(self, canvas: Canvas, name: str) -> None:
        canvas.put(art.sized(f"logo-{name}", CORNER_LOGO_WIDTH), 92, 56)


GameScenes = Mapping[type[Cue], type[GameScene[Any]]]


def drawn_by(cue: type[CueWithView[V]], scene: type[GameScene[V]]) -> GameScenes:
    """Pairs a kind of cue with its scene, so that mypy can check that their views agree."""
    return {cue: scene}
