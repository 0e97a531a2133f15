"""The games' scenes. They are listed apart from the games, which must load without pygame."""

from game.games.blankety_blank.tv import scenes as blankety_blank
from game.games.doubletake.tv import scenes as doubletake
from game.games.shared.ending import scenes as ending
from game.games.shared.mime.tv import scenes as mime
from game.games.shared.tv import doubts
from game.games.show.tv import scenes as show
from game.tv.scenes.game_scene import GameScenes

SCENES: GameScenes = {
    **show.SCENES,
    **doubts.SCENES,
    **ending.SCENES,
    **blankety_blank.SCENES,
    **doubletake.SCENES,
    **mime.SCENES,
}
