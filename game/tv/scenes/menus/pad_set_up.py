"""Teaching the game a controller that SDL does not know."""

from game.engine.devices import Action
from game.engine.offers import HOST
from game.tv import theme
from game.tv.input.echoes import ECHO
from game.tv.input.pads import Unknown
from game.tv.input.presses import Press
from game.tv.paint import glyphs
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.prompt import Hint
from game.tv.scenes.scene import Scene
from game.tv.studio import Studio
from game.tv.theme import Box

STEPS = {
    Action.UP: "up",
    Action.DOWN: "down",
    Action.LEFT: "left",
    Action.RIGHT: "right",
    Action.SOUTH: "the bottom one of the four buttons",
    Action.EAST: "the right one of the four buttons",
    Action.WEST: "the left one of the four buttons",
    Action.NORTH: "the top one of the four buttons",
    Action.SHOULDER: "a shoulder button",
    Action.PAUSE: "Start",
}
_PATIENCE = 12_000  # ms: it may have been noise from something that is no controller at all


class PadSetUp(Scene):
    def __init__(self, studio: Studio, pad: Unknown) -> None:
        super().__init__(studio)
        self._pad = pad
        self._layout: dict[str, str] = {}

    @property
    def _wanted(self) -> Action:
        return list(STEPS)[len(self._layout)]

    @property
    def just_opened(self) -> bool:
        return not self._layout and self.age <= ECHO

    def learn(self, pressed: Unknown) -> None:
        if pressed.device != self._pad.device or pressed.control in self._layout:
            return
        self._layout[pressed.control], self.age = self._wanted.value, 0
        self.sound("select")
        if len(self._layout) == len(STEPS):
            self.party.preferences.pads[self._pad.guid] = self._layout
            self.closed = True
            join = (
                "" if self.table.on(pressed.device) else " Press one of its four buttons to join."
            )
            self.studio.toast.say(f"That controller is ready.{join}")

    def hints(self) -> list[Hint]:
        return [Hint((Action.EAST,), "Ignore this controller")]

    def press(self, press: Press) -> None:
        if press.action is Action.EAST and self.table.may(press.device, HOST):
            self._ignore()

    def _ignore(self) -> None:
        self.studio.ignored_pads.add(self._pad.device)
        self.studio.toast.say("That controller is being ignored. Reconnect it to try again.")
        self.closed = True

    def update(self, dt: int) -> None:
        super().update(dt)
        if self._pad.device not in self.table.connected:
            self.closed = True
        elif self.age > _PATIENCE:
            self._ignore()

    def draw(self, canvas: Canvas) -> None:
        canvas.text("A new controller", Box(96, 110, 1728, 150), 96, theme.GOLD, Face.SCRIPT)
        canvas.text(
            "Press each of its buttons once. It will be remembered.", Box(96, 280, 1728, 60), 40
        )
        canvas.centre(glyphs.pad((self._wanted,), 210), 960, 520)
        canvas.text(f"Press {STEPS[self._wanted]}", Box(96, 690, 1728, 90), 64)
        canvas.text(
            f"{len(self._layout) + 1} of {len(STEPS)}", Box(96, 800, 1728, 50), 34, theme.LILAC
        )
