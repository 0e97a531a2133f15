"""For the benchmark: eight phones in another process play, and the keyboard is the host."""

import random
import subprocess
import sys
import tempfile
import time
from collections import defaultdict, deque
from pathlib import Path
from unittest import mock

import pygame

from game.party.controls import KEYBOARD, Action
from game.party.either_game import Game
from game.party.preferences import Length
from game.phones.desk import Desk
from game.phones.mailbox import Tap
from game.tv.app import App
from game.tv.demo import Button, Script, ScriptedPlayers
from game.tv.input.keyboard import KEYS

_KEY_FOR = {action: key for key, action in reversed(KEYS.items())}


class Crowd:
    def __init__(self, app: App, game: Game, chance: random.Random) -> None:
        self._party = app.party
        self._log = tempfile.TemporaryFile("w+")  # noqa: SIM115
        self._read: list[Tap] = []  # in the frame being made
        self._shown: list[tuple[Tap, float]] = []
        act = Desk.act

        def noting(desk: Desk, tap: Tap) -> None:
            self._read.append(tap)
            act(desk, tap)

        self._patch = mock.patch.object(Desk, "act", noting)
        self._patch.start()
        self.players = ScriptedPlayers(app.studio, self, chance)
        self.players.follow(self._script(game, chance.randrange(1000)))

    def set(self, device: str, button: Button, down: bool) -> None:
        assert isinstance(button, Action)
        pygame.event.post(
            pygame.Event(pygame.KEYDOWN if down else pygame.KEYUP, key=_KEY_FOR[button])
        )

    def frame_done(self) -> None:
        self._shown += [(tap, time.monotonic()) for tap in self._read]
        self._read.clear()

    def close(self) -> list[float]:
        """The seconds from each tap leaving its phone to the end of the frame that drew it."""
        self._patch.stop()
        self._process.terminate()
        self._process.wait()
        self._log.seek(0)
        sent: dict[tuple[str, str], deque[float]] = defaultdict(deque)
        for line in self._log:
            device, button, left = line.split("\t")
            sent[device, button].append(float(left))
        self._log.close()
        return [
            shown - sent[tap.visitor.device, tap.button].popleft()
            for tap, shown in self._shown
            if sent[tap.visitor.device, tap.button]
        ]

    def _script(self, game: Game, seed: int) -> Script:
        party, chosen = self._party, self._party.preferences
        chosen.game, chosen.length, chosen.short = game, Length.QUICK, True
        assert party.phones
        party.phones.start()
        while not party.phones.address:
            yield 0
        tool = Path(__file__).with_name("phone_crowd.py")
        command = [sys.executable, str(tool), party.phones.address, "--seed", str(seed)]
        self._process = subprocess.Popen(command, stdout=self._log)
        while len(party.table.seats) < 8:
            yield 0
        party.table.chosen_host = KEYBOARD
        yield 3000
        yield from self.players.choose("Start")
        yield from self.players.play()
        yield 8000
