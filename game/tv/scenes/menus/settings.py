"""Settings, with marks in the corners to set the margin by."""

from game.party.menus.settings import SettingsMenu
from game.tv import theme
from game.tv.paint import shapes
from game.tv.paint.canvas import Canvas
from game.tv.scenes.menus.menu import MenuScene

_MARK_SIZE = 48


class SettingsScene(MenuScene[SettingsMenu]):
    """The settings' rows. While Overscan is lit, each corner has a gold mark."""

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if (lit := self.lit) and lit.id == "overscan":
            for x in (0, theme.SCREEN.w - _MARK_SIZE):
                for y in (0, theme.SCREEN.h - _MARK_SIZE):
                    canvas.put(shapes.panel(_MARK_SIZE, _MARK_SIZE, theme.GILT, 0, theme.INK), x, y)
