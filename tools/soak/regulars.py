"""Scripted players who can take over any game, at any table, however it was left."""

import random
from itertools import cycle

from game.games.shared.answer_options import AnswerOptions
from tools.rigs.rig import Rig

# isort: split
from game.engine.devices import KEYBOARD, Action
from game.engine.game import AnyGame
from game.engine.players import MOST_SEATS
from game.games.blankety_blank.options import BlanketyOptions
from game.games.shared.rules.cards import Style
from game.party.preferences import Clocks

FRAME = 250  # ms
A_LONG_GAME = 3000  # frames
_A_LAST_ROUND = 10_000


class Stuck(Exception):
    """The players could not get to a winner."""


def begin(rig: Rig, chance: random.Random, game: AnyGame) -> None:
    """A short game at a random table, with its seats spread over the pads and the keyboard."""
    table, evening, chosen = rig.table, rig.evening, rig.evening.preferences
    game.rehearse(evening)
    cards = evening.options(BlanketyOptions)
    cards.blank_side = cards.super_match_side = None
    evening.options(AnswerOptions).style = chance.choice([*Style])
    chosen.clocks, chosen.decks_off = chance.choice([Clocks.NORMAL, *Clocks]), ()
    devices = [*rig.pads, KEYBOARD]
    devices = chance.sample(devices, min(len(devices), chance.choice((1, 2, 4, 9))))
    table.seats = ()
    for number in range(chance.randint(game.fewest_people, MOST_SEATS)):
        table.add(devices[number % len(devices)])
    rig.evening.start(game)
    rig.frame()
    rig.frame()


def paint_seldom(rig: Rig) -> None:
    """Every frame is drawn, but only one in twenty is copied to the screen."""
    canvas = rig.app.canvas
    turns = cycle([canvas.paint, *[lambda *_: False] * 19])
    canvas.paint = lambda *where: next(turns)(*where)  # type: ignore[method-assign]


def whereabouts(rig: Rig) -> str:
    """The scene on the TV, and the menu or the kind of beat that it shows."""
    scene = type(rig.scene).__name__.removesuffix("Scene")
    shown = rig.match.beat.cue if rig.gate.on_tv is rig.evening.match else rig.gate.on_tv
    return scene if rig.app.stack.covering else f"{scene}/{type(shown).__name__}"


class Regulars:
    def __init__(self, rig: Rig) -> None:
        self._rig = rig

    def play_for(self, frames: int) -> bool:
        """True if the game came to its end in that time."""
        rig, players = self._rig, self._rig.players
        players.follow(players.play())
        for _ in range(frames):
            if self._in_a_menu:
                self.close_menus()
                players.follow(players.play())
            if not players.step():
                break
            rig.frame(FRAME)
        self.let_go()
        return rig.match.beat.final

    def finish(self, patience: int = A_LONG_GAME) -> None:
        """Play to a winner, calling a last round after `patience` frames."""
        rig = self._rig
        if self.play_for(patience):
            return
        self.close_menus()
        if not (rig.match.state.last_round or rig.match.state.winners):
            for offer in ("pause", "last-round", "yes"):
                rig.take(offer, KEYBOARD)
        if not self.play_for(_A_LAST_ROUND):
            raise Stuck(f"{rig.scene.prompt()} in {rig.match.state}")

    def close_menus(self) -> None:
        rig = self._rig
        self.let_go()
        for _ in range(30):
            if not self._in_a_menu:
                return
            offers = [] if rig.app.stack.covering else rig.gate.offers(KEYBOARD)
            if any(offer.id == "share" for offer in offers):
                rig.take("share", KEYBOARD)
            elif offers and rig.gate.menus and rig.gate.menus[-1].title == "Share?":
                rig.take("yes", KEYBOARD)
            elif any(offer.id == "discard" for offer in offers):  # a card that is not saved
                rig.take("discard", KEYBOARD)
            else:
                rig.tap(Action.PAUSE)
        raise Stuck(f"there is no way out of {whereabouts(rig)}")

    def let_go(self) -> None:
        for action in Action:
            self._rig.set(KEYBOARD, action, False)
        for number in range(MOST_SEATS):
            self._rig.set(KEYBOARD, number, False)
        for pad in self._rig.pads.values():
            pad.let_go()
        self._rig.frame()

    @property
    def _in_a_menu(self) -> bool:
        return len(self._rig.app.stack.scenes) > 1
