"""Settings for the TV and for the guests. They apply at once."""

from collections.abc import Sequence

from game.party.preferences import OVERSCAN_RANGE, VOLUME_RANGE, Clocks
from game.tv import theme
from game.tv.paint import shapes
from game.tv.paint.canvas import Canvas
from game.tv.scenes.menus.menu import Item, Menu, choice, switch

_VOLUMES = {volume: f"{volume} of 10" if volume else "Off" for volume in VOLUME_RANGE}
_MARGINS = {margin: f"{margin}%" if margin else "None" for margin in OVERSCAN_RANGE}
_CLOCKS = {Clocks.NORMAL: "By the book", Clocks.LONGER: "Twice as long", Clocks.OFF: "Off"}


class SettingsMenu(Menu):
    title = "Settings"

    def build(self) -> Sequence[Item]:
        chosen, screen = self.party.preferences, self.studio.screen
        displays = {n: f"{n + 1} of {screen.displays}" for n in range(screen.displays)}
        margin = "If the TV cuts off the edges, raise this until you see all four gold corners."
        light = "30 frames a second and fewer effects, for a small computer."
        items = [
            # "Louder" must never come round to silence.
            choice("Music", chosen, "music", _VOLUMES, wraps=False),
            choice("Effects", chosen, "effects", _VOLUMES, wraps=False),
            choice("Clocks", chosen, "clocks", _CLOCKS, "This applies from the next clock."),
            choice("Display", chosen, "display", displays, "F11 switches to a window and back."),
            choice("Overscan margin", chosen, "overscan", _MARGINS, margin),
            switch("Reduced motion", chosen, "reduced_motion", "Nothing flies, flips or flashes."),
            switch("High contrast", chosen, "high_contrast", "White text on plain black."),
            switch("Light mode", chosen, "light_mode", light),
        ]
        if chosen.pads:
            help = "Each controller that was set up by hand will ask again."
            items.append(Item("Forget controller set-ups", chosen.pads.clear, help))
        return [*items, self.back()]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.item.label == "Overscan margin":
            for x in (0, theme.SCREEN.w - 48):
                for y in (0, theme.SCREEN.h - 48):
                    canvas.put(shapes.panel(48, 48, theme.GILT, 0, theme.INK), x, y)
