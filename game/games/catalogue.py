"""The games on offer, in the lobby's order of preference."""

from game.engine.game import AnyGame
from game.games.blankety_blank import game as blankety_blank
from game.games.doubletake import game as doubletake
from game.games.show import game as show

GAMES: tuple[AnyGame, ...] = (
    show.GAME,
    blankety_blank.GAME,
    doubletake.GAME,
)
