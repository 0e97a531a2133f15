"""What every scene with a card to answer has: the frame, the clock, the answers and laughs."""

from collections import deque
from collections.abc import Sequence
from typing import TypeVar

from game.engine.clock import Clock
from game.engine.cues import Cue
from game.engine.devices import ARROWS, KEYBOARD, Action, Device
from game.engine.offers import Field, Offer, Tone
from game.engine.on_air import OnAir
from game.engine.players import listed
from game.games.shared import cues
from game.games.shared.laughing import LAUGH_BUTTONS, is_a_laugh
from game.games.shared.rules.cards import Step
from game.games.shared.tv import tiles
from game.games.shared.tv.remote import Remote
from game.games.shared.views import AnsweringView, ShownAnswer
from game.tv import theme
from game.tv.equipment import Tv
from game.tv.input.presses import Press
from game.tv.paint import easing, emoji, glyphs, shapes
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.prompt import MOST_PROMPTS, Hint
from game.tv.scenes.controls import Controls
from game.tv.scenes.game_scene import GameScene
from game.tv.scenes.until_changed import drawn_until_changed, until_changed
from game.tv.theme import Box
from game.tv.widgets import marquee
from game.tv.widgets.cast import Mood
from game.tv.widgets.desks import Tag
from game.tv.widgets.timer import timer

V = TypeVar("V")

TALL = Box(392, 56, 1136, 490)  # a frame with room for an answer
SHORT = Box(392, 56, 1136, 364)  # a frame that leaves room for the answers to pick from
ASIDE = Box(1544, 56, 280, 250)  # to the right of the frame
PRESENTER = (232, 502)
PRESENTER_SIZE = 224
FLIP_MS = 380

_NOTE = Box(392, 514, 1136, 146)
_TILES_APPEAR_MS = 280
_LAUGH_FLIES_MS = 900
_MOST_LAUGHS_IN_THE_AIR = 12
_LAUGHING_FACE = "😂"


