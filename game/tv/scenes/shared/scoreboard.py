"""The race between rounds, and the winner centre stage."""

from game.engine.counting import counted
from game.engine.cues import Cue, Scores
from game.tv import theme
from game.tv.paint import art, easing
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.scenes.game_scene import GameScene
from game.tv.scenes.scene import THEME, Tune
from game.tv.scenes.shared import race
from game.tv.theme import Box
from game.tv.widgets import presenter
from game.tv.widgets.cast import HERO, LARGE, PODIUM, SMALL, Mood
from game.tv.widgets.confetti import confetti
from game.tv.widgets.desks import Tag

_START_MS, _RUN_MS = 600, 1400
_BETWEEN_SCORE_SOUNDS_MS = 140
_FANFARE_MS = 4800
_FLOOR = 640


class ScoreboardScene(GameScene[object]):
    """The scores as a race or, once the game is won, the winners in the spotlight."""

    set_name = "scoreboard"
    _shown: Cue | None = None
    _shown_at_ms = 0  # one cue may last several beats

    def notice(self, cue: Cue) -> None:
        if not isinstance(cue, Scores) or cue is self._shown:
            return
        self._shown, self._shown_at_ms = cue, self.tv.now
        if cue.winners:
            self.sound("win")
            for seat in cue.winners:
                self.rumble(seat, 900)
        elif any(each.score != each.before for each in cue.standings):
            for at in range(_START_MS, _START_MS + _RUN_MS, _BETWEEN_SCORE_SOUNDS_MS):
                self.sound_at(at, "score")

    def follow_the_beat(self) -> None:
        super().follow_the_beat()
        if self.cue is self._shown:
            self.age = self.tv.now - self._shown_at_ms

    def tune(self) -> Tune | None:
        return THEME if self.on_air.final and self.age > _FANFARE_MS else None

    def draw(self, canvas: Canvas) -> None:
        scores = self.cue
        assert isinstance(scores, Scores)
        if scores.winners:
            self._draw_winners(canvas, scores)
        else:
            self._draw_race(canvas, scores)

    def _draw_race(self, canvas: Canvas, scores: Scores) -> None:
        canvas.text(scores.title, Box(330, 54, 1100, 90), 64, theme.GOLD, Face.SCRIPT, "left")
        canvas.text(scores.detail, Box(330, 136, 1494, 46), 30, theme.LILAC, align="left")
        self.draw_progress(canvas, Box(1444, 54, 380, 84))
        self.draw_presenter(canvas, 200, 270, Box(300, 190, 1524, 84), presenter.SMALL)
        ranked = sorted(scores.standings, key=lambda each: -each.score)
        most = ranked[0].score
        run = self.progress(_RUN_MS, after=_START_MS)
        for runner, box in zip(ranked, race.lanes(len(ranked)), strict=True):
            x = race.lane(canvas, box, self.name(runner.seat), runner, most, run)
            if runner.seat in self.on_air.out:
                mood = Mood.DOZE
            elif race.leads(runner, most, run):
                mood = Mood.CHEER
            else:
                mood = Mood.LAUGH if runner.score > runner.before else Mood.IDLE
            size = PODIUM if box.h > PODIUM + 12 else SMALL
            self.draw_character(canvas, runner.seat, x, box.centre[1] + size // 2 + 2, mood, size)

    def _draw_winners(self, canvas: Canvas, scores: Scores) -> None:
        winners = scores.winners
        alone = len(scores.winners) == 1
        beam = art.picture("spotlight")
        canvas.put(beam, 960 - beam.width // 2, _FLOOR + 40 - beam.height)
        colour = theme.SEAT_COLOURS[winners[0]] if alone else theme.GOLD
        canvas.text(scores.title, Box(96, 54, 1728, 130), 96, colour, Face.SCRIPT)
        canvas.text(scores.detail, Box(96, 184, 1728, 56), 40)
        size = {1: HERO, 2: LARGE}.get(len(winners), PODIUM)
        pitch = min(size * 3 // 2, 640 // len(winners))
        rise = self.progress(600)
        drop = int(500 * (1 - easing.overshoot(rise)))
        centres = theme.centres_in_a_row(theme.SCREEN.centre[0], len(winners), pitch)
        for seat, x in zip(winners, centres, strict=True):
            self.draw_character(canvas, seat, x, _FLOOR - drop, Mood.CHEER, size)
        if self.tv.sparkle:
            confetti(canvas, self.age)
        canvas.centre(art.sized("trophy", 190), 1500, 500 - drop)
        self._draw_presenter(canvas)
        moods = {each.seat: Mood.LAUGH for each in scores.standings}
        tags = {each.seat: Tag(each.note) for each in scores.standings if each.note}
        spaces = self.desks.draw(canvas, moods | dict.fromkeys(winners, Mood.CHEER), tags)
        for each in scores.standings:
            ink = theme.GOLD if each.seat in winners else theme.CREAM
            score = counted(each.score, scores.unit.removesuffix("s"), scores.unit)
            canvas.text(score, spaces[each.seat].inset(8), 34, ink)
        for player in self.on_air.players:
            if player.seat not in moods:
                canvas.text("Panellist", spaces[player.seat].inset(8), 26, theme.LILAC)

    def _draw_presenter(self, canvas: Canvas) -> None:
        still = not self.tv.sparkle
        mouth = self.presenter.mouth
        presenter.presenter(canvas, 330, 672, mouth, self.tv.seconds, presenter.MEDIUM, still)
        if caption := self.presenter.caption:
            presenter.bubble(canvas, Box(96, 240, 620, 170), caption, None)
