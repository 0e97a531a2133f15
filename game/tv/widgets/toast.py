"""A message that takes the footer's place, below the desks, for long enough to be read."""

from game.tv import theme
from game.tv.paint.canvas import Canvas
from game.tv.theme import Box

_ONE_LINE = Box(96, 972, 1728, 54)
_TWO_LINES = Box(96, 972, 1728, 78)
_MOST_LETTERS_ON_A_LINE = 115
_TO_NOTICE_MS, _TO_READ_A_LETTER_MS = 2500, 45
_NOT_SAVING = Box(420, 54, 640, 44)


class Toast:
    """The one message that is on show, if any."""

    def __init__(self) -> None:
        self.message = ""
        self._left_ms = 0

    def say(self, message: str) -> None:
        self.message = message
        self._left_ms = _TO_NOTICE_MS + _TO_READ_A_LETTER_MS * len(message)

    def tick(self, dt: int) -> None:
        self._left_ms -= dt
        if self._left_ms <= 0:
            self.message = ""

    def draw(self, canvas: Canvas) -> None:
        if self.message:
            box = _ONE_LINE if len(self.message) <= _MOST_LETTERS_ON_A_LINE else _TWO_LINES
            canvas.panel(box, theme.PAPER, theme.RED, rim=4)
            canvas.paragraph(self.message, box.inset(24, 4), 34, theme.INK)


def not_saving(canvas: Canvas, why: str) -> None:
    canvas.panel(_NOT_SAVING, (theme.RED, theme.RED), theme.CREAM, 22, 2)
    canvas.text(f"Not saving: {why}", _NOT_SAVING.inset(20), 26, theme.WHITE)
