"""What the scenes of a game share: a view to draw from, and the pace of each moment."""

from collections.abc import Hashable
from typing import Generic, TypeVar, cast

from game.engine import events, moves
from game.engine.clock import Clock
from game.engine.players import Player
from game.party import either_game, roles
from game.party.controls import KEYBOARD, PAD, Action, Hint, Press, Prompt
from game.party.either_game import View
from game.tv import theme
from game.tv.paint import art
from game.tv.paint.canvas import Canvas
from game.tv.scenes.menus.pause import Pause, ask_to_undo
from game.tv.scenes.scene import Control, Scene, Tune, button
from game.tv.studio import Studio
from game.tv.widgets.timer import URGENT

V = TypeVar("V", bound=View)

_PAUSE = Hint((Action.PAUSE,), "Pause")
# The clock tunes last 30 seconds, and a longer clock goes round their first 20.
_TUNE, _LOOP = 30_000, 20_000


class GameScene(Scene, Generic[V]):
    """A moment begins with a `flourish`, which a press skips, and then holds for `hold` ms,
    which nothing skips. Only then do the host's buttons work."""

    clock_tune = "thinking"

    def __init__(self, studio: Studio) -> None:
        super().__init__(studio)
        assert studio.party.show
        self.show = studio.party.show
        self.view = cast(V, self.show.view)
        self.flourish, self.hold = 0, 0
        self._moment: Hashable = None
        self._cues: list[tuple[int, str]] = []
        self._second: int | None = None

    def moment(self) -> Hashable:
        """Changes whenever there is something new to look at."""
        raise NotImplementedError

    def begin(self) -> None:
        """A new moment: set its flourish, hold and cursor."""

    def notice(self, event: either_game.Event) -> None:
        """Something has just happened: start its animation or its sound."""

    def seat_press(self, press: Press) -> bool:
        """Act on a press that speaks for a seat. False if it did not."""
        return False

    def catch_up(self, happened: list[either_game.Event]) -> None:
        self.view = cast(V, self.show.view)
        self._next_moment()
        for event in happened:
            if isinstance(event, events.Locked):
                self.sound("lock")
                self.studio.pads.rumble(self.table[event.seat].device or "")
            elif isinstance(event, events.Dealt):
                self.sound("card")
            elif isinstance(event, events.PlayerLeft):
                self.sound("leave")
            self.notice(event)
        self._next_moment()

    def _next_moment(self) -> None:
        moment = (self.show.take, self.moment())
        if moment != self._moment:
            self._moment, self.age, self.flourish, self.hold = moment, 0, 0, 500
            self._cues.clear()
            self.studio.held.forget()
            self.begin()

    @property
    def ready(self) -> bool:
        return self.age >= self.flourish + self.hold

    def skip(self) -> None:
        self.age = self.flourish
        self._cues = [cue for cue in self._cues if cue[0] >= self.age]

    def cue(self, at: int, sound: str) -> None:
        self._cues.append((at, sound))

    def press(self, press: Press) -> None:
        host = self.studio.is_host(press.device)
        if host and press.action is Action.PAUSE:
            self.studio.push(Pause(self.studio))
        elif host and press.action is Action.UNDO:
            ask_to_undo(self.studio)
        elif self.seat_press(press) or not host:
            pass
        elif self.age < self.flourish:
            self.skip()
        elif self.ready:
            self.operate(press, self.controls())

    def prompt(self) -> Prompt:
        prompt = super().prompt()
        hints = (Hint((Action.SOUTH,), "Skip ahead"),) if self.age < self.flourish else prompt.hints
        return Prompt(prompt.device, prompt.who, (*hints, _PAUSE), prompt.seat)

    def seat_prompt(self, seat: int, hints: list[Hint]) -> Prompt:
        return Prompt(self.table[seat].device or KEYBOARD, self.name(seat), tuple(hints), seat)

    def update(self, dt: int) -> None:
        super().update(dt)
        while self._cues and min(self._cues)[0] <= self.age:
            self._cues.sort()
            self.sound(self._cues.pop(0)[1])
        second = self.show.clock.seconds_left if self.show.clock_running else None
        if second is not None and self._second not in (None, second):
            self.clock_says(second)
        self._second = second

    def clock_says(self, second: int) -> None:
        if 0 < second * 1000 <= URGENT:
            self.sound("tick")

    def tune(self) -> Tune | None:
        if not self.show.clock_running:
            return None
        clock = self.show.clock
        lap, at = divmod(clock.spent if clock.left is None else _TUNE - clock.left, _LOOP)
        if clock.left is not None and clock.left <= _TUNE:
            lap, at = 0, _TUNE - clock.left
        return self.clock_tune, lap, at / 1000

    def carry_on(self, label: str) -> Control:
        return button(Action.SOUTH, label, lambda: self.show.play(moves.CarryOn()))

    def new_card(self) -> Control:
        return button(Action.WEST, "New card", self.show.throw_out_card)

    def player(self, seat: int) -> Player:
        return next(player for player in self.view.players if player.seat == seat)

    def name(self, seat: int) -> str:
        """A stand-in's name is in the view alone, and a leaver's at the table alone."""
        names = (player.name for player in self.view.players if player.seat == seat)
        return next(names, None) or self.table[seat].name

    def clock_ahead(self, seconds: int) -> Clock:
        """The full clock that is about to start."""
        return Clock.of(self.party.preferences.seconds(seconds))

    def device_kinds(self) -> list[bool]:
        """Which buttons to picture: False for controllers and True for the keyboard."""
        devices = [seat.device or "" for seat in roles.playing(self.table, self.view)]
        kinds = [False] * any(device.startswith(PAD) for device in devices)
        return kinds + [True] * (KEYBOARD in devices)

    def headline(
        self, canvas: Canvas, words: str, y: int, colour: theme.Colour = theme.CREAM
    ) -> None:
        canvas.text(words, theme.Box(240, y, 1440, 58), 40, colour)

    def corner_logo(self, canvas: Canvas, name: str) -> None:
        canvas.put(art.sized(f"logo-{name}", 290), 92, 56)
