"""A scene keeps a cursor and draws. Its presses become offers, which the gate takes or refuses."""

from typing import NamedTuple

from pygame import Event

from game.engine.cues import Cue
from game.engine.devices import ARROWS, KEYBOARD, Action, Device
from game.engine.offers import Offer, Setting
from game.tv.equipment import Tv
from game.tv.gui import Pointed
from game.tv.input.keyboard import Typed
from game.tv.input.presses import Press, bound
from game.tv.paint.canvas import Canvas
from game.tv.prompt import MOVE, Hint, Prompt, hints_for
from game.tv.scenes.controls import Controls
from game.tv.scenes.cursor import LEFT_RIGHT, UP_DOWN, Cursor, neighbour, step_of
from game.tv.theme import Box
from game.tv.widgets import presenter


class Tune(NamedTuple):
    """Some music, and the point in it that should be playing now."""

    name: str
    lap: int = 0  # which time round it is
    at_seconds: float = 0.0

    def continues(self, earlier: "Tune | None") -> bool:
        return earlier is not None and (self.name, self.lap) == (earlier.name, earlier.lap)


THEME = Tune("theme")


class Scene:
    """One screen. It turns presses into offers taken, and draws itself each frame."""

    set_name = "lobby"

    def __init__(self, tv: Tv, gate: Controls) -> None:
        self.tv = tv
        self.gate = gate
        self.table = gate.table
        self.presenter = tv.presenter
        self.sound = tv.audio.play
        self.cursor = Cursor()
        self.age = 0  # ms
        # A scene sets these to have the stack open one of the TV's own on top, or close this one.
        self.opens: Scene | None = None
        self.closed = False

    @property
    def in_hand(self) -> Device:
        """The device that the host is using just now."""
        return KEYBOARD if self.tv.keys_in_use else self.table.host

    @property
    def device(self) -> Device:
        """The device whose offers are drawn, and whose buttons are in the footer."""
        return self.in_hand

    @property
    def offers(self) -> list[Offer]:
        return self.gate.offers_on_tv(self.device)

    @property
    def lit(self) -> Offer | None:
        """The offer under the cursor."""
        return self.cursor.on(self.offers)

    @property
    def typing(self) -> bool:
        """Whether the keyboard's letters are text just now, not buttons."""
        return False

    def press(self, press: Press) -> None:
        offers = self.gate.offers(press.device)
        if offer := bound(offers, press):
            if not press.repeat:
                self.act_on(press.device, offer)
        elif press.action and (lit := self.cursor.on(offers)):
            self.steer(press, offers, lit)
        elif not press.repeat:
            self.gate.pressed_for_nothing(press.device)

    def steer(self, press: Press, offers: list[Offer], lit: Offer) -> None:
        action = press.action
        if action is Action.SOUTH:
            self.act_on(press.device, lit)
        elif action and action in LEFT_RIGHT and isinstance(lit.do, Setting):
            self.step(press.device, lit, step_of(action))
        elif action and action in ARROWS and (to := neighbour(offers, lit, action)) is not lit:
            self.cursor.point_at(to)
            self.sound("move")

    def act_on(self, device: Device, offer: Offer) -> None:
        if isinstance(offer.do, Setting):
            self.step(device, offer, 1)
        elif offer.live:
            self.gate.act(device, offer.id)

    def step(self, device: Device, offer: Offer, by: int) -> None:
        setting = offer.do
        assert isinstance(setting, Setting)
        if setting.wraps or 0 <= setting.at + by < len(setting.labels):
            self.gate.act(device, offer.id, str((setting.at + by) % len(setting.labels)))
            self.sound("select")

    def hints(self) -> list[Hint]:
        """The buttons for the footer: the cursor's first, and then each other offer's."""
        device = self.device
        hints = []
        offers = self.gate.offers_on_tv(device)
        if lit := self.cursor.on(offers):
            stepping = isinstance(lit.do, Setting)
            ways = (UP_DOWN,) if stepping else (UP_DOWN, LEFT_RIGHT)
            moves = [a for way in ways for a in way if neighbour(offers, lit, a) is not lit]
            if moves:
                hints.append(Hint(tuple(moves), MOVE))
            chosen = Hint((Action.SOUTH,), self.choosing(lit), live=lit.live)
            hints.append(Hint(LEFT_RIGHT, "Change") if stepping else chosen)
        return hints + hints_for((each for each in offers if each is not lit), device)

    def choosing(self, lit: Offer) -> str:
        """What the footer calls taking the offer under the cursor."""
        return lit.look.hint or lit.label

    def prompt(self) -> Prompt:
        device = self.device
        seats = [] if device == KEYBOARD else self.table.on(device)
        hints = () if device.is_phone else tuple(self.hints())
        return Prompt(device, self.table.describe(device), hints, seats[0].seat if seats else None)

    def start_typing(self) -> bool:
        """A letter has been pressed. Open the box that it is meant for, and say if there is one."""
        return False

    def footer_prompt(self) -> Prompt:
        """The `prompt`, as it is asked for in every frame."""
        return self.prompt()

    def type(self, typed: Typed) -> None:
        """A letter has been typed or rubbed out."""

    def edit(self, event: Event) -> None:
        """A raw key or mouse event, for a scene that has pygame-gui's text box."""

    def point(self, pointed: Pointed) -> None:
        """The mouse is over something that the scene drew, or has clicked it."""

    def scroll(self, by: int) -> None:
        """The mouse's wheel has turned, towards the foot of a list."""

    def notice(self, cue: Cue) -> None:
        """The room is being shown something: start its animation, its sound or its rumble."""

    def covered(self) -> None:
        """Another scene has come on top, or this one has been closed."""

    def tune(self) -> Tune | None:
        """The music that should be playing."""
        return None

    def update(self, dt: int) -> None:
        self.age += dt

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def draw_in_front(self, canvas: Canvas) -> None:
        """Whatever covers the footer too, such as curtains."""

    def draw_presenter(
        self, canvas: Canvas, x: int, y_bottom: int, room: Box, size: int = presenter.MEDIUM
    ) -> None:
        """The presenter, and in `room` whatever it is saying."""
        mouth = self.presenter.mouth
        now = self.tv.seconds
        presenter.presenter(canvas, x, y_bottom, mouth, now, size, not self.tv.sparkle)
        if caption := self.presenter.caption:
            presenter.bubble(canvas, room, caption, "left" if x < room.x else "right")

    def progress(self, lasting: int, after: int = 0) -> float:
        """How far an animation has got, from 0 to 1. Under reduced motion it cuts to its end."""
        if self.tv.preferences.reduced_motion:
            return float(self.age >= after)
        return min(1.0, max(0.0, (self.age - after) / lasting))

    @property
    def bulb_time(self) -> int | None:
        """The time for a marquee's bulbs to chase by, or None if they must stay lit."""
        return self.tv.now if self.tv.sparkle else None
