"""Random input from eight controllers, the keyboard and the mouse."""

import logging
import multiprocessing
import random
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, as_completed
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from itertools import cycle
from pathlib import Path
from unittest.mock import patch

from tools.rig import Rig

# isort: split
import pygame

from game.engine.players import MOST_SEATS
from game.games.blankety_blank.rules.settings import Style
from game.games.blankety_blank.rules.state import Step
from game.games.doubletake.rules.state import Step as ActingStep
from game.party.controls import CHOICES, KEYBOARD, Action
from game.party.either_game import Game
from game.tv.input.keyboard import KEYS
from game.tv.scenes.blankety_blank.board import BoardScene
from game.tv.scenes.doubletake.acting import ActingScene
from game.tv.scenes.game_scene import GameScene
from game.tv.scenes.menus.menu import Menu
from game.tv.scenes.scene import Scene
from game.tv.scenes.scoreboard import ScoreboardScene
from tools.soaking.regulars import Regulars, lay_table

_EVENING = 20_000  # inputs from one launch to the next
_WEEK = 100_000  # inputs to one user folder
_TO_THE_EDITOR = ("Cards", "Your own cards")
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
        return sorted(_everywhere() - self.places.keys())


def monkey(home: Path, inputs: int, seed: int, finish_every: int = 5000) -> Coverage:
    """Raises whatever the game raises, or `Stuck`."""
    coverage = Coverage()
    with ProcessPoolExecutor(mp_context=multiprocessing.get_context("spawn")) as pool:
        weeks = [
            pool.submit(
                _week, home / str(at), min(_WEEK, inputs - at), f"{seed}-{at}", finish_every
            )
            for at in range(0, inputs, _WEEK)
        ]
        try:
            for week in as_completed(weeks):
                coverage.add(week.result())
        finally:
            pool.shutdown(cancel_futures=True)
    return coverage


def _week(home: Path, inputs: int, seed: str, finish_every: int) -> Coverage:
    """Several launches in one user folder, so that each inherits games, decks and settings."""
    logging.disable(logging.WARNING)  # hundreds of controllers are about to go missing
    coverage, chance = Coverage(), random.Random(seed)
    (home / "decks").mkdir(parents=True)
    (home / "decks" / "broken.yaml").write_text("cards: [")
    for start in range(0, inputs, _EVENING):
        with Rig(home, chance.getrandbits(32)) as rig, _seldom_painting(rig):
            _Monkey(rig, chance, coverage).evening(min(inputs, start + _EVENING), finish_every)
    return coverage


def _seldom_painting(rig: Rig) -> AbstractContextManager[object]:
    """Every frame is drawn, but only one in twenty is copied to the screen."""
    canvas = rig.app.canvas
    turns = cycle([canvas.paint, *[lambda *_: None] * 19])
    return patch.object(canvas, "paint", lambda *where: next(turns)(*where))


def _place(scene: Scene) -> str:
    name = type(scene).__name__.removesuffix("Scene")
    if isinstance(scene, ScoreboardScene):
        game = scene.show.save.set_up.game.value
        return f"{'Winner' if scene.view.winners else name} {game}"
    if isinstance(scene, BoardScene):
        return f"{name} {scene.view.settings.style.value} {scene.view.step.name.lower()}"
    if isinstance(scene, ActingScene) and scene.peek.card_up:
        return "Acting card up"
    step = getattr(scene.view, "step", None) if isinstance(scene, GameScene) else None
    return f"{name} {step.name.lower()}" if step and name != "Recap" else name


def _everywhere() -> set[str]:
    def below(kind: type) -> set[type]:
        return {kind}.union(*map(below, kind.__subclasses__()))

    menus = {kind.__name__ for kind in below(Scene) - below(GameScene)}
    cards = ("SuperMatch", "HeadToHead", *(f"Board {style.value}" for style in Style))
    return {
        # Faults are not forgiven here, and phones are left off.
        *(menus - {"Scene", "Menu", "_Previewing", "Fault", "PhonesMenu"}),
        *(f"{card} {step.name.lower()}" for card in cards for step in Step),
        *(f"Acting {step.name.lower()}" for step in ActingStep if step is not ActingStep.RECAP),
        *(f"{scene} {game.value}" for scene in ("Scoreboard", "Winner") for game in Game),
        *("Casting", "Recap", "Acting card up"),
    }


class _Monkey:
    def __init__(self, rig: Rig, chance: random.Random, coverage: Coverage) -> None:
        self._rig, self._chance, self._coverage = rig, chance, coverage
        self._players = Regulars(rig, chance)
        self._odd: set[str] = set()  # pads without a mapping, which no script can work
        self._down: list[tuple[str, int | Action]] = []

    def evening(self, until: int, finish_every: int) -> None:
        """Bursts of noise, with spells of real play between to carry it to every phase."""
        rig, chance, made = self._rig, self._chance, self._coverage.kinds.total
        finish_at = made() + finish_every
        while len(rig.pads) < MOST_SEATS:
            rig.plug_in()
        while made() < until:
            if rig.party.show and chance.random() < (0.5 if rig.show.winners else 0.01):
                rig.party.end_show(keep=True)
                rig.frame()
            if not rig.party.show:
                self._hand_back()
                rig.studio.close_menus()
                if chance.random() < 0.15:
                    lay_table(rig, chance, chance.choice([*Game, Game.BLANKETY_BLANK]))
                    rig.party.start()
                    rig.frame()
                else:
                    self._browse()
            self._burst(min(chance.randint(20, 200), until - made()))
            if not rig.party.show:
                continue
            if made() >= finish_at and not rig.show.winners:
                finish_at, left = made() + finish_every, _place(rig.studio.stack[0])
                self._hand_back()
                self._players.finish()
                self._coverage.finished[left] += 1
            elif chance.random() < 0.6:
                self._hand_back()
                self._players.play_for(chance.randrange(50))

    def _browse(self) -> None:
        """Go some way into the lobby's menus, where noise alone would seldom get."""
        rig, chance = self._rig, self._chance
        if chance.random() < 0.05:
            rig.unplug(self._some_pad())
            self._odd.add(odd := rig.plug_in(mapped=False))
            rig.wait(200)
            rig.tap(Action.SOUTH, odd)
            return
        for label in (*_TO_THE_EDITOR[: chance.choice((0, 0, 0, 1, 1, 2))], *[None] * 2):
            if isinstance(menu := rig.scene, Menu) and not rig.party.show:
                labels = [item.label for item in menu.items]
                menu.focus.row = labels.index(label or chance.choice(labels))
                rig.tap(Action.SOUTH)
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
            self._coverage.places[_place(rig.scene)] += 1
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

    def _some_pad(self) -> str:
        rig = self._rig
        wanted = rig.party.prompt.device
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
