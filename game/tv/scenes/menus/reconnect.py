"""The game waits here for a controller that it cannot go on without."""

from game.engine.players import listed
from game.party import roles
from game.party.controls import KEYBOARD, Action
from game.party.table import Seat
from game.tv import theme
from game.tv.input.door import claim_choice
from game.tv.paint import glyphs
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.scenes.scene import Control, Scene, button
from game.tv.studio import Studio
from game.tv.theme import Box
from game.tv.widgets.podium import podium


class Reconnect(Scene):
    def __init__(self, studio: Studio, everyone: bool = False) -> None:
        super().__init__(studio)
        self._everyone = everyone

    @property
    def _awaited(self) -> list[Seat]:
        show = self.party.show
        if self._everyone or not show:
            return self.party.waiting
        return roles.needed(self.table, show.view)

    def controls(self) -> list[Control]:
        shared = self.party.shared_device
        device = "the keyboard" if shared == KEYBOARD else self.table.describe(shared)
        return [button(Action.WEST, f"Carry on, sharing {device}", self._share, key="C")]

    def _share(self) -> None:
        shared = self.party.shared_device
        for seat in self._awaited:
            self.table.hand_over(seat.device or "", shared)

    def update(self, dt: int) -> None:
        super().update(dt)
        if not self._awaited:
            self.studio.pop()

    def draw(self, canvas: Canvas) -> None:
        waiting = self.party.waiting
        canvas.text("Whose controller?", Box(96, 110, 1728, 150), 96, theme.GOLD, Face.SCRIPT)
        names = listed([seat.name for seat in self._awaited])
        words = f"Waiting for {names}.\nOn a free controller, press the button under your name."
        canvas.paragraph(words, Box(200, 280, 1520, 220), 48)
        for seat, box in zip(waiting, theme.in_a_row(len(waiting), 560, 240, 300), strict=False):
            inside = podium(canvas, box, seat.player, lit=True)
            canvas.centre(
                glyphs.choice(claim_choice(seat), keyboard=False, size=120), *inside.centre
            )
