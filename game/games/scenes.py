"""The games' scenes. They are listed apart from the games, which must load without pygame."""

from game.tv.scenes.game_scene import GameScenes

SCENES: GameScenes = {
    # show
    #
    # blankety_blank
    #
    # doubletake
}
