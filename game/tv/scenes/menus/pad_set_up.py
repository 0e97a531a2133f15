"""The button that an unknown controller is being asked for."""

from game.party.menus.pad_set_up import STEPS, PadSetUp
from game.tv import theme
from game.tv.paint import glyphs
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.scenes.menus.menu import MenuScene
from game.tv.theme import Box


class PadSetUpScene(MenuScene[PadSetUp]):
    """A large picture of the button to press next."""

    _step_heard = 0

    def update(self, dt: int) -> None:
        super().update(dt)
        if self.menu.step != self._step_heard:
            self._step_heard = self.menu.step
            self.sound("select")

    def draw(self, canvas: Canvas) -> None:
        menu = self.menu
        canvas.text(menu.title, Box(96, 110, 1728, 150), 96, theme.GOLD, Face.SCRIPT)
        how = "Press each of its buttons once. It will be remembered."
        canvas.text(how, Box(96, 280, 1728, 60), 40)
        canvas.centre(glyphs.pad((menu.wanted,), 210), 960, 500)
        canvas.text(f"Press {STEPS[menu.wanted]}", Box(96, 650, 1728, 90), 64)
        if menu.optional:
            skip = "If it has none, press the bottom one of the four buttons."
            canvas.text(skip, Box(96, 745, 1728, 60), 40, theme.GOLD)
        canvas.text(f"{menu.step + 1} of {len(STEPS)}", Box(96, 830, 1728, 50), 34, theme.LILAC)
