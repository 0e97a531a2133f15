"""The games on offer, in the lobby's order of preference."""

from typing import Any

from game.engine.game import Game
from game.games.blankety_blank import game as blankety_blank
from game.games.doubletake import game as doubletake
from game.games.show import game as show

GAMES: tuple[Game[Any], ...] = (
    show.GAME,
    blankety_blank.GAME,
    doubletake.GAME,
)
