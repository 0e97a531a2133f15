"""The scene for each menu and each shared cue. The nearest base class that is listed wins."""

from typing import Any

from game.engine.cues import Cue
from game.party.menus.menu import Menu
from game.tv.scenes.game_scene import GameScenes
from game.tv.scenes.menus.menu import MenuScene
from game.tv.scenes.plain import PlainScene

MENUS: dict[type[Menu], type[MenuScene[Any]]] = {
    Menu: MenuScene,
}

CUES: GameScenes = {
    Cue: PlainScene,
}
