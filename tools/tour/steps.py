"""Short cuts from one stop to the next."""

from collections.abc import Iterator
from typing import TypeVar

from game.party.either_game import Game, Move
from tools.rig import Rig

Stops = Iterator[str]
V = TypeVar("V")


def start(rig: Rig, game: Game) -> None:
    rig.party.end_show(keep=False)
    rig.party.preferences.game = game
    rig.party.first = rig.party.first_star = 0
    rig.party.start()
    rig.settle()


def view(rig: Rig, kind: type[V]) -> V:
    found = rig.show.view
    assert isinstance(found, kind)
    return found


def unseen(rig: Rig, *moves: Move) -> None:
    """Make moves without their animations."""
    for move in moves:
        rig.show.play(move)
    rig.show.happened.clear()


def after_the_reveal(rig: Rig) -> None:
    rig.frame()
    while getattr(rig.scene, "beat", None) is not None:
        rig.frame(200)
    rig.settle()
