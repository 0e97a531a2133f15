"""The scene stack: the lobby or the game's beat at the bottom, then a scene for each open menu."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import Any, TypeVar

from game.engine.cues import Cue
from game.engine.on_air import OnAir
from game.party.gate import Gate
from game.party.menus.menu import Menu
from game.tv.equipment import Tv
from game.tv.scenes import catalogue
from game.tv.scenes.game_scene import GameScene, GameScenes
from game.tv.scenes.scene import Scene

T = TypeVar("T")


def _nearest(scenes: Mapping[type[Any], T], thing: object) -> T:
    """The scene that is listed for the thing's own class, or else for its nearest base class."""
    for kind in type(thing).__mro__:
        if kind in scenes:
            return scenes[kind]
    raise LookupError(f"there is no scene for {type(thing).__name__}")


class Stack:
    """Keeps a scene for the lobby or the beat, and one for each menu that the gate has open."""

    def __init__(self, tv: Tv, gate: Gate, scenes: Callable[[], GameScenes]) -> None:
        self._tv = tv
        self._gate = gate
        self._game_scenes = scenes
        self.scenes: list[Scene] = []
        # The lobby, beat or menu that each scene shows. The TV's own scenes, on top, have no entry.
        self._shown: list[object] = []
        self.catch_up()

    @cached_property
    def _scenes(self) -> GameScenes:
        return {**catalogue.CUES, **self._game_scenes()}

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def covering(self) -> bool:
        """Whether a scene of the TV's own is on top, such as the keys for typing."""
        return len(self.scenes) > len(self._shown)

    def push(self, scene: Scene) -> None:
        self.top.covered()
        self.scenes.append(scene)

    def catch_up(self, cues: Iterable[Cue] = ()) -> None:
        """Make the scenes agree with the gate, and tell the game's scene of those cues."""
        gate = self._gate
        match = self._gate.evening.match
        # An undo brings a new director, and so a scene with nothing left in the air.
        bottom = (match.director, _nearest(self._scenes, match.beat.cue)) if match else gate.lobby
        wanted = [bottom, *gate.menus]
        if wanted != self._shown:
            self._follow(wanted)
        while self.covering and self.top.closed:
            self.scenes.pop().covered()
        if opened := self.top.opens:
            self.top.opens = None
            self.push(opened)
        if isinstance(scene := self.scenes[0], GameScene):
            scene.follow_the_beat()
            for cue in cues:
                scene.notice(cue)

    def _follow(self, wanted: list[Any]) -> None:
        """Have a scene for each thing that is wanted, keeping those that are there already."""
        had = list(zip(self._shown, self.scenes, strict=False))
        if self.scenes:
            self.top.covered()
        self.scenes = [
            next((scene for shown, scene in had if shown == each), None) or self._scene_for(each)
            for each in wanted
        ]
        self._shown = wanted

    def _scene_for(self, shown: Menu | tuple[object, type[GameScene[Any]]]) -> Scene:
        if isinstance(shown, Menu):
            return _nearest(catalogue.MENUS, shown)(self._tv, self._gate, shown)
        match = self._gate.evening.match
        assert match
        _director, scene = shown
        return scene(self._tv, self._gate, OnAir(match))
