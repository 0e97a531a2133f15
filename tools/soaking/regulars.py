"""Scripted players who can take over any game, at any table, however it was left."""

import random

from tools.rig import Rig

# isort: split
from game.engine.players import FEWEST_SEATS, MOST_SEATS
from game.games.blankety_blank.rules.settings import Style
from game.games.blankety_blank.rules.state import Step
from game.party.controls import KEYBOARD, Action
from game.party.either_game import Game
from game.party.preferences import CardWay, Clocks, Length
from game.tv.demo import Script, ScriptedPlayers
from game.tv.scenes.blankety_blank.board import BoardScene
from game.tv.scenes.game_scene import GameScene
from game.tv.scenes.menus.pad_set_up import PadSetUp
from game.tv.scenes.menus.reconnect import Reconnect

FRAME = 200  # ms
_LONGEST_GAME = 100_000  # frames
_WAYS_OUT: dict[type, Action] = {Reconnect: Action.WEST, PadSetUp: Action.EAST}


class Stuck(Exception):
    """The players could not get to a winner."""


def lay_table(rig: Rig, chance: random.Random, game: Game) -> None:
    """A short game at a random table, with its seats spread over the pads and the keyboard."""
    table, chosen = rig.table, rig.party.preferences
    chosen.game, chosen.length, chosen.short = game, Length.QUICK, True
    chosen.style, chosen.decks_off = chance.choice([*Style]), ()
    chosen.card_way = chance.choice([CardWay.PEEK, CardWay.BACKS, CardWay.PRINTED])
    chosen.clocks = chance.choice([Clocks.NORMAL, *Clocks])
    devices = [*rig.pads, KEYBOARD]
    chance.shuffle(devices)
    devices = devices[: chance.choice((1, 2, 4, len(devices)))]
    table.seats = ()
    for number in range(chance.randint(FEWEST_SEATS if game is Game.DOUBLETAKE else 1, MOST_SEATS)):
        table.add(devices[number % len(devices)])
    while len(table.seats) < FEWEST_SEATS:
        table.add(None)
    rig.frame()


class Regulars(ScriptedPlayers):
    def __init__(self, rig: Rig, chance: random.Random) -> None:
        super().__init__(rig.studio, rig, chance)
        self._rig = rig
        self._argued_over: object = None

    def play_for(self, frames: int) -> bool:
        """True if the game was won in that time."""
        rig = self._rig
        self.follow(self.play())
        for _ in range(frames):
            if not isinstance(rig.scene, GameScene):
                self.close_menus()
            if not self.step():
                break
            rig.frame(FRAME)
        self.let_go()
        return bool(rig.show.winners)

    def finish(self) -> None:
        if not self.play_for(_LONGEST_GAME):
            raise Stuck(f"{self._party.prompt} in {self._rig.show.save.history.state}")

    def close_menus(self) -> None:
        self.let_go()
        for _ in range(20):
            if len(self._studio.stack) == 1:
                return
            self._rig.tap(_WAYS_OUT.get(type(self._rig.scene), Action.PAUSE))
        raise Stuck(f"there is no way out of {type(self._rig.scene).__name__}")

    def let_go(self) -> None:
        for action in Action:
            self._rig.set(KEYBOARD, action, False)
        for number in range(MOST_SEATS):
            self._rig.set(KEYBOARD, number, False)
        for pad in self._rig.pads.values():
            pad.let_go()
        self._rig.frame()

    def _mine(self, device: str) -> bool:
        return device in self._table.connected

    def _board(self, scene: BoardScene) -> Script:
        view, show = scene.view, scene.show
        if view.step is Step.JUDGING and not scene.doubt and self._argued_over != (show, show.take):
            self._argued_over = show, show.take  # own words seldom match without the host's help
            yield from self.host(Action.RIGHT)
        elif answering := scene.answering:
            locked = [seat for seat in answering.called if seat.seat in view.locked]
            if answering.typist and answering.typist.seat not in view.locked:
                self._rig.type("sofa")
                yield from self.tap(KEYBOARD, Action.SOUTH)
            elif locked:
                device = locked[0].device or KEYBOARD
                typed = locked[0] == answering.typist
                yield from self.tap(device, Action.SOUTH if typed else Action.SHOULDER)
            elif view.options:
                yield from super()._board(scene)
            elif answering.host_may_finish:
                yield from self.tap(KEYBOARD, Action.SOUTH)
            elif len(view.locked) < len(view.players) and not show.passing.deaf(KEYBOARD):
                # Someone was moved to a controller after the clock began, and cannot type.
                self._rig.tap(Action.PAUSE)
                self._rig.choose("Finish now")
                self._rig.choose("Finish")
            else:
                yield 0
        else:
            yield from super()._board(scene)
