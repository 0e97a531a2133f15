"""The real game with no display, stepped a frame at a time and played through SDL events."""

import os
import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

import game.tv  # noqa: F401  (it sets SDL's hints)

# isort: split
import pygame

from game.engine.devices import KEYBOARD, Action, Device
from game.engine.game import AnyGame
from game.engine.offers import Offer
from game.games.catalogue import GAMES
from game.games.scenes import SCENES
from game.phones.service import Phones
from game.presenter.presenter import Speech
from game.tv.app import App
from game.tv.audio import Audio
from game.tv.input.keyboard import KEYS
from game.tv.scenes.game_scene import GameScenes
from game.tv.scenes.scene import Scene
from game.tv.screen import Screen
from game.tv.scripted import Button, ScriptedPlayers, Steps
from tools.rigs.lounge import LONGEST_WAIT_MS, MOST_STEPS, Lounge
from tools.rigs.virtual_pads import VirtualPad

_KEY_FOR = {action: key for key, action in reversed(KEYS.items())}
_COLOUR_BITS = 0xFFFFFF  # SDL may leave anything in a pixel's fourth byte


class Listener(Audio):
    """Notes what would be heard, and plays nothing."""

    def __init__(self) -> None:
        self.heard: list[str] = []
        self.speech: Speech | None = None

    def play(self, name: str) -> None:
        self.heard.append(name)

    def music(self, name: str | None, start: float = 0.0) -> None:
        self.heard.append(f"music: {name}")

    def speak(self, speech: Speech | None) -> None:
        self.speech = speech

    def set_volumes(self, music: float, effects: float, voice: float = 1.0) -> None:
        pass

    def device_lost(self) -> None:
        self.heard.append("device lost")


class _SkippingApp(App):
    """The real app, but for leaving out the drawing of frames that nobody looks at."""

    drawing = True
    _undrawn_ms = 0

    def _paint(self, dt: int) -> None:
        self._undrawn_ms += dt
        if self.drawing:
            super()._paint(self._undrawn_ms)
            self._undrawn_ms = 0


