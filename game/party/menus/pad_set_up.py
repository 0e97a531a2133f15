"""Teaching the game a controller that SDL does not know, one button at a time."""

from game.engine.devices import STAND_INS, Action, Device
from game.engine.offers import Field, Offer, Reach, on
from game.engine.pages import Page
from game.party.evening import Evening
from game.party.menus.menu import BACK_BUTTONS, Menu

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
_WAIT_FOR_A_PRESS_MS = 12_000  # it may have been noise from something that is no controller at all
_LONGEST_CONTROL = 16


class PadSetUp(Menu):
    """Asks for each of an unknown controller's buttons in turn.

    The controller takes the offer "control" with the name of each input that is pressed.
    """

    title = "A new controller"
    public = True

    def __init__(self, evening: Evening, pad: Device, model: str) -> None:
        self._evening = evening
        self._table = evening.table
        self.pad = pad
        self._model = model
        self._layout: dict[str, str] = {}  # each input so far, and its action
        self.step = 0
        self.waited_ms = 0  # at this step

    @property
    def wanted(self) -> Action:
        return list(STEPS)[self.step]

    @property
    def optional(self) -> bool:
        return self.wanted not in _NEEDED

    def page(self, device: Device) -> Page:
        return Page(self.title, "You’re waiting for its owner to press each of its buttons.")

    def offers(self, device: Device) -> list[Offer]:
        if device == self.pad:
            control = Field("A button", _LONGEST_CONTROL, self._learn)
            return [
                Offer("control", "This button", control, on(device)),
                Offer("echo", "It is a known controller’s twin", self.close, on(device)),
            ]
        ignore = Offer("back", "Ignore this controller", self._ignore, reach=BACK_BUTTONS)
        skip = Offer("skip", "It has none", self._move_on, reach=Reach((Action.SOUTH,)))
        return [skip, ignore] if self.optional else [ignore]

    def tick(self, dt: int) -> None:
        self.waited_ms += dt
        if self.pad not in self._table.connected:
            self.close()
        elif self.waited_ms > _WAIT_FOR_A_PRESS_MS and self.optional:
            self._move_on()
        elif self.waited_ms > _WAIT_FOR_A_PRESS_MS:
            self._ignore()

    def _learn(self, control: str) -> None:
        if control not in self._layout:
            self._layout[control] = self.wanted.value
            self._move_on()
        elif self.optional and self._layout[control] == Action.SOUTH:
            self._move_on()

    def _move_on(self) -> None:
        if self.step + 1 < len(STEPS):
            self.step = self.step + 1
            self.waited_ms = 0
            return
        self._evening.preferences.pads[self._model] = self._layout
        words = ["That controller is ready."]
        if Action.PAUSE not in self._layout.values():
            words.append(f"To pause, hold its {_FACES[STAND_INS[Action.PAUSE]]} button.")
        if not self._table.on(self.pad):
            words.append("Press a button to join.")
        self._evening.announce(" ".join(words))
        self.close()

    def _ignore(self) -> None:
        self._table.ignored.add(self.pad)
        self._evening.announce("That controller is being ignored. Reconnect it to try again.")
        self.close()
