"""An evening with no TV and no server: the gate, and devices that go straight to it."""

import random
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Self

from game.engine.cues import Cue
from game.engine.devices import KEYBOARD, Device, DeviceKind
from game.engine.game import AnyGame
from game.engine.match import Match
from game.engine.offers import Field, Offer
from game.games.catalogue import GAMES
from game.party import seating
from game.party.evening import Evening
from game.party.gate import Gate
from game.party.household import Household

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
_WORDS = ("custard", "a teapot", "socks")
_STEP = 250  # ms


def pad(number: int) -> Device:
    return Device(DeviceKind.PAD, str(number))


def phone(number: int) -> Device:
    return Device(DeviceKind.PHONE, str(number))


def take_a_usual_offer(gate: Gate, chance: random.Random, devices: Sequence[Device] = ()) -> None:
    table = gate.evening.table
    held = devices or dict.fromkeys([table.host, *table.attended])
    usual = [(d, o) for d in held for o in gate.offers(d) if o.live and o.odds]
    if usual:
        device, offer = chance.choices(usual, [offer.odds for _, offer in usual])[0]
        gate.act(device, offer.id, chance.choice(_WORDS) if isinstance(offer.do, Field) else "")


class Lounge:
    def __init__(self, home: Path, seed: int = 1, games: Sequence[AnyGame] = GAMES) -> None:
        self.evening = Evening(Household(home, games), seed)
        self.evening.household.library.stock()
        self.gate, self.table = Gate(self.evening), self.evening.table
        self.chance = random.Random(seed)
        self.cues: list[Cue] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.evening.close()

    @property
    def match(self) -> Match:
        assert self.evening.match, "no game is being played"
        return self.evening.match

    def seat(self, *devices: Device) -> None:
        for device in devices:
            self.table.connected.add(device)
            seating.join(self.evening, device, self.table.spare_name(NAMES))

    def offer(self, device: Device, offer_id: str) -> Offer | None:
        return next((each for each in self.gate.offers(device) if each.id == offer_id), None)

    def wait(self, ms: int = _STEP) -> None:
        for start in range(0, ms, _STEP):
            self.cues += self.gate.tick(min(_STEP, ms - start))

    def wait_until(self, done: Callable[[], object], most_ms: int = 200_000) -> None:
        for _ in range(0, most_ms, _STEP):
            if done():
                return
            self.wait()
        raise TimeoutError(f"still at: {self.gate.page(KEYBOARD).title}")

    def take(self, offer_id: str, device: Device | None = None, text: str = "") -> None:
        """Wait for an offer to work, and take it: as the host, unless another device is named."""
        who = device or self.table.host
        self.wait_until(lambda: (offer := self.offer(who, offer_id)) and offer.live)
        self.gate.act(who, offer_id, text)
        self.cues += self.gate.tick(0)

    def step(self, devices: Sequence[Device] = ()) -> None:
        """Someone does what a table usually does, if anything, and a moment passes."""
        take_a_usual_offer(self.gate, self.chance, devices)
        self.wait()

    def play_until(self, done: Callable[[], object], most_steps: int = 40_000) -> None:
        for _ in range(most_steps):
            if done():
                return
            self.step()
        raise TimeoutError(f"stuck at: {self.gate.page(KEYBOARD).title}")

    def play(self) -> None:
        self.play_until(lambda: self.match.beat.final)
