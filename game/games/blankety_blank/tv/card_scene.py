"""What Blankety Blank's three scenes share: the card, the clock and everyone's boards."""

from collections.abc import Collection, Hashable, Mapping
from typing import TypeVar

from game.engine.events import ClockStarted, Revealed
from game.games.blankety_blank.rules import events
from game.games.blankety_blank.rules.settings import ANSWER_SECONDS
from game.games.blankety_blank.rules.state import Step
from game.games.blankety_blank.rules.views import BlankView, HeadToHeadView, SuperMatchView
from game.party import either_game
from game.tv import theme
from game.tv.paint import art, easing
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.scenes.game_scene import GameScene
from game.tv.studio import Studio
from game.tv.theme import Box
from game.tv.widgets import marquee
from game.tv.widgets.boards import RED, Boards
from game.tv.widgets.timer import timer

V = TypeVar("V", BlankView, SuperMatchView, HeadToHeadView)

FLIP = 380  # ms
CLOCK = (1696, 180)


class CardScene(GameScene[V]):
    frame = marquee.PHRASE
    logo: str

    def __init__(self, studio: Studio) -> None:
        super().__init__(studio)
        self.boards = Boards(self.sound)
        self.beat: int | None = None  # how far the reveal has got, while one is running

    def moment(self) -> Hashable:
        return self.view.step, self.beat

    def notice(self, event: either_game.Event) -> None:
        match event:
            case ClockStarted():
                self.sound("select")
            case Revealed():
                self.beat = 0
                if self.show.clock.left == 0:
                    self.sound("time-up")
            case events.VerdictChanged(match):
                self.sound("match" if match else "miss")
            case events.BoardsCleared(red):
                self.sound("sweep")
                for seat, held in red:
                    self.boards.sweep(RED, seat, range(min(held, self.view.settings.red)))

    def catch_up(self, happened: list[either_game.Event]) -> None:
        if getattr(self.show.view, "step", None) is not Step.JUDGING:
            self.beat = None
        super().catch_up(happened)

    def skip(self) -> None:
        super().skip()
        self.boards.finish()

    def update(self, dt: int) -> None:
        super().update(dt)
        self.boards.update(dt)
        if self.party.preferences.reduced_motion:
            self.boards.finish()

    def draw_card(self, canvas: Canvas, calling: bool = False) -> None:
        """The top of the screen. With `calling`, the game's name bursts in over the card."""
        view = self.view
        self.corner_logo(canvas, self.logo)
        inside = marquee.marquee(canvas, self.frame, self.bulb_time)
        if calling:
            drop = 1 - easing.overshoot(self.progress(420, after=self.flourish))
            logo = art.sized("logo-blankety-blank", 2 * inside.h + 80)
            canvas.centre(logo, inside.centre[0], inside.centre[1] - 260 * drop)
        else:
            turned = self.progress(FLIP) if view.step is Step.READING and self.flourish else 1
            marquee.card(canvas, inside, view.text, view.side, easing.out(turned))
        if view.step is Step.READING:
            timer(canvas, *CLOCK, self.clock_ahead(ANSWER_SECONDS), False)
        elif view.step is Step.ANSWERING:
            timer(canvas, *CLOCK, self.show.clock, self.studio.sparkle)
        if view.last_round:
            canvas.text("Last round", Box(1564, 330, 260, 44), 30, theme.GOLD, Face.BLOCK)

    def draw_billing(self, canvas: Canvas, role: str, seat: int, y: int) -> None:
        canvas.text(role, Box(96, y, 284, 40), 30)
        colour = theme.SEAT_COLOURS[seat]
        canvas.text(self.name(seat), Box(96, y + 40, 284, 76), 56, colour, Face.SCRIPT)

    def draw_boards(
        self, canvas: Canvas, lit: Collection[int], tags: Mapping[int, tuple[str, theme.Fill]]
    ) -> None:
        self.boards.draw(canvas, self.view, self.table, lit, tags)
