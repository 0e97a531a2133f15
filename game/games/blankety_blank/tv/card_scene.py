"""What Blankety Blank's three stages share: the card, the clock and the presenter."""

from collections.abc import Sequence
from typing import TypeVar

from game.engine.clock import Clock
from game.engine.cues import Cue
from game.engine.offers import Tone
from game.games.blankety_blank import cues
from game.games.blankety_blank.rules.settings import ANSWER_SECONDS
from game.games.blankety_blank.rules.state import Step
from game.games.blankety_blank.rules.views import BlankView, HeadToHeadView, SuperMatchView
from game.games.blankety_blank.tv import boards, tiles
from game.tv import theme
from game.tv.paint import art, easing
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.scenes.game_scene import GameScene
from game.tv.theme import Box
from game.tv.widgets import marquee
from game.tv.widgets.cast import Mood
from game.tv.widgets.timer import timer

V = TypeVar("V", BlankView, SuperMatchView, HeadToHeadView)

PRESENTER = (232, 502)
PRESENTER_SIZE = 224
ASIDE = Box(1544, 56, 280, 250)  # to the right of the card

_FLIP = 380  # ms
_READINGS = (cues.BlankRead, cues.SuperMatchRead, cues.HeadToHeadRead)


def under(frame: Box) -> Box:
    """Where the presenter's words go."""
    return Box(350, frame.bottom + 8, 1190, 76)


class CardScene(GameScene[V]):
    logo: str

    def notice(self, cue: Cue) -> None:
        match cue:
            case cues.LockedIn(seat):
                self.sound("lock")
                self.rumble(seat)
            case cues.PassedTo(seat):
                self.sound(f"seat-{seat}")
            case cues.TimeUp():
                self.sound("time-up")
            case cues.Overruled(match):
                self.sound("match" if match else "miss")
            case cues.Highlighted():
                self.sound("move")
            case _ if isinstance(cue, _READINGS):
                self.sound("card")

    def ring_up(self, sound: str, counters: int) -> None:
        for number in range(counters):
            self.sound_at(boards.FLIGHT + number * boards.STAGGER, sound)

    def flights(self, counter: str, won: list[tuple[int, boards.Point]]) -> list[boards.Flight]:
        if self.tv.preferences.reduced_motion:
            return []
        return [
            boards.Flight(seat, counter, source, self.age - number * boards.STAGGER)
            for number, (seat, source) in enumerate(won)
        ]

    def everyone(self, mood: Mood) -> dict[int, Mood]:
        return {player.seat: mood for player in self.view.players}

    def draw_frame(self, canvas: Canvas, frame: Box) -> Box:
        """The top of the screen, and the presenter. Returns the space for the card."""
        self.corner_logo(canvas, self.logo)
        self.draw_progress(canvas)
        inside = marquee.marquee(canvas, frame, self.bulb_time)
        words = under(frame)
        x, highest = PRESENTER
        self.draw_presenter(canvas, x, max(highest, words.bottom - 8), words, PRESENTER_SIZE)
        if not self.presenter.caption:
            canvas.text(self.on_air.headline, Box(372, words.y, 1176, words.h), 40)
        return inside

    def draw_card(self, canvas: Canvas, inside: Box) -> None:
        turned = self.progress(_FLIP) if isinstance(self.cue, _READINGS) else 1
        marquee.card(canvas, inside, self.view.text, self.view.side, easing.out(turned))

    def draw_call(self, canvas: Canvas, inside: Box, settled: bool = False) -> None:
        """The game's name bursts in where the card was."""
        drop = 0 if settled else 1 - easing.overshoot(self.progress(420))
        logo = art.sized("logo-blankety-blank", min(800, 2 * inside.h + 80))
        canvas.centre(logo, inside.centre[0], inside.centre[1] - 260 * drop)

    def draw_clock(self, canvas: Canvas) -> None:
        x, y = ASIDE.centre
        if self.view.step is Step.READING:
            timer(canvas, x, y, Clock.of(self.tv.preferences.seconds(ANSWER_SECONDS)), False)
        elif self.view.step is Step.ANSWERING:
            timer(canvas, x, y, self.on_air.clock, self.tv.sparkle)

    def draw_buttons(self, canvas: Canvas, boxes: Sequence[Box]) -> None:
        """What the table is being asked, large enough to be seen without the footer."""
        offers = (
            offer
            for offer in self.gate.game_offers
            if offer.reach.buttons and offer.look.tone is not Tone.QUIET
        )
        for offer, box in zip(offers, boxes, strict=False):
            canvas.panel(box, edge=theme.GOLD if offer.live else theme.FAINT, radius=28)
            pictures = self.buttons_of(offer, [self.device])
            lead = 16 + tiles.buttons(canvas, pictures, box.x + 14, box.centre[1])
            ink = theme.CREAM if offer.live else theme.EDGE
            canvas.paragraph(offer.label, box.part(lead, 0, box.w - lead - 12), 34, ink)

    def draw_billing(self, canvas: Canvas, role: str, seat: int, y: int) -> None:
        canvas.text(role, Box(ASIDE.x, y, ASIDE.w, 40), 30)
        colour = theme.SEAT_COLOURS[seat]
        canvas.text(self.name(seat), Box(ASIDE.x, y + 40, ASIDE.w, 76), 56, colour, Face.SCRIPT)
