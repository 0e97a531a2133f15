"""Scripted players. They look at the TV and press buttons, as people do."""

import random
from collections.abc import Iterator
from typing import Any, Protocol

import pygame

from game.engine.players import FEWEST_SEATS
from game.games.blankety_blank.rules.state import Step
from game.games.doubletake.rules.state import Step as ActingStep
from game.party.controls import CHOICES, KEYBOARD, PHONE, Action
from game.party.either_game import Game
from game.party.preferences import Length
from game.tv.input.pads import BUTTONS
from game.tv.scenes.blankety_blank.board import BoardScene
from game.tv.scenes.blankety_blank.head_to_head import HOLD_TO_CONFIRM, PICKS, HeadToHeadScene
from game.tv.scenes.blankety_blank.super_match import SuperMatchScene
from game.tv.scenes.doubletake.acting import CLAIM, ActingScene
from game.tv.scenes.doubletake.peek import WARNING
from game.tv.scenes.doubletake.recap import WRITE, RecapScene
from game.tv.scenes.game_scene import GameScene
from game.tv.scenes.menus.menu import Menu
from game.tv.studio import Studio

NAMES = ("Maureen", "Dev", "Zoë", "Grandad", "Kwame", "Priya", "Tom", "Beryl")

Button = Action | int  # a number is that key on the keyboard, from 0
Script = Iterator[int]  # it yields how many ms of game time to wait


class Hands(Protocol):
    def set(self, device: str, button: Button, down: bool) -> None: ...


class PretendPads:
    """Controllers that exist only as the events that they post."""

    _BUTTONS = {action: button for button, action in BUTTONS.items()}  # noqa: RUF012

    def __init__(self, studio: Studio, count: int) -> None:
        self._instances = {studio.pads.device(1000 + n): 1000 + n for n in range(count)}
        self.devices = list(self._instances)
        studio.party.table.connected.update(self.devices)

    def set(self, device: str, button: Button, down: bool) -> None:
        assert isinstance(button, Action)
        kind = pygame.CONTROLLERBUTTONDOWN if down else pygame.CONTROLLERBUTTONUP
        event = pygame.Event(
            kind, instance_id=self._instances[device], button=self._BUTTONS[button]
        )
        pygame.event.post(event)


