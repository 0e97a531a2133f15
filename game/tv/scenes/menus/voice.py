"""The download of the speech model, with its progress bar."""

from game.party.menus.voice import FullVoice
from game.tv import theme
from game.tv.paint.canvas import Canvas
from game.tv.scenes.menus.menu import HELP, MenuScene

_BAR_HEIGHT = 56
_BAR_STEPS = 50  # each length of bar is a sprite, so there are not many


class FullVoiceScene(MenuScene[FullVoice]):
    """The full voice's menu. During the download, a bar takes the place of its help."""

    def draw_help(self, canvas: Canvas) -> None:
        progress = self.menu.progress
        if progress is None:
            super().draw_help(canvas)
            return
        track = HELP.part(0, 20, h=_BAR_HEIGHT)
        canvas.panel(track, radius=_BAR_HEIGHT // 2)
        filled = (track.w - _BAR_HEIGHT) * int(progress * _BAR_STEPS) // _BAR_STEPS
        canvas.panel(track.part(0, 0, _BAR_HEIGHT + filled), theme.GILT, None, _BAR_HEIGHT // 2)
