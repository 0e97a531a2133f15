"""The scene for each menu and each shared cue. The nearest base class that is listed wins."""

from typing import Any

from game.engine.cues import Cue, Explaining, RestOffered, Scores, SeatChanged, Sheet
from game.party.menus.cards import Problems
from game.party.menus.editor import Editor
from game.party.menus.lobby import Lobby
from game.party.menus.menu import Menu
from game.party.menus.names import NameMenu
from game.party.menus.pad_set_up import PadSetUp
from game.party.menus.phones import PhonesMenu
from game.party.menus.reconnect import WaitingForDevices
from game.party.menus.set_up import HowToPlay
from game.party.menus.settings import SettingsMenu
from game.party.menus.voice import FullVoice
from game.tv.scenes.game_scene import GameScenes
from game.tv.scenes.menus.cards import ProblemsScene
from game.tv.scenes.menus.editor import EditorScene
from game.tv.scenes.menus.how_to_play import HowToPlayScene
from game.tv.scenes.menus.invitation import PhonesScene, ReconnectScene
from game.tv.scenes.menus.lobby import LobbyScene
from game.tv.scenes.menus.menu import MenuScene
from game.tv.scenes.menus.names import NameScene
from game.tv.scenes.menus.pad_set_up import PadSetUpScene
from game.tv.scenes.menus.settings import SettingsScene
from game.tv.scenes.menus.voice import FullVoiceScene
from game.tv.scenes.shared.doorway import DoorwayScene
from game.tv.scenes.shared.explanation import ExplanationScene
from game.tv.scenes.shared.plain import PlainScene
from game.tv.scenes.shared.scoreboard import ScoreboardScene
from game.tv.scenes.shared.sheet import SheetScene

MENUS: dict[type[Menu], type[MenuScene[Any]]] = {
    Menu: MenuScene,
    Lobby: LobbyScene,
    NameMenu: NameScene,
    HowToPlay: HowToPlayScene,
    PhonesMenu: PhonesScene,
    WaitingForDevices: ReconnectScene,
    PadSetUp: PadSetUpScene,
    SettingsMenu: SettingsScene,
    Problems: ProblemsScene,
    FullVoice: FullVoiceScene,
    Editor: EditorScene,
}

CUES: GameScenes = {
    Cue: PlainScene,
    Explaining: ExplanationScene,
    SeatChanged: DoorwayScene,
    RestOffered: DoorwayScene,
    Scores: ScoreboardScene,
    Sheet: SheetScene,
}
