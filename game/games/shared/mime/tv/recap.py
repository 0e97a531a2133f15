"""The card, shown at last: the missed phrases, then all six, and any that needs putting right."""

from game.engine.cues import Cue
from game.engine.offers import Tone
from game.games.shared.mime import cues
from game.games.shared.mime.rules.round import Outcome
from game.games.shared.mime.tv import halves
from game.games.shared.mime.tv.mime_scene import MimeScene
from game.games.shared.mime.tv.theatre import HEADLINE, MIDDLE, WINGS
from game.tv import theme
from game.tv.paint import easing
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.theme import Box
from game.tv.widgets.cast import Mood
from game.tv.widgets.confetti import confetti

_TOP = Box(400, 56, 1424, 76)
_ROWS = [Box(400, 140 + 72 * row, 1424, 66) for row in range(7)]
_WIDEST_PHRASE = 900
_ROW_SLIDES_MS = 240
_BETWEEN_ROWS_MS = 70
_BRISK_SPEED = 2  # a short beat has its halves meet this much sooner, to leave time for reading
_BRISK_BEAT_MS = 2000


class MissedScene(MimeScene):
    """One phrase that nobody got, as its two halves snap together."""

    @property
    def _speed(self) -> int:
        return _BRISK_SPEED if (self.on_air.lasts or 0) < _BRISK_BEAT_MS else 1

    def notice(self, cue: Cue) -> None:
        super().notice(cue)
        if cue is self.cue:
            self.sound_at(halves.MEET_MS // self._speed, "clapper")
            self.sound_at(halves.ANSWER_MS // self._speed, "miss")

    def draw(self, canvas: Canvas) -> None:
        view = self.view
        cue = self.cue
        assert isinstance(cue, cues.Missed)
        age = None if self.tv.preferences.reduced_motion else self.age * self._speed
        self.draw_theatre(canvas, self.on_air.headline)
        halves.snap(canvas, MIDDLE, 400, view.phrases[cue.line], _WIDEST_PHRASE, age)
        canvas.text(view.category, HEADLINE, 48)
        self._draw_those_before(canvas, cue.line)
        answered = age is None or age >= halves.ANSWER_MS
        moods = dict.fromkeys(view.audience, Mood.LAUGH if answered else Mood.THINKING)
        self.draw_audience(canvas, moods | dict.fromkeys(view.actors, Mood.SULK))

    def _draw_those_before(self, canvas: Canvas, current: int) -> None:
        """The missed phrases stay in the wings, for anyone who reads slowly."""
        view = self.view
        before = [n for n in range(current) if view.lines[n].outcome is not Outcome.GUESSED]
        for row, number in enumerate(before):
            box = WINGS.part(0, 112 * row, h=104)
            canvas.panel(box, edge=theme.FAINT, radius=14)
            canvas.paragraph(view.phrases[number].answer, box.inset(12, 4), 34, theme.GOLD)


class WhoseWasItScene(MimeScene):
    """A phrase that has nobody's name to it, above the faces to pick from."""

    def notice(self, cue: Cue) -> None:
        super().notice(cue)
        if cue is self.cue:
            self.sound_at(halves.MEET_MS, "clapper")
            self.sound_at(halves.ANSWER_MS, "reveal")

    def draw(self, canvas: Canvas) -> None:
        view = self.view
        cue = self.cue
        assert isinstance(cue, cues.WhoseWasIt)
        age = None if self.tv.preferences.reduced_motion else self.age
        self.draw_theatre(canvas, view.category)
        halves.snap(canvas, MIDDLE, 392, view.phrases[cue.line], _WIDEST_PHRASE, age)
        guessed = view.lines[cue.line].outcome is Outcome.GUESSED
        question = "Who got this one?" if guessed else "Who called the broken rule?"
        canvas.text(question, HEADLINE, 48, theme.GOLD)
        for offer in self.buttons:
            self.draw_button(canvas, WINGS.part(0, 540, h=64), offer)
        self.draw_faces(canvas)


class SummaryScene(MimeScene):
    """The whole card, with who scored for each phrase."""

    @property
    def _is_fresh(self) -> bool:
        """It is being shown for the first time, and is not held for changes."""
        return self.on_air.lasts is not None

    @property
    def _all_guessed(self) -> bool:
        return self.view.guessed == len(self.view.lines)

    def notice(self, cue: Cue) -> None:
        super().notice(cue)
        if cue is self.cue and self._is_fresh:
            self.sound("sweep" if self._all_guessed else "card")

    def draw(self, canvas: Canvas) -> None:
        view = self.view
        cue = self.cue
        assert isinstance(cue, cues.Summary)
        self.draw_host(canvas, _TOP)
        if not self.presenter.caption:
            canvas.text(self.on_air.headline, _TOP, 48, theme.GOLD)
        for number, credit in enumerate(cue.credits):
            if box := self._draw_row(canvas, number):
                self._draw_phrase(canvas, box, number, credit)
        if cue.wrong_calls and (box := self._draw_row(canvas, len(cue.credits))):
            canvas.text("Wrong calls", box.part(0, 0, 560), 40)
            canvas.text(cue.wrong_calls, box.part(584, 0, 820), 40, theme.ALARM, align="left")
        buttons = [offer for offer in self.buttons if offer.look.tone is not Tone.CHOICE]
        for column, offer in enumerate(buttons):
            self.draw_button(canvas, Box(1304 - 540 * column, 648, 520, 62), offer)
        self.draw_countdown(canvas, Box(400, 648, 344, 62))
        scorers = [seat for seat, won in view.won.items() if won > 0]
        moods = dict.fromkeys(view.actors, Mood.SULK) | dict.fromkeys(scorers, Mood.CHEER)
        self.draw_audience(canvas, moods)
        if self._is_fresh and self._all_guessed and self.tv.sparkle:
            confetti(canvas, self.age)

    def _draw_row(self, canvas: Canvas, row: int) -> Box | None:
        """Draw an empty row and return its place, unless it has yet to slide in."""
        arrived = self.progress(_ROW_SLIDES_MS, _BETWEEN_ROWS_MS * row) if self._is_fresh else 1
        if not arrived:
            return None
        box = _ROWS[row].moved(0, int(16 * (1 - easing.out(arrived))))
        lit = self.lit
        if lit and lit.look.tone is Tone.CHOICE and lit.reach.place == (row, 0):
            canvas.panel(box.inset(-6, -4), theme.GILT, None, 18)
        canvas.panel(box, edge=None, radius=14)
        return box

    def _draw_phrase(self, canvas: Canvas, box: Box, number: int, credit: str) -> None:
        phrase = self.view.phrases[number]
        guessed = self.view.lines[number].outcome is Outcome.GUESSED
        halves.side_by_side(canvas, box.part(0, 0, 560), phrase, 40)
        ink = theme.GOLD if guessed else theme.CREAM
        canvas.text(phrase.answer, box.part(584, 0, 470), 48, ink, align="left")
        canvas.paragraph(
            credit, box.part(1066, 0, 346), 30, theme.GREEN if guessed else theme.LILAC
        )


class AmendingScene(MimeScene):
    """One row of the recap, with the buttons and faces that change it."""

    def draw(self, canvas: Canvas) -> None:
        cue = self.cue
        assert isinstance(cue, cues.Amending)
        self.draw_host(canvas, _TOP)
        if cue.line is None:
            canvas.text("Wrong calls", Box(400, 200, 1424, 160), 96, theme.GOLD, Face.SCRIPT)
        else:
            halves.snap(
                canvas, MIDDLE + 160, 220, self.view.phrases[cue.line], _WIDEST_PHRASE, None
            )
        for column, offer in enumerate(self.buttons):
            self.draw_button(canvas, Box(540 + 390 * column, 490, 370, 72), offer)
        self.draw_headline(canvas, theme.GOLD)
        self.draw_faces(canvas)
