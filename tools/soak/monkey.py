"""Random input from eight controllers, the keyboard and the mouse."""

import logging
import multiprocessing
import random
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, as_completed
from dataclasses import dataclass, field
from itertools import cycle
from pathlib import Path

from tools.rigs.rig import Rig

# isort: split
import pygame

from game.engine.devices import CHOICES, KEYBOARD, Action, Device
from game.engine.players import MOST_SEATS
from game.games.catalogue import GAMES
from game.games.scenes import SCENES
from game.tv.input.keyboard import KEYS
from game.tv.scenes import catalogue
from tools.soak.regulars import A_LONG_GAME, Regulars, begin, paint_seldom, whereabouts

_EVENING = 20_000  # inputs from one launch to the next
_WEEK = 100_000  # inputs to one user folder
_TO_THE_EDITOR = ("cards", "own")
_WAYS_IN = (Action.PAUSE, Action.UNDO)
_BUTTONS = (*CHOICES, Action.SOUTH, Action.SOUTH, Action.SOUTH, Action.DOWN, Action.SHOULDER)
_KEYS = (
    *(key for key, action in KEYS.items() if action not in _WAYS_IN),
    *range(pygame.K_0, pygame.K_9 + 1),
    *(pygame.K_TAB, pygame.K_DELETE, pygame.K_HOME, pygame.K_END, pygame.K_a),
)
_TEXT = (*"aeost _.'&<%", "sofa", "___", "<b>", "é", "e\u0301", "\u200b", "\xad", "ß", "李", "🎉")


@dataclass
class Coverage:
    places: Counter[str] = field(default_factory=Counter)  # inputs, by what was on the TV
    kinds: Counter[str] = field(default_factory=Counter)
    finished: Counter[str] = field(default_factory=Counter)  # games, by where they were left

    def add(self, other: "Coverage") -> None:
        self.places += other.places
        self.kinds += other.kinds
        self.finished += other.finished

    @property
    def missed(self) -> list[str]:
        return sorted(_every_scene() - {place.partition("/")[0] for place in self.places})


def monkey(home: Path, inputs: int, seed: int, finish_every: int = 5000) -> Coverage:
    """Raises whatever the game raises, or `Stuck`."""
    coverage = Coverage()
    # Warnings are off, because hundreds of controllers are about to go missing.
    with ProcessPoolExecutor(
        mp_context=multiprocessing.get_context("spawn"),
        initializer=logging.disable,
        initargs=(logging.WARNING,),
    ) as pool:
        weeks = [
            pool.submit(week, home / str(at), min(_WEEK, inputs - at), f"{seed}-{at}", finish_every)
            for at in range(0, inputs, _WEEK)
        ]
        try:
            for finished in as_completed(weeks):
                coverage.add(finished.result())
        finally:
            pool.shutdown(cancel_futures=True)
    return coverage


def week(
    home: Path, inputs: int, seed: str, finish_every: int, patience: int = A_LONG_GAME
) -> Coverage:
    """Several launches in one user folder, so that each inherits games, decks and settings."""
    coverage, chance = Coverage(), random.Random(seed)
    (home / "decks").mkdir(parents=True)
    (home / "decks" / "broken.yaml").write_text("cards: [")
    for start in range(0, inputs, _EVENING):
        with Rig(home, chance.getrandbits(32)) as rig:
            paint_seldom(rig)
            _Monkey(rig, chance, coverage).evening(
                min(inputs, start + _EVENING), finish_every, patience
            )
    return coverage


def _every_scene() -> set[str]:
    scenes = (*catalogue.MENUS.values(), *catalogue.CUES.values(), *SCENES.values())
    names = {scene.__name__.removesuffix("Scene") for scene in scenes}
    # Phones are left off, there is no speech model, and every game has scenes of its own.
    return (names | {"TextEntry"}) - {"Phones", "FullVoice", "Plain"}


