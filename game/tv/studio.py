"""What every scene can reach: the gate, and the equipment."""

from dataclasses import dataclass, field

from game.engine.devices import KEYBOARD, Device
from game.party.gate import Gate
from game.party.party import Party
from game.tv.audio import Audio
from game.tv.gui import Gui
from game.tv.input.pads import Pads
from game.tv.screen import Screen
from game.tv.widgets.toast import Toast


@dataclass
class Studio:
    gate: Gate
    screen: Screen
    audio: Audio
    gui: Gui
    pads: Pads
    toast: Toast = field(default_factory=Toast)
    now: int = 0  # game time, in ms
    keys_in_use: bool = False  # the host's last press was on the keyboard
    ignored_pads: set[Device] = field(default_factory=set)  # their set-up was turned down
    joining: bool = False  # a controller without a seat has been pressed, and awaits its answer

    @property
    def party(self) -> Party:
        return self.gate.party

    @property
    def seconds(self) -> float:
        return self.now / 1000

    @property
    def sparkle(self) -> bool:
        """Whether to run the effects that are only decoration."""
        return not (self.party.preferences.reduced_motion or self.party.preferences.light_mode)

    @property
    def in_hand(self) -> Device:
        """The device that the host is using just now."""
        return KEYBOARD if self.keys_in_use else self.party.table.host
