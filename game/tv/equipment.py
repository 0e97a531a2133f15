"""The TV's equipment: its screen, speakers and controllers. It knows nothing of the game."""

from dataclasses import dataclass, field

from game.party.preferences import Preferences
from game.presenter.presenter import Presenter
from game.tv.audio import Audio
from game.tv.gui import Gui
from game.tv.input.pads import Pads
from game.tv.rehearsal import Rehearsal
from game.tv.screen import Screen
from game.tv.souvenir.painter import Painter
from game.tv.widgets.toast import Toast


@dataclass
class Tv:
    """What every scene is handed, to draw, play sounds and rumble with."""

    screen: Screen
    audio: Audio
    gui: Gui
    pads: Pads
    presenter: Presenter
    preferences: Preferences
    painter: Painter
    toast: Toast = field(default_factory=Toast)
    rehearsal: Rehearsal = field(default_factory=Rehearsal)
    now: int = 0  # game time, in ms
    keys_in_use: bool = False  # the host's last press was on the keyboard
    joining: bool = False  # a controller without a seat has been pressed, and awaits its answer

    @property
    def seconds(self) -> float:
        return self.now / 1000

    @property
    def sparkle(self) -> bool:
        """Whether to run the effects that are only decoration."""
        return not (self.preferences.reduced_motion or self.preferences.light_mode)
