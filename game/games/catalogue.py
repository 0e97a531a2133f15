"""The games on offer, in the lobby's order of preference."""

from typing import Any

from game.engine.game import Game
from game.games.blankety_blank import game as blankety_blank
from game.games.doubletake import game as doubletake

GAMES: tuple[Game[Any], ...] = (
    # show
    #
    blankety_blank.GAME,
    #
    doubletake.GAME,
)
