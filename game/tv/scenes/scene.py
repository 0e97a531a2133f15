"""What every scene has: buttons that work, and a line at the foot that lists those same buttons."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import Event

from game.party.controls import KEYBOARD, Action, Hint, Press, Prompt
from game.tv.gui import Pointed
from game.tv.input.keyboard import Typed
from game.tv.paint.canvas import Canvas
from game.tv.studio import Studio

UP_DOWN = (Action.UP, Action.DOWN)
LEFT_RIGHT = (Action.LEFT, Action.RIGHT)

Tune = tuple[str, int, float]  # its name, which time round it is, and where in it to start
THEME: Tune = ("theme", 0, 0.0)


@dataclass(frozen=True)
class Control:
    hint: Hint
    run: Callable[[Action], object]


def button(action: Action, label: str, run: Callable[[], object], key: str = "") -> Control:
    return Control(Hint((action,), label, key), lambda _: run())


def arrows(actions: tuple[Action, ...], label: str, run: Callable[[Action], object]) -> Control:
    return Control(Hint(actions, label), run)


def step_of(action: Action) -> int:
    return -1 if action in (Action.UP, Action.LEFT) else 1


class Scene:
    set_name = "lobby"

    def __init__(self, studio: Studio) -> None:
        self.studio, self.party, self.table = studio, studio.party, studio.party.table
        self.sound = studio.audio.play
        self.age = 0  # ms

    @property
    def typing(self) -> bool:
        """The keyboard's letters are text just now, not buttons."""
        return False

    def controls(self) -> list[Control]:
        """The host's buttons."""
        return []

    def prompt(self) -> Prompt:
        return self.prompt_for(self.studio.in_hand, [control.hint for control in self.controls()])

    def prompt_for(self, device: str, hints: list[Hint]) -> Prompt:
        owner = None if device == KEYBOARD else self.table.on(device)[0].seat
        return Prompt(device, self.table.describe(device), tuple(hints), owner)

    def press(self, press: Press) -> None:
        if self.studio.is_host(press.device):
            self.operate(press, self.controls())

    def operate(self, press: Press, controls: list[Control]) -> bool:
        for control in controls:
            if press.action and press.action in control.hint.actions:
                control.run(press.action)
                return True
        return False

    def type(self, typed: Typed) -> None:
        pass

    def edit(self, event: Event) -> None:
        """A raw key or mouse event, for a scene that has pygame-gui's text box."""

    def point(self, pointed: Pointed) -> None:
        pass

    def refresh(self) -> None:
        """Something that it lists has changed behind its back."""

    def covered(self) -> None:
        """Another scene has come on top, or this one has been closed."""

    def tune(self) -> Tune | None:
        return None if self.party.show else THEME

    def update(self, dt: int) -> None:
        self.age += dt

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def progress(self, lasting: int, after: int = 0) -> float:
        """How far an animation has got, from 0 to 1. Under reduced motion it cuts to its end."""
        if self.party.preferences.reduced_motion:
            return float(self.age >= after)
        return min(1.0, max(0.0, (self.age - after) / lasting))

    @property
    def bulb_time(self) -> int | None:
        return self.studio.now if self.studio.sparkle else None
