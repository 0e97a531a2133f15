"""Teaching the game a controller that SDL does not know."""

from game.engine.devices import Action
from game.engine.offers import HOST
from game.tv import theme
from game.tv.equipment import Tv
from game.tv.input.echoes import ECHO
from game.tv.input.pads import Unknown
from game.tv.input.presses import STAND_INS, Press
from game.tv.paint import glyphs
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.prompt import Hint
from game.tv.scenes.controls import Controls
from game.tv.scenes.scene import Scene
from game.tv.theme import Box

_FACES = {
    Action.SOUTH: "bottom",
    Action.EAST: "right",
    Action.WEST: "left",
    Action.NORTH: "top",
}
_NEEDED = {
    Action.UP: "up",
    Action.DOWN: "down",
    Action.LEFT: "left",
    Action.RIGHT: "right",
    **{face: f"the {where} one of the four buttons" for face, where in _FACES.items()},
}
STEPS = {**_NEEDED, Action.SHOULDER: "a shoulder button", Action.PAUSE: "Start"}
_PATIENCE = 12_000  # ms: it may have been noise from something that is no controller at all


class PadSetUp(Scene):
    def __init__(self, tv: Tv, gate: Controls, pad: Unknown) -> None:
        super().__init__(tv, gate)
        self._pad = pad
        self._layout: dict[str, str] = {}
        self._step = 0

    @property
    def _wanted(self) -> Action:
        return list(STEPS)[self._step]

    @property
    def _optional(self) -> bool:
        return self._wanted not in _NEEDED

    @property
    def just_opened(self) -> bool:
        return not self._layout and self.age <= ECHO

    def learn(self, pressed: Unknown) -> None:
        if pressed.device != self._pad.device:
            return
        if pressed.control not in self._layout:
            self._layout[pressed.control] = self._wanted.value
            self._move_on()
        elif self._optional and self._layout[pressed.control] == Action.SOUTH:
            self._move_on()

    def hints(self) -> list[Hint]:
        skip = [Hint((Action.SOUTH,), "It has none")] if self._optional else []
        return [*skip, Hint((Action.EAST,), "Ignore this controller")]

    def press(self, press: Press) -> None:
        if not self.table.may(press.device, HOST):
            return
        if press.action in (Action.EAST, Action.PAUSE):
            self._ignore()
        elif press.action is Action.SOUTH and self._optional:
            self._move_on()

    def update(self, dt: int) -> None:
        super().update(dt)
        if self._pad.device not in self.table.connected:
            self.closed = True
        elif self.age > _PATIENCE and self._optional:
            self._move_on()
        elif self.age > _PATIENCE:
            self._ignore()

    def draw(self, canvas: Canvas) -> None:
        canvas.text("A new controller", Box(96, 110, 1728, 150), 96, theme.GOLD, Face.SCRIPT)
        canvas.text(
            "Press each of its buttons once. It will be remembered.", Box(96, 280, 1728, 60), 40
        )
        canvas.centre(glyphs.pad((self._wanted,), 210), 960, 500)
        canvas.text(f"Press {STEPS[self._wanted]}", Box(96, 650, 1728, 90), 64)
        if self._optional:
            skip = "If it has none, press the bottom one of the four buttons."
            canvas.text(skip, Box(96, 745, 1728, 60), 40, theme.GOLD)
        canvas.text(f"{self._step + 1} of {len(STEPS)}", Box(96, 830, 1728, 50), 34, theme.LILAC)

    def _move_on(self) -> None:
        self.sound("select")
        if self._step + 1 < len(STEPS):
            self._step, self.age = self._step + 1, 0
            return
        self.tv.preferences.pads[self._pad.guid] = self._layout
        self.closed = True
        words = ["That controller is ready."]
        if Action.PAUSE not in self._layout.values():
            words.append(f"To pause, hold its {_FACES[STAND_INS[Action.PAUSE]]} button.")
        if not self.table.on(self._pad.device):
            words.append("Press a button to join.")
        self.tv.toast.say(" ".join(words))

    def _ignore(self) -> None:
        self.tv.ignored_pads.add(self._pad.device)
        self.tv.toast.say("That controller is being ignored. Reconnect it to try again.")
        self.closed = True
