"""What every scene can reach: the party, the equipment, and the stack of scenes."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from game.party.controls import KEYBOARD
from game.party.party import Party
from game.tv.audio import Audio
from game.tv.gui import Gui
from game.tv.input.held import Held
from game.tv.input.pads import Pads
from game.tv.screen import Screen
from game.tv.widgets.toast import Toast

if TYPE_CHECKING:
    from game.tv.scenes.scene import Scene


@dataclass
class Studio:
    party: Party
    screen: Screen
    audio: Audio
    gui: Gui
    pads: Pads
    held: Held = field(default_factory=Held)
    toast: Toast = field(default_factory=Toast)
    stack: list[Scene] = field(default_factory=list)  # the game's phase chooses the first
    now: int = 0  # game time, in ms
    keys_in_use: bool = False  # the host's last press was on the keyboard
    ignored_pads: set[str] = field(default_factory=set)  # their set-up was turned down
    knock: bool = False  # a controller without a seat has been pressed, and awaits its answer
    on_air: bool = True

    @property
    def sparkle(self) -> bool:
        """Whether to run the effects that are only decoration."""
        return not (self.party.preferences.reduced_motion or self.party.preferences.light_mode)

    @property
    def in_hand(self) -> str:
        """The device that the host is using just now."""
        return KEYBOARD if self.keys_in_use else self.party.host

    def is_host(self, device: str) -> bool:
        return device in (KEYBOARD, self.party.host)

    def push(self, scene: Scene) -> None:
        self.stack[-1].covered()
        self.stack.append(scene)

    def pop(self) -> None:
        self.stack.pop().covered()

    def close_menus(self) -> None:
        while len(self.stack) > 1:
            self.pop()

    def quit(self) -> None:
        self.on_air = False