class _Monkey:
    def __init__(self, rig: Rig, chance: random.Random, coverage: Coverage) -> None:
        self._rig, self._chance, self._coverage = rig, chance, coverage
        self._players = Regulars(rig)
        self._games = cycle(GAMES)  # in turn, so that even a short run plays them all
        self._odd: set[Device] = set()  # pads without a mapping, which no script can work
        self._down: list[tuple[Device, int | Action]] = []

    def evening(self, until: int, finish_every: int, patience: int) -> None:
        """Bursts of noise, with spells of real play between to carry it to every phase."""
        rig, chance, made = self._rig, self._chance, self._coverage.kinds.total
        finish_at = made() + finish_every
        while len(rig.pads) < MOST_SEATS:
            rig.plug_in()
        while made() < until:
            match = rig.evening.match
            if match and chance.random() < (0.5 if match.state.winners else 0.1):
                rig.evening.end_match(keep=True)
                rig.frame()
            if not rig.evening.match:
                self._hand_back()
                self._players.close_menus()
                if chance.random() < 0.4:
                    begin(rig, chance, next(self._games))
                else:
                    self._browse()
            self._burst(min(chance.randint(20, 200), until - made()))
            if not rig.evening.match:
                continue
            self._hand_back()
            if made() >= finish_at and not rig.match.state.winners:
                finish_at, left = made() + finish_every, type(rig.match.beat.cue).__name__
                self._players.finish(patience)
                self._coverage.finished[left] += 1
            elif chance.random() < 0.6:
                self._players.play_for(chance.randrange(150))

    def _browse(self) -> None:
        """Go some way into the lobby's menus, where noise alone would seldom get."""
        rig, chance = self._rig, self._chance
        if chance.random() < 0.05:
            rig.unplug(self._some_pad())
            self._odd.add(odd := rig.plug_in(mapped=False))
            rig.wait(200)
            rig.tap(Action.SOUTH, odd)
            return
        for wanted in (*_TO_THE_EDITOR[: chance.choice((0, 0, 0, 1, 1, 2))], *[None] * 2):
            placed = [
                offer.id for offer in rig.gate.offers(KEYBOARD) if offer.reach.place and offer.live
            ]
            if placed and not (rig.evening.match or rig.app.stack.covering):
                rig.take(wanted if wanted and wanted in placed else chance.choice(placed), KEYBOARD)
            if chance.random() < 0.25:
                return

    def _hand_back(self) -> None:
        for device in self._odd & self._rig.pads.keys():
            self._rig.unplug(device)
        self._let_go(1)
        self._players.let_go()

    def _burst(self, inputs: int) -> None:
        rig, chance = self._rig, self._chance
        # Most bursts leave Pause alone, or nearly all of them would be spent in its menus.
        wandering = chance.choice((0, 0, 0.02, 0.1))
        kinds = (self._button, self._key, self._stick, self._text, self._mouse, self._plug)
        weights = (60, chance.choice((3, 20)), 8, 5, chance.choice((0, 4, 30)), chance.random() * 2)
        for kind in chance.choices(kinds, weights, k=inputs):
            self._coverage.places[whereabouts(rig)] += 1
            self._coverage.kinds[kind.__name__[1:]] += 1
            kind(chance.random() < wandering)
            if chance.random() < 0.17:
                rig.frame(chance.choice((0, 17, 17, 100, 250, 250)))
                self._let_go(0.8)
        rig.frame()
        rig.audio.heard.clear()

    def _let_go(self, share: float) -> None:
        for held in [held for held in self._down if self._chance.random() < share]:
            self._down.remove(held)
            device, button = held
            if isinstance(button, int):
                self._rig.post_key(button, False)
            elif device in self._rig.pads:
                self._rig.set(device, button, False)

    def _some_pad(self) -> Device:
        rig = self._rig
        wanted = rig.scene.device
        if wanted in rig.pads and self._chance.random() < 0.35:
            return wanted
        return self._chance.choice([*rig.pads] or [rig.plug_in()])

    def _button(self, wander: bool) -> None:
        device, action = self._some_pad(), self._chance.choice(_WAYS_IN if wander else _BUTTONS)
        if (device, action) in self._down:
            self._down.remove((device, action))
            self._rig.set(device, action, False)
        else:
            self._down.append((device, action))
            self._rig.set(device, action, True)

    def _key(self, wander: bool) -> None:
        key = self._chance.choice((pygame.K_ESCAPE, pygame.K_u) if wander else _KEYS)
        self._down.append((KEYBOARD, key))
        self._rig.post_key(key, True)

    def _stick(self, wander: bool) -> None:
        pad, chance = self._rig.pads[self._some_pad()], self._chance
        if wander:
            pad.set_hat(chance.randrange(16))
        else:
            pad.set_axis(
                chance.choice((0, 1, 0, 1, 2, 5)), chance.choice((0, chance.uniform(-1, 1)))
            )

    def _text(self, wander: bool) -> None:
        text = self._chance.choice(_TEXT) * (7 if wander else 1)
        pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=text))

    def _mouse(self, wander: bool) -> None:
        chance = self._chance
        at = chance.randint(-20 if wander else 1000, 1940), chance.randint(-20, 1100)
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=at, rel=(1, 1), buttons=(0, 0, 0)))
        button = chance.choice((1, 1, 1, 3))
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)[: chance.choice((0, 1, 2, 2))]:
            pygame.event.post(pygame.Event(kind, pos=at, button=button))

    def _plug(self, _wander: bool) -> None:
        rig, chance = self._rig, self._chance
        if len(rig.pads) == MOST_SEATS or (len(rig.pads) > 1 and chance.random() < 0.2):
            rig.pads.pop(self._some_pad()).unplug()  # in the same frame as other input
        elif chance.random() < 0.9:
            rig.plug_in()
        else:
            self._odd.add(rig.plug_in(mapped=False))
