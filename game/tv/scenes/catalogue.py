"""The scene for each menu and each shared cue. The nearest base class that is listed wins."""

from typing import Any

from game.engine.cues import Cue, Explaining, RestOffered, Scores, SeatChanged, Sheet
from game.party.menus.menu import Menu
from game.tv.scenes.game_scene import GameScenes
from game.tv.scenes.menus.menu import MenuScene
from game.tv.scenes.shared.doorway import DoorwayScene
from game.tv.scenes.shared.explanation import ExplanationScene
from game.tv.scenes.shared.plain import PlainScene
from game.tv.scenes.shared.scoreboard import ScoreboardScene
from game.tv.scenes.shared.sheet import SheetScene

MENUS: dict[type[Menu], type[MenuScene[Any]]] = {
    Menu: MenuScene,
}

CUES: GameScenes = {
    Cue: PlainScene,
    Explaining: ExplanationScene,
    SeatChanged: DoorwayScene,
    RestOffered: DoorwayScene,
    Scores: ScoreboardScene,
    Sheet: SheetScene,
}
