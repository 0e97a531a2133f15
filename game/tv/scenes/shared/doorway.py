"""Someone arrives, takes a rest, comes back or says good night."""

from game.engine.cues import Change, Cue, RestOffered, SeatChanged
from game.tv import theme
from game.tv.paint import art, easing
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.scenes.game_scene import GameScene
from game.tv.theme import Box
from game.tv.widgets.cast import HERO, Mood

_MOODS = {
    Change.JOINED: Mood.CHEER,
    Change.CAME_BACK: Mood.CHEER,
    Change.SAT_OUT: Mood.DOZE,
    Change.LEFT: Mood.WAVE,
}
_FLOOR = 560
_NAMING = Box(1244, 290, 580, 170)
_COUNTDOWN = Box(1364, 400, 340, 60)


class DoorwayScene(GameScene[object]):
    """The character of whoever is coming or going, alone in the spotlight."""

    set_name = "board"

    def notice(self, cue: Cue) -> None:
        if isinstance(cue, SeatChanged):
            self.sound("join" if _MOODS[cue.change] is Mood.CHEER else "leave")
        if isinstance(cue, SeatChanged | RestOffered):
            self.sound_at(300, f"seat-{cue.seat}")
            self.rumble(cue.seat, 250)

    def draw(self, canvas: Canvas) -> None:
        cue = self.cue
        assert isinstance(cue, SeatChanged | RestOffered)
        mood = _MOODS[cue.change] if isinstance(cue, SeatChanged) else Mood.DOZE
        colour = theme.SEAT_COLOURS[cue.seat]
        beam = art.picture("spotlight")
        canvas.put(beam, 960 - beam.width // 2, _FLOOR + 40 - beam.height)
        canvas.text(self.on_air.headline, Box(200, 60, 1520, 120), 80, colour, Face.SCRIPT)
        to_come = 1 - easing.out(self.progress(500)) if mood is Mood.CHEER else 0
        self.draw_character(canvas, cue.seat, 960 + int(1100 * to_come), _FLOOR, mood, HERO)
        if self.desks.picks_a_name(cue.seat):
            canvas.panel(_NAMING, edge=colour, radius=28)
            words = "Press ◀ or ▶ on your controller to pick a name."
            canvas.paragraph(words, _NAMING.inset(24, 10), 40)
        self.draw_progress(canvas)
        self.draw_countdown(canvas, _COUNTDOWN)
        self.draw_presenter(canvas, 280, 700, Box(420, 580, 1404, 116))
        self.desks.draw_with_scores(canvas)
