"""Settings for the sound, the guests and the picture. They apply at once."""

from collections.abc import Iterable

from game.engine.clock import whole_seconds
from game.engine.counting import counted
from game.engine.devices import Device
from game.engine.offers import ANYONE, Caution, Look, Offer, Setting, Tone, setting, switch
from game.party.evening import Evening
from game.party.menus import voice
from game.party.menus.menu import BACK_BUTTONS, DOUBLE_TAP_MS, Menu
from game.party.preferences import OVERSCAN_RANGE, VOLUME_RANGE, Clocks, Preferences
from game.party.window import Window

TRIAL_MS = 15_000  # that a display has, before the picture goes back

_VOLUMES = {volume: f"{volume} of 10" if volume else "Off" for volume in VOLUME_RANGE}
_READERS = {True: "The presenter", False: "The players"}
_CLOCKS = {Clocks.NORMAL: "By the book", Clocks.LONGER: "Twice as long", Clocks.OFF: "Off"}
_PICTURES = {False: "Full screen", True: "In a window"}
_MARGINS = {margin: f"{margin}%" if margin else "None" for margin in OVERSCAN_RANGE}


class SettingsMenu(Menu):
    """The settings, which are the same in the lobby and in Pause."""

    title = "Settings"

    def __init__(self, evening: Evening) -> None:
        self._evening = evening
        self._preferences = evening.preferences
        self._window = evening.window

    def rows(self, device: Device) -> Iterable[Offer]:
        chosen = self._preferences
        yield self._display()
        # "Louder" must never come round to silence.
        shown = "All that the presenter says is also shown."
        yield setting(chosen, "voice", "Voice", _VOLUMES, shown, wraps=False)
        yield setting(chosen, "music", "Music", _VOLUMES, wraps=False)
        yield setting(chosen, "effects", "Effects", _VOLUMES, wraps=False)
        readers = (
            "Players also read what the presenter cannot, and all cards when the voice is off."
        )
        yield setting(chosen, "presenter_reads", "Who reads the cards", _READERS, readers)
        yield from voice.in_settings(self._evening)
        yield setting(chosen, "clocks", "Clocks", _CLOCKS, "This applies from the next clock.")
        keys = "Alt+Enter and F11 also switch."
        yield setting(self._window, "windowed", "Picture", _PICTURES, keys)
        margin = "If the TV cuts off the edges, raise this until you see all four gold corners."
        yield setting(chosen, "overscan", "Overscan margin", _MARGINS, margin)
        yield switch(chosen, "reduced_motion", "Reduced motion", "Nothing flies, flips or flashes.")
        yield switch(chosen, "high_contrast", "High contrast", "White text on plain black.")
        light = "30 frames a second and fewer effects, for a small computer."
        yield switch(chosen, "light_mode", "Light mode", light)
        if chosen.pads:
            loss = "Each controller that was set up by hand will ask for its buttons again."
            caution = Caution("Forget them?", loss, "Forget them", "Keep them")
            label = "Forget controller set-ups"
            yield Offer(
                "forget-pads", label, chosen.pads.clear, caution=caution, look=Look(detail=loss)
            )

    def _display(self) -> Offer:
        window = self._window
        if window.displays == 1:
            alone = "To use a TV as well, extend the desktop onto it and start the game again."
            return Offer("display", "Display: there is only one", None, look=Look(detail=alone))
        labels = tuple(f"{number + 1} of {window.displays}" for number in range(window.displays))
        at = window.display if window.display < window.displays else 0

        def try_display(number: int) -> Menu | None:
            return None if number == at else DisplayTrial(self._preferences, window, number)

        choice = Setting(labels, at, try_display)
        detail = "The picture moves at once, and comes back unless you keep it there."
        return Offer("display", "Display", choice, look=Look(detail=detail))


class DisplayTrial(Menu):
    """Tries the picture on another display. It goes back by itself, in case nobody can see it."""

    title = "Keep it here?"
    back = ""
    public = True

    def __init__(self, preferences: Preferences, window: Window, display: int) -> None:
        self._preferences = preferences
        self._window = window
        self.display = display
        self._left_ms = TRIAL_MS

    def note(self) -> str:
        seconds = counted(whole_seconds(self._left_ms), "second", "seconds")
        return f"This is display {self.display + 1}.\nThe picture goes back in {seconds}."

    def rows(self, device: Device) -> Iterable[Offer]:
        yield Offer("no", "Go back", self.close, ANYONE, reach=BACK_BUTTONS)
        yield Offer(
            "yes", "Keep it here", self.closing(self._keep), delay=DOUBLE_TAP_MS, look=Look(Tone.GO)
        )
        if self._window.displays > 2:
            yield Offer("next", "Try the next display", self._try_the_next)

    def tick(self, dt: int) -> None:
        self._left_ms -= dt
        if self._left_ms <= 0:
            self.close()

    def _keep(self) -> None:
        self._window.display = self._preferences.display = self.display

    def _try_the_next(self) -> None:
        self.display = (self.display + 1) % self._window.displays
        self._left_ms = TRIAL_MS