class ScriptedPlayers:
    def __init__(self, studio: Studio, hands: Hands, chance: random.Random) -> None:
        self._studio, self._party, self._table = studio, studio.party, studio.party.table
        self._hands, self._chance = hands, chance
        self._script: Script = iter(())
        self._due = 0

    def follow(self, script: Script) -> None:
        self._script, self._due = script, 0

    def step(self) -> bool:
        """Call this before each frame. False once the script has ended."""
        if self._studio.now >= self._due:
            wait = next(self._script, None)
            if wait is None:
                return False
            self._due = self._studio.now + wait
        return True

    def tap(self, device: str, button: Button, then: int = 0) -> Script:
        self._hands.set(device, button, True)
        yield 0
        self._hands.set(device, button, False)
        yield then

    def host(self, action: Action, then: int = 0) -> Script:
        return self.tap(self._party.host, action, then)

    def choose(self, label: str, action: Action = Action.SOUTH) -> Script:
        """Find that row of the menu on show, and press."""
        menu = self._studio.stack[-1]
        assert isinstance(menu, Menu)
        row = [item.label for item in menu.items].index(label)
        while menu.focus.row != row:
            yield from self.host(Action.DOWN if menu.focus.row < row else Action.UP, 150)
        yield from self.host(action, 300)

    def play(self) -> Script:
        """From wherever the game is, to its winner."""
        while (show := self._party.show) and not show.winners:
            scene = self._studio.stack[-1]
            if not isinstance(scene, GameScene) or not self._may_act(scene):
                yield 0
            elif isinstance(scene, BoardScene):
                yield from self._board(scene)
            elif isinstance(scene, SuperMatchScene):
                yield from self._super_match(scene)
            elif isinstance(scene, HeadToHeadScene):
                yield from self._head_to_head(scene)
            elif isinstance(scene, ActingScene):
                yield from self._acting(scene)
            elif isinstance(scene, RecapScene):
                yield from self._recap(scene)
            else:
                yield 1500
                yield from self.host(Action.SOUTH)

    def _may_act(self, scene: GameScene[Any]) -> bool:
        return (
            scene.age > scene.flourish + scene.hold + 400 and getattr(scene, "beat", None) is None
        )

    def _device(self, seat: int) -> str:
        return self._table[seat].device or KEYBOARD

    def _mine(self, device: str) -> bool:
        return not device.startswith(PHONE)

    def _board(self, scene: BoardScene) -> Script:
        view, passing = scene.view, scene.show.passing
        if view.step is Step.ANSWERING and view.options:
            # Everyone leans the same way, as a real table does.
            favourites = sorted(range(len(view.options)), key=view.options.__getitem__)[:3]
            for device in filter(self._mine, self._table.devices):
                holder = passing.holder(device, view)
                if holder and holder.seat not in view.locked and not passing.deaf(device):
                    choice = self._chance.choice(favourites)
                    yield from self.tap(
                        device, choice if device == KEYBOARD else CHOICES[choice], 250
                    )
                    if passing.shared(device, view):
                        yield from self.tap(device, Action.SHOULDER)
                    return
            yield 0
        elif view.step is Step.JUDGING and scene.cursor and not scene.doubt:
            if self._chance.random() < 0.5:
                yield from self.host(Action.SOUTH, 200)
            yield from self.host(Action.RIGHT, 200)
        elif view.step is Step.SCORED and view.full is None:
            yield 0
        else:
            yield from self.host(Action.SOUTH)

    def _super_match(self, scene: SuperMatchScene) -> Script:
        if scene.view.step is Step.ANSWERING:
            yield 2500
        elif scene.view.step is Step.JUDGING and not scene.cursor:  # or no typed answer would win
            for _ in range(self._chance.choice((1, 1, 2, 2, 3, 4))):
                yield from self.host(Action.DOWN, 200)
        yield from self.host(Action.SOUTH)

    def _head_to_head(self, scene: HeadToHeadScene) -> Script:
        view, speaker = scene.view, scene.spokesperson
        if not view.locked:
            device, pick = self._device(view.contestant), self._chance.randrange(3)
            yield from (
                self.tap(device, pick if device == KEYBOARD else PICKS[pick])
                if self._mine(device)
                else [0]
            )
        elif view.step is Step.ANSWERING and speaker:
            device = self._device(speaker.seat)
            if not self._mine(device):
                yield 0
                return
            for _ in range(self._chance.randint(1, 3)):
                yield from self.tap(device, Action.RIGHT, 500)
            self._hands.set(device, Action.SOUTH, True)
            yield HOLD_TO_CONFIRM + 200
            self._hands.set(device, Action.SOUTH, False)
            yield 0
        elif view.step is Step.READING and speaker and self._mine(self._device(speaker.seat)):
            yield from self.tap(self._device(speaker.seat), Action.SOUTH)
        else:
            yield from self.host(Action.SOUTH)

    def _acting(self, scene: ActingScene) -> Script:
        view, luck = scene.view, self._chance.random()
        if view.step is ActingStep.BRIEFING:
            if not scene.peek.on:
                yield from self.host(Action.SHOULDER, WARNING + 1500)
            yield from self.host(Action.SHOULDER, 600)
            yield from self.host(Action.SOUTH)
        elif view.step is ActingStep.RULING:
            yield from self.host(Action.SOUTH if luck < 0.5 else Action.WEST)
        elif view.step is ActingStep.CUT:
            yield from self.host(Action.SOUTH)
        elif view.decided or scene.show.held:
            yield 0
        elif luck < 0.2:
            yield from self.host(self._chance.choice((Action.EAST, Action.WEST, Action.NORTH)), 800)
        else:
            yield from self.host(Action.SOUTH, 300)
            guesser = self._chance.choice(view.guessers)
            device, place = self._device(guesser), [p.seat for p in view.players].index(guesser)
            if self._mine(device):
                yield from self.tap(device, place if device == KEYBOARD else CLAIM)
            yield self._chance.randint(600, 1500)

    def _recap(self, scene: RecapScene) -> Script:
        view = scene.view
        for row in scene.unnamed:
            column = 1 + view.audience.index(self._chance.choice(view.guessers))
            while scene.focus.place != (row, column):
                yield from self.host(Action.DOWN if scene.focus.row != row else Action.RIGHT, 80)
            yield from self.host(Action.SOUTH, 150)
        while scene.focus.row != WRITE:
            yield from self.host(Action.DOWN, 80)
        yield from self.host(Action.SOUTH)


def demo(studio: Studio, game: Game, count: int, chance: random.Random) -> ScriptedPlayers:
    """That many people join, each with a controller, and play one short game."""
    chosen = studio.party.preferences
    chosen.game, chosen.length, chosen.short = game, Length.QUICK, True
    pads = PretendPads(studio, count)
    players, table = ScriptedPlayers(studio, pads, chance), studio.party.table

    def script() -> Script:
        yield 600
        for number, device in enumerate(pads.devices):
            while not table.on(device):
                yield from players.tap(device, Action.SOUTH, 500)
            table.rename(table.on(device)[0].seat, NAMES[number])
        while len(table.seats) < FEWEST_SEATS:
            table.add(None)
        for label in ("Game set-up", "How to play"):
            yield from players.choose(label)
            yield 1500
            yield from players.host(Action.EAST, 300)
        yield from players.choose("Start")
        yield from players.play()
        yield 8000

    players.follow(script())
    return players
