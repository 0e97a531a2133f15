"""The games on offer, in the lobby's order of preference."""

from typing import Any

from game.engine.game import Game

GAMES: tuple[Game[Any], ...] = (
    # show
    #
    # blankety_blank
    #
    # doubletake
)