class CardScene(GameScene[V]):
    """The base of every scene in which a card is answered or its answers are shown."""

    logo: str

    def __init__(self, tv: Tv, gate: Controls, on_air: OnAir[V]) -> None:
        super().__init__(tv, gate, on_air)
        self._option_being_read: int | None = None
        self._remote = Remote()
        # Whose answer each recent laugh was for, and when it came.
        self._laughs: deque[tuple[int, int]] = deque(maxlen=_MOST_LAUGHS_IN_THE_AIR)

    @property
    @until_changed
    def device(self) -> Device:
        """The footer stays with an awaited keyboard, or a remote's OK would give its row away."""
        awaited = any(self.table[seat].device == KEYBOARD for seat in self.awaited)
        return KEYBOARD if awaited else super().device

    @property
    def _keyboard_picks(self) -> list[Offer]:
        """The numbered offers that a remote's arrows stand in for."""
        offers = self.gate.offers(KEYBOARD)
        return [each for each in offers if each.reach.choice is not None and not each.reach.buttons]

    def press(self, press: Press) -> None:
        picking = any(offer.live for offer in self._keyboard_picks)
        super().press(self._remote.read(press, self.tv.now) if picking else press)

    def hints(self) -> list[Hint]:
        hints = super().hints()
        if self.device == KEYBOARD and len(picks := self._keyboard_picks) > len(ARROWS):
            label = "then an arrow for 5 to 8, on a remote"
            hints.insert(1, Hint((Action.SOUTH,), label, "OK", picks[0].live))
        if len(hints) > MOST_PROMPTS:  # Undo is in Pause as well
            hints = [hint for hint in hints if hint.actions != (Action.UNDO,)]
        return hints

    def notice(self, cue: Cue) -> None:
        match cue:
            case cues.LockedIn(seat):
                self.sound("lock")
                self.rumble(seat)
            case cues.PassedTo(seat):
                self.sound(f"seat-{seat}")
            case cues.OptionRead(option):
                self._option_being_read = option
            case cues.TimeUp():
                self.sound("time-up")
            case cues.Overruled(match):
                self.sound("match" if match else "miss")
            case cues.LaughGiven(seat):
                self.sound("laugh")
                self._laughs.append((seat, self.tv.now))
            case _ if cue is self.cue:
                self._option_being_read = None

    def everyone(self, mood: Mood) -> dict[int, Mood]:
        return {player.seat: mood for player in self.on_air.players}

    def draw_frame(self, canvas: Canvas, frame: Box) -> Box:
        """The top of the screen, and the presenter. Returns the space for the card."""
        self._draw_corner(canvas)
        inside = marquee.marquee(canvas, frame, self.bulb_time)
        words = Box(350, frame.bottom + 8, 1190, 76)
        x, highest = PRESENTER
        self.draw_presenter(canvas, x, max(highest, words.bottom - 8), words, PRESENTER_SIZE)
        if not self.presenter.caption:
            canvas.text(self.on_air.headline, Box(372, words.y, 1176, words.h), 40)
        return inside

    @drawn_until_changed
    def _draw_corner(self, canvas: Canvas) -> None:
        self.corner_logo(canvas, self.logo)
        self.draw_progress(canvas)

    def draw_clock(self, canvas: Canvas, seconds_before_it_starts: int | None = None) -> None:
        x, y = ASIDE.centre
        if self.on_air.clock_running:
            timer(canvas, x, y, self.on_air.clock, self.tv.sparkle)
        elif seconds_before_it_starts:
            timer(canvas, x, y, Clock.of(seconds_before_it_starts), False)

    def draw_billing(self, canvas: Canvas, role: str, seat: int, y: int) -> None:
        canvas.text(role, Box(ASIDE.x, y, ASIDE.w, 40), 30)
        colour = theme.SEAT_COLOURS[seat]
        canvas.text(self.name(seat), Box(ASIDE.x, y + 40, ASIDE.w, 76), 56, colour, Face.SCRIPT)

    def draw_buttons(self, canvas: Canvas, boxes: Sequence[Box]) -> None:
        """What the host is being asked, large enough to be seen without the footer."""
        offers = (
            offer
            for offer in self.gate.game_offers
            if offer.reach.buttons and offer.look.tone not in (Tone.QUIET, Tone.CHOICE)
        )
        for offer, box in zip(offers, boxes, strict=False):
            canvas.panel(box, edge=theme.GOLD if offer.live else theme.FAINT, radius=28)
            pictures = self.buttons_of(offer, [self.device])
            lead = 16 + tiles.draw_buttons(canvas, pictures, box.x + 14, box.centre[1])
            ink = theme.CREAM if offer.live else theme.EDGE
            canvas.paragraph(offer.label, box.part(lead, 0, box.w - lead - 12), 34, ink)

    # Answering. Nothing here may depend on what anyone has chosen.

    def answering_moods(self, view: AnsweringView) -> dict[int, Mood]:
        mood = Mood.IDLE if view.step is Step.READING else Mood.THINKING
        return self.everyone(mood) | dict.fromkeys(view.locked, Mood.LOCKED)

    @until_changed
    def answering_tags(self, view: AnsweringView) -> dict[int, Tag]:
        if tiles.all_pictured(view.options):
            return {}  # the pictures take their room, and the faces say who has locked in
        sharing = [seat for seat in self.awaited if self._shares(seat)]
        locked = dict.fromkeys(view.locked, Tag("✓ Locked"))
        return locked | dict.fromkeys(sharing, Tag("Your go!", theme.GILT))

    def draw_ways_to_answer(self, canvas: Canvas, view: AnsweringView) -> None:
        typists = [seat for seat in self.awaited if self.table[seat].device == KEYBOARD]
        if view.options:
            self._draw_options(canvas, view.options)
        elif typists:
            self._draw_typing(canvas, typists[0])
        else:
            canvas.panel(_NOTE)
            canvas.paragraph(self._who_does_what(view), _NOTE.inset(40, 8), 48)

    def _shares(self, seat: int) -> bool:
        return len(self.table.on(self.table[seat].device or KEYBOARD)) > 1

    @until_changed
    def kinds_of_device(self) -> tuple[bool, ...]:
        """Which buttons to draw: False if a controller is in use, and True if the keyboard is."""
        kinds = {seat.device == KEYBOARD for seat in self.present if not seat.on_phone}
        return tuple(sorted(kinds))

    def _draw_options(self, canvas: Canvas, options: Sequence[str]) -> None:
        shown = 1 + int((len(options) - 1) * self.progress(_TILES_APPEAR_MS))
        self._draw_tiles(canvas, options, shown, self._option_being_read)

    @drawn_until_changed
    def _draw_tiles(
        self, canvas: Canvas, options: Sequence[str], shown: int, lit: int | None
    ) -> None:
        live = any(each.live for each in self.gate.game_offers if each.reach.choice is not None)
        on_show = tiles.Tiles(tuple(options), self.kinds_of_device(), shown, lit, live)
        tiles.draw_tiles(canvas, on_show)

    def _draw_typing(self, canvas: Canvas, seat: int) -> None:
        canvas.panel(_NOTE)
        fields = [offer.do for offer in self.gate.offers(KEYBOARD) if isinstance(offer.do, Field)]
        words = f"{self.name(seat)}, type your answer. It stays hidden."
        if not fields:  # keys do not count yet
            words = f"Over to {self.name(seat)}…"
        canvas.text(words, _NOTE.part(0, 12, h=56).inset(30), 40)
        # Always six dots: one for each letter would give the answer's length away.
        begun = any(field.text for field in fields)
        dot = shapes.disc(36, theme.GOLD) if begun else shapes.disc(36, theme.EDGE, 3)
        for place in range(6):
            canvas.centre(dot, _NOTE.centre[0] + 56 * place - 140, _NOTE.y + 102)

    def _who_does_what(self, view: AnsweringView) -> str:
        present = self.present
        writers = [seat.name for seat in present if seat.seat in view.on_paper]
        if len(writers) == len(present):
            return "Write your answer down, and keep it hidden."
        instructions = []
        if any(seat.on_phone for seat in present):
            instructions.append("Type on your phone.")
        if writers:
            instructions.append(f"{listed(writers)}: write it down.")
        return "\n".join(instructions) or "No peeking!"

    # Laughs

    def draw_laughs(self, canvas: Canvas, answer: ShownAnswer, x: int, y: int) -> None:
        """An answer's count of laughs, centred there. Each new one sends a face flying up."""
        ages = [self.tv.now - at for seat, at in self._laughs if seat in answer.seats]
        flights = [age / _LAUGH_FLIES_MS for age in ages if age < _LAUGH_FLIES_MS]
        if not self.tv.sparkle:
            flights = []
        for number, flown in enumerate(reversed(flights)):
            drift = (-70, 60, -20, 100)[(len(ages) - number) % 4]
            face = emoji.picture(_LAUGHING_FACE, 64)
            canvas.centre(face, x + drift * flown, y - 220 * easing.out(flown))
        if answer.laughs:
            jump = easing.hop(min(1.0, 3 * flights[-1])) if flights else 0
            badge = theme.around(x, y - int(16 * jump), 116, 50)
            canvas.panel(badge, edge=theme.GOLD, radius=25)
            canvas.text(f"{_LAUGHING_FACE} {answer.laughs}", badge.inset(10), 34)

    @drawn_until_changed
    def draw_laugh_prompt(self, canvas: Canvas, box: Box) -> None:
        """How to laugh, for as long as anyone can."""
        laughs = [offer for offer in self.gate.game_offers if is_a_laugh(offer)]
        if not laughs:
            return
        pictures = []
        if any(offer.reach.buttons for offer in laughs):
            pictures = [
                glyphs.key("Enter") if keyboard else glyphs.pad(LAUGH_BUTTONS, 56)
                for keyboard in self.kinds_of_device()[:1]
            ]
        canvas.panel(box, edge=theme.GOLD, radius=28)
        lead = 16 + tiles.draw_buttons(canvas, pictures, box.x + 16, box.centre[1])
        canvas.text(f"Laugh {_LAUGHING_FACE}", box.part(lead, 0, box.w - lead - 16), 40)
