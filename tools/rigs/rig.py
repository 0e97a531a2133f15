"""The real game with no display, stepped a frame at a time and played through SDL events."""

import os
import random
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Self

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

import game.tv  # noqa: F401  (it sets SDL's hints)

# isort: split
import pygame

from game.engine.devices import KEYBOARD, Action, Device
from game.engine.game import AnyGame
from game.engine.match import Match
from game.games.catalogue import GAMES
from game.games.scenes import SCENES
from game.party.evening import Evening
from game.party.gate import Gate
from game.party.household import Household
from game.phones.service import Phones
from game.presenter.presenter import Speech
from game.tv.app import App
from game.tv.audio import Audio
from game.tv.input.keyboard import KEYS
from game.tv.scenes.game_scene import GameScenes
from game.tv.scenes.scene import Scene
from game.tv.screen import Screen
from game.tv.scripted import Button, ScriptedPlayers, Steps
from tools.rigs.virtual_pads import VirtualPad

_KEY_FOR = {action: key for key, action in reversed(KEYS.items())}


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


class Rig:
    def __init__(
        self,
        home: Path,
        seed: int = 1,
        decks: Sequence[Path] = (),
        games: Sequence[AnyGame] = GAMES,
        scenes: GameScenes = SCENES,
    ) -> None:
        self.evening = Evening(Household(home, games, decks), seed)
        self.evening.household.library.stock()
        self.gate, self.table = Gate(self.evening), self.evening.table
        self.presses = 0
        self.audio = Listener()
        screen = Screen(0, windowed=False, overscan=self.evening.preferences.overscan)
        pygame.event.clear()
        self.app = App(self.gate, lambda: scenes, screen, self.audio)
        self.tv = self.app.tv
        self.players = ScriptedPlayers(self.app, self, random.Random(seed))
        self.pads: dict[Device, VirtualPad] = {}
        self.frame()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.app.close()
        for pad in self.pads.values():
            pad.unplug()
        self.pads.clear()
        self.evening.close()

    @property
    def scene(self) -> Scene:
        return self.app.stack.top

    @property
    def match(self) -> Match:
        assert self.evening.match, "no game is being played"
        return self.evening.match

    def frame(self, ms: float = 1000 / 60) -> None:
        self.app.frame(ms / 1000)
        with self.app.dispatch.guarded():
            self.evening.household.library.finish()  # the rig's frames take no real time

    def wait(self, ms: int) -> None:
        for start in range(0, ms, 100):
            self.frame(min(100, ms - start))

    def wait_until(self, done: Callable[[], object], most_ms: int = 200_000) -> None:
        for _ in range(0, most_ms, 100):
            if done():
                return
            self.frame(100)
        raise TimeoutError(f"still at: {self.gate.page(KEYBOARD).title}")

    def run(self, steps: Steps, ms_a_frame: int = 100, most_frames: int = 60_000) -> None:
        self.players.follow(steps)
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

    def unplug(self, device: Device) -> None:
        self.pads.pop(device).unplug()
        self.frame()

    def join(self) -> Device:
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

    def take(self, offer_id: str, device: Device | None = None, text: str = "") -> None:
        """Press for an offer that is on show: as the host, unless another device is named."""
        device = device or self.table.host
        offered = [offer.id for offer in self.gate.offers(device)]
        assert offer_id in offered, f"{offer_id} is not among {offered}"
        self.run(self.players.take(device, offer_id, text))

    def picture(self, path: Path) -> None:
        pygame.image.save(self.app.screen.picture, path)

    def pixels(self) -> bytes:
        return pygame.image.tobytes(self.app.screen.picture, "RGB")