class Rig(Lounge):
    """A `Lounge` with the TV on. The keyboard and its own controllers take offers by pressing.

    Of a wait, only the last frame is drawn, unless `draws_every_frame` is set.
    """

    step_ms = 100
    draws_every_frame = False

    def __init__(
        self,
        home: Path,
        seed: int = 1,
        games: Sequence[AnyGame] = GAMES,
        decks: Sequence[Path] = (),
        scenes: GameScenes = SCENES,
    ) -> None:
        super().__init__(home, seed, games, decks)
        self.presses = 0
        self.audio = Listener()
        screen = Screen(0, windowed=False, overscan=self.evening.preferences.overscan)
        pygame.event.clear()
        self.app = _SkippingApp(self.gate, lambda: scenes, screen, self.audio)
        self.tv = self.app.tv
        self.players = ScriptedPlayers(self.app, self, random.Random(seed))
        self.pads: dict[Device, VirtualPad] = {}
        self.frame()

    def close(self) -> None:
        self.app.close()
        for pad in self.pads.values():
            pad.unplug()
        self.pads.clear()
        super().close()

    @property
    def scene(self) -> Scene:
        return self.app.stack.top

    def frame(self, ms: float = 1000 / 60) -> None:
        self.app.frame(ms / 1000)
        with self.app.dispatch.guarded():
            self.evening.household.library.finish()  # the rig's frames take no real time
        self.evening.household.album.finish()

    def wait(self, ms: int = 250) -> None:
        with self._undrawn():
            super().wait(ms)

    def wait_until(self, done: Callable[[], object], most_ms: int = LONGEST_WAIT_MS) -> None:
        with self._undrawn():
            super().wait_until(done, most_ms)

    def play_until(self, done: Callable[[], object], most_steps: int = MOST_STEPS) -> None:
        with self._undrawn():
            super().play_until(done, most_steps)

    @contextmanager
    def _undrawn(self) -> Iterator[None]:
        began = self.tv.now
        with self._drawing(self.draws_every_frame):
            yield
        if self.tv.now != began and not self.draws_every_frame:
            self.frame(0)

    @contextmanager
    def _drawing(self, drawing: bool) -> Iterator[None]:
        was, self.app.drawing = self.app.drawing, drawing
        try:
            yield
        finally:
            self.app.drawing = was

    @contextmanager
    def _unpainted(self) -> Iterator[None]:
        """Copying sprites to the screen is most of the cost of a frame."""
        if self.draws_every_frame:
            yield
            return
        canvas = self.app.canvas
        with mock.patch.object(canvas, "paint") as paint:
            yield
        if paint.called:
            canvas.paint(*paint.call_args.args)

    def _pass(self, ms: int) -> None:
        self.frame(ms)

    def _take(self, offer: Offer, device: Device, text: str) -> None:
        if device == KEYBOARD or device in self.pads:
            self.run(self.players.take(device, offer.id, text))
        else:
            super()._take(offer, device, text)

    def run(self, steps: Steps, ms_a_frame: int = 100, most_frames: int = 60_000) -> None:
        """Follow those steps. Scenes draw each frame, but only the last reaches the screen."""
        self.players.follow(steps)
        with self._unpainted():
            for _ in range(most_frames):
                if not self.players.step():
                    return
                self.frame(ms_a_frame)
        raise TimeoutError(f"stuck in {type(self.scene).__name__}: {self.scene.prompt()}")

    def serve_phones(self) -> Phones:
        """Give the evening a phone server on 127.0.0.1. It is off until it is switched on."""
        self.evening.phones = phones = Phones(self.gate, "127.0.0.1", 0)
        return phones

    def plug_in(self, mapped: bool = True) -> Device:
        pad = VirtualPad(mapped)
        device = self.tv.pads.device(pad.instance)
        self.pads[device] = pad
        self.frame()
        return device

    def controllers(self, count: int) -> list[Device]:
        return [self.plug_in() for _ in range(count)]

    def unplug(self, device: Device) -> None:
        self.pads.pop(device).unplug()
        self.frame()

    def join(self) -> Device:
        """Plug a controller in and press its button, as a newcomer would."""
        device = self.plug_in()
        self.wait(100)  # or it would pass for an echo of the last pad to press
        self.tap(Action.SOUTH, device)
        return device

    def set(self, device: Device, button: Button, down: bool) -> None:
        self.presses += down
        if device == KEYBOARD:
            key = _KEY_FOR[button] if isinstance(button, Action) else pygame.K_1 + button
            self.post_key(key, down)
        else:
            assert isinstance(button, Action)
            self.pads[device].set(button, down)

    def post_key(self, key: int, down: bool) -> None:
        kind = pygame.KEYDOWN if down else pygame.KEYUP
        pygame.event.post(pygame.Event(kind, key=key, mod=0, scancode=0, unicode=""))

    def tap(self, button: Button, device: Device = KEYBOARD) -> None:
        for down in (True, False):
            self.set(device, button, down)
            self.frame()

    def type(self, text: str) -> None:
        self.post_text(text)
        self.frame()

    def post_text(self, text: str) -> None:
        self.presses += len(text)
        for letter in text:
            self.post_key(ord(letter.lower()[0]), True)
            pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=letter))
            self.post_key(ord(letter.lower()[0]), False)

    def words(self) -> str:
        """All the text in the next frame, a line for each piece."""
        canvas = self.app.canvas
        canvas.forget_layers()
        with (
            mock.patch.object(canvas, "shows", return_value=True),
            mock.patch.object(canvas, "text", wraps=canvas.text) as lines,
            mock.patch.object(canvas, "paragraph", wraps=canvas.paragraph) as paragraphs,
            self._drawing(True),
        ):
            self.frame()
        return "\n".join(call.args[0] for call in (*lines.mock_calls, *paragraphs.mock_calls))

    def picture(self, path: Path) -> None:
        pygame.image.save(self.app.screen.picture, path)

    def pixels(self) -> bytes:
        return pixels_of(self.app.screen.picture)


def pixels_of(picture: pygame.Surface) -> bytes:
    """An opaque picture's colours, to compare with another's. Far quicker than `image.tobytes`."""
    return bytes((pygame.surfarray.pixels2d(picture).T & _COLOUR_BITS).tobytes())
