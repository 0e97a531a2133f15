"""The real game with no display, stepped a frame at a time and played through SDL events."""

import os
import random
from collections.abc import Sequence
from pathlib import Path
from typing import Self

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

import game.tv  # noqa: F401  (it sets SDL's hints)

# isort: split
import pygame

from game.party.controls import KEYBOARD, Action
from game.party.party import Party
from game.party.show import Show
from game.presenter.presenter import Speech
from game.tv.app import App
from game.tv.audio import Audio
from game.tv.demo import Button, Script, ScriptedPlayers
from game.tv.input.keyboard import KEYS
from game.tv.scenes.game_scene import GameScene
from game.tv.scenes.scene import Scene
from game.tv.screen import Screen
from tools.virtual_pads import VirtualPad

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
    def __init__(self, home: Path, seed: int = 1, decks: Sequence[Path] = ()) -> None:
        self.party = Party(home, decks, seed)
        self.table = self.party.table
        self.audio = Listener()
        screen = Screen(0, windowed=False, overscan=self.party.preferences.overscan)
        pygame.event.clear()
        self.app = App(self.party, screen, self.audio)
        self.studio = self.app.studio
        self.players = ScriptedPlayers(self.studio, self, random.Random(seed))
        self.pads: dict[str, VirtualPad] = {}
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
        self.party.close()

    @property
    def scene(self) -> Scene:
        return self.studio.stack[-1]

    @property
    def show(self) -> Show:
        assert self.party.show, "no game is being played"
        return self.party.show

    def frame(self, ms: float = 1000 / 60) -> None:
        self.app.frame(ms / 1000)
        with self.app.dispatch.guarded():
            self.party.library.finish()  # the rig's frames take no real time

    def wait(self, ms: int) -> None:
        for start in range(0, ms, 100):
            self.frame(min(100, ms - start))

    def settle(self) -> None:
        """Wait until the host's buttons work."""
        self.frame()
        while isinstance(self.scene, GameScene) and not self.scene.ready:
            self.frame(100)

    def run(self, script: Script, ms_a_frame: int = 100, most_frames: int = 60_000) -> None:
        self.players.follow(script)
        for _ in range(most_frames):
            if not self.players.step():
                return
            self.frame(ms_a_frame)
        raise TimeoutError(f"stuck in {type(self.scene).__name__}: {self.party.prompt}")

    def plug_in(self, mapped: bool = True) -> str:
        pad = VirtualPad(mapped)
        device = self.studio.pads.device(pad.instance)
        self.pads[device] = pad
        self.frame()
        return device

    def unplug(self, device: str) -> None:
        self.pads.pop(device).unplug()
        self.frame()

    def join(self) -> str:
        device = self.plug_in()
        self.wait(100)  # or it would pass for an echo of the last pad to press
        self.tap(Action.SOUTH, device)
        return device

    def set(self, device: str, button: Button, down: bool) -> None:
        if device == KEYBOARD:
            key = _KEY_FOR[button] if isinstance(button, Action) else pygame.K_1 + button
            self.post_key(key, down)
        else:
            assert isinstance(button, Action)
            self.pads[device].set(button, down)

    def post_key(self, key: int, down: bool) -> None:
        kind = pygame.KEYDOWN if down else pygame.KEYUP
        pygame.event.post(pygame.Event(kind, key=key, mod=0, scancode=0, unicode=""))

    def tap(self, button: Button, device: str = KEYBOARD) -> None:
        for down in (True, False):
            self.set(device, button, down)
            self.frame()

    def type(self, text: str) -> None:
        for letter in text:
            self.post_key(ord(letter.lower()[0]), True)
            pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=letter))
            self.post_key(ord(letter.lower()[0]), False)
        self.frame()

    def choose(self, label: str, action: Action = Action.SOUTH) -> None:
        self.run(self.players.choose(label, action))

    def pixels(self) -> bytes:
        return pygame.image.tobytes(self.app.screen.picture, "RGB")
