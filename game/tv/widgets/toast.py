"""A message that comes up over the bottom of the picture for long enough to be read."""

from game.tv import theme
from game.tv.paint.canvas import Canvas
from game.tv.theme import Box

_BOX = Box(260, 850, 1400, 120)
_NOT_SAVING = Box(420, 54, 640, 44)


class Toast:
    def __init__(self) -> None:
        self.message = ""
        self._left = 0

    def say(self, message: str) -> None:
        self.message, self._left = message, 2500 + 45 * len(message)

    def tick(self, dt: int) -> None:
        self._left -= dt
        if self._left <= 0:
            self.message = ""

    def draw(self, canvas: Canvas) -> None:
        if self.message:
            canvas.panel(_BOX, theme.PAPER, theme.RED, rim=5)
            canvas.paragraph(self.message, _BOX.inset(30, 10), 34, theme.INK)


def not_saving(canvas: Canvas, why: str) -> None:
    canvas.panel(_NOT_SAVING, (theme.RED, theme.RED), theme.CREAM, 22, 2)
    canvas.text(f"Not saving: {why}", _NOT_SAVING.inset(20), 26, theme.WHITE)
