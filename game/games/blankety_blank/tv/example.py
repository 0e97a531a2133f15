"""Each stage, acted out in a few seconds by the first two characters at the table."""

from game.engine.cues import Cue
from game.engine.on_air import OnAir
from game.games.blankety_blank.cues import Example, Lesson
from game.games.blankety_blank.tv import boards, three_answers
from game.games.blankety_blank.tv.gold_rows import answer_row, row
from game.games.shared.tv import sentence
from game.games.shared.tv.card_scene import PRESENTER, PRESENTER_SIZE
from game.games.shared.views import CardFace
from game.tv import theme
from game.tv.equipment import Tv
from game.tv.paint import art, easing
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.scenes.controls import Controls
from game.tv.scenes.game_scene import GameScene
from game.tv.theme import Box
from game.tv.widgets import marquee, presenter
from game.tv.widgets.cast import LARGE, Mood

_SENTENCE, _PHRASE = CardFace("The vicar arrived on a ___."), CardFace("Tea ___")
_ANSWERS = ("bag", "pot", "cosy")
_FRAME = Box(392, 56, 1136, 350)
_WORDS = Box(300, 800, 1320, 150)
_PAUSE_MS = 900  # before the example does its one thing
_STAGES = {  # the set and the logo, by the first lesson of each explanation
    Lesson.FILL: ("board", "blankety-blank"),
    Lesson.HIDDEN_ANSWERS: ("super-match", "super-match"),
    Lesson.SECRET_PICK: ("head-to-head", "head-to-head"),
}


class ExampleScene(GameScene[object]):
    """Acts out one lesson with a made-up card, while the presenter explains it."""

    def __init__(self, tv: Tv, gate: Controls, on_air: OnAir[object]) -> None:
        super().__init__(tv, gate, on_air)
        self.set_name, self._logo = _STAGES.get(self._lesson, _STAGES[Lesson.FILL])

    @property
    def _lesson(self) -> Lesson:
        assert isinstance(self.cue, Example)
        return self.cue.lesson

    def notice(self, cue: Cue) -> None:
        if isinstance(cue, Example):
            wins = cue.lesson in (Lesson.MATCH, Lesson.GOLD, Lesson.SAME_PICK)
            self.sound_at(_PAUSE_MS, "match" if wins else "reveal")

    def draw(self, canvas: Canvas) -> None:
        self.corner_logo(canvas, self._logo)
        self.draw_progress(canvas)
        canvas.paragraph("For example", Box(1544, 80, 280, 60), 34, theme.LILAC)
        if self._lesson in (Lesson.FILL, Lesson.MATCH):
            self._draw_blank(canvas)
        elif self._lesson in (Lesson.HIDDEN_ANSWERS, Lesson.GOLD):
            self._draw_super_match(canvas)
        else:
            self._draw_head_to_head(canvas)
        mouth = self.presenter.mouth
        now = self.tv.seconds
        still = not self.tv.sparkle
        presenter.presenter(canvas, PRESENTER[0], _WORDS.bottom, mouth, now, PRESENTER_SIZE, still)
        presenter.bubble(canvas, _WORDS.moved(50, 0), self.on_air.headline)

    @property
    def _seats(self) -> list[int]:
        return [player.seat for player in self.on_air.players][:2]

    def _draw_phrase(
        self, canvas: Canvas, frame: Box, card: CardFace, answer: str, falls: bool
    ) -> None:
        inside = marquee.marquee(canvas, frame, self.bulb_time)
        if not answer or (falls and self.age < _PAUSE_MS):
            sentence.card(canvas, inside, card)
        else:
            landed = self.progress(sentence.DROP_MS, _PAUSE_MS) if falls else 1
            colour = theme.SEAT_COLOURS[self._seats[0]]
            sentence.filled(canvas, inside, card, answer, colour, landed)

    def _draw_blank(self, canvas: Canvas) -> None:
        matching = self._lesson is Lesson.MATCH
        self._draw_phrase(canvas, _FRAME, _SENTENCE, "donkey", falls=not matching)
        matched = matching and self.age >= _PAUSE_MS
        for seat, x in zip(self._seats, (720, 1200), strict=True):
            first = seat == self._seats[0]
            told = matched or (first and (matching or self.age >= _PAUSE_MS))
            if matched:
                mood, fill = Mood.CHEER, theme.MINT
            elif told:
                mood, fill = Mood.LOCKED, theme.GILT
            else:
                mood, fill = Mood.THINKING, theme.PAPER
            self.draw_character(canvas, seat, x, 770, mood, LARGE)
            box = theme.around(x, 474, 300, 76)
            canvas.panel(box, fill, None)
            canvas.text("donkey" if told else "?", box, 48, theme.INK)
            if matched:
                fall = 200 * (1 - easing.overshoot(self.progress(420, _PAUSE_MS)))
                canvas.centre(art.sized(boards.RED, 80), x + (-220 if first else 220), 700 - fall)
        if matched:
            canvas.text("=", theme.around(960, 474, 100, 100), 96, theme.GREEN, Face.BLOCK)

    def _draw_super_match(self, canvas: Canvas) -> None:
        guessing = self._lesson is Lesson.GOLD
        self._draw_phrase(canvas, marquee.PHRASE, _PHRASE, "pot" if guessing else "", falls=False)
        turned = guessing and self.age >= _PAUSE_MS
        for gold in (1, 2, 3):
            with canvas.flipping(row(gold), self.progress(300, _PAUSE_MS) if turned else 1):
                answer_row(
                    canvas, gold, _ANSWERS[3 - gold] if turned else None, turned and gold == 2
                )
        mood = Mood.CHEER if turned else Mood.THINKING
        self.draw_character(canvas, self._seats[0], 1684, 620, mood, LARGE)

    def _draw_head_to_head(self, canvas: Canvas) -> None:
        lesson = self._lesson
        seat = self._seats[0]
        self._draw_phrase(canvas, marquee.PHRASE, _PHRASE, "", falls=False)
        won = lesson is Lesson.SAME_PICK
        # Their choice wanders, and comes to rest on the secret pick.
        wandering = self.age // _PAUSE_MS % 2
        theirs = {Lesson.THEIR_PICK: wandering, Lesson.SAME_PICK: 2}.get(lesson)
        for option, words in enumerate(_ANSWERS):
            three_answers.tile(canvas, option, words, option == theirs, won and option == 2)
        if theirs is not None:
            three_answers.marker(canvas, theirs, "Against you", theme.PAPER, None)
        if lesson is not Lesson.SECRET_PICK or self.age >= _PAUSE_MS:
            three_answers.marker(canvas, 2, "Your secret", (theme.SEAT_COLOURS[seat],) * 2, 0)
        self.draw_character(canvas, seat, 1684, 620, Mood.CHEER if won else Mood.LOCKED, LARGE)
