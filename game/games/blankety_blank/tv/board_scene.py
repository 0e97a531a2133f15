"""What the scenes of Blankety Blank's three stages share: the turning card and flying counters."""

from typing import TypeVar

from game.engine.cues import Cue
from game.games.blankety_blank import cues
from game.games.blankety_blank.tv import boards
from game.games.shared.tv import sentence
from game.games.shared.tv.card_scene import FLIP_MS, CardScene
from game.games.shared.views import CardFace
from game.tv.paint import art, easing
from game.tv.paint.canvas import Canvas
from game.tv.theme import Box

V = TypeVar("V")

_READINGS = (cues.BlankRead, cues.SuperMatchRead, cues.HeadToHeadRead)


class BoardScene(CardScene[V]):
    """A card scene that has each player's board of counters under their name."""

    def notice(self, cue: Cue) -> None:
        super().notice(cue)
        if isinstance(cue, _READINGS):
            self.sound("card")

    def ring_up(self, sound: str, counters: int) -> None:
        """Play a sound as each counter lands."""
        for number in range(counters):
            self.sound_at(boards.FLIGHT_MS + number * boards.STAGGER_MS, sound)

    def flights(self, counter: str, won: list[tuple[int, boards.Point]]) -> list[boards.Flight]:
        """`won` has each counter's seat, and the point that it flies from."""
        if self.tv.preferences.reduced_motion:
            return []
        return [
            boards.Flight(seat, counter, source, self.age - number * boards.STAGGER_MS)
            for number, (seat, source) in enumerate(won)
        ]

    def draw_card(self, canvas: Canvas, inside: Box, face: CardFace) -> None:
        turned = self.progress(FLIP_MS) if isinstance(self.cue, _READINGS) else 1
        sentence.card(canvas, inside, face, easing.out(turned))

    def draw_call(self, canvas: Canvas, inside: Box, settled: bool = False) -> None:
        """The game's name bursts in where the card was."""
        drop = 0 if settled else 1 - easing.overshoot(self.progress(420))
        logo = art.sized("logo-blankety-blank", min(800, 2 * inside.h + 80))
        canvas.centre(logo, inside.centre[0], inside.centre[1] - 260 * drop)
