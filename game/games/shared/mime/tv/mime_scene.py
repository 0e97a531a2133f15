"""What every scene of a mime shares: its sounds, its footer, and its actors and audience."""

from collections.abc import Mapping

from game.engine.cues import Cue
from game.engine.devices import KEYBOARD
from game.engine.offers import Offer, Tone
from game.engine.players import listed
from game.games.shared.mime import cues
from game.games.shared.mime.tv.theatre import TheatreScene, marks
from game.games.shared.mime.view import MimeView
from game.tv.paint.canvas import Canvas
from game.tv.prompt import Hint, Prompt, hints_for
from game.tv.widgets.cast import Mood

_BELLS = {60: 1, 30: 2, 10: 3}  # how many ring with that many seconds left
_BETWEEN_BELLS_MS = 1100
_SOUNDS: dict[type[Cue], str] = {
    cues.Go: "go",
    cues.Guessed: "correct",
    cues.Skipped: "skip",
    cues.HalfRight: "half",
    cues.LookingAway: "eyes-shut",
    cues.EyesOpen: "eyes-open",
    cues.CardLost: "leave",
}


class MimeScene(TheatreScene[MimeView]):
    """The base of a mime's scenes. It plays the sounds for calls that come within a beat."""

    clock_tune = "acting"

    def notice(self, cue: Cue) -> None:
        match cue:
            case cues.Named(seat):
                self.sound(f"seat-{seat}")
                self.rumble(seat)
            case cues.Ruled(upheld):
                self.sound("upheld" if upheld else "not-upheld")
            case _ if type(cue) in _SOUNDS:
                self.sound(_SOUNDS[type(cue)])

    def clock_says(self, second: int) -> None:
        """With no voice to call the time, bells do."""
        super().clock_says(second)
        if not self.presenter.voiced:
            for ring in range(_BELLS.get(second, 0)):
                self.sound_at(self.age + _BETWEEN_BELLS_MS * ring, "warning")

    def prompt(self) -> Prompt:
        """The footer names the actors whose devices have these buttons."""
        prompt = super().prompt()
        view = self.view
        names = dict(zip(view.actors, view.performers, strict=True))
        on_keys = prompt.device == KEYBOARD
        actors = [s for s in self.awaited if (self.table[s].device == KEYBOARD) == on_keys]
        if not actors:
            return prompt
        seat = actors[0] if len(actors) == 1 else None
        return prompt._replace(who=listed([names[each] for each in actors]), seat=seat)

    def hints(self) -> list[Hint]:
        """While the clock runs the footer has only the calls. The rest are on the stage."""
        if not self.on_air.clock_running:
            return super().hints()
        calls = [offer for offer in self.buttons if offer.look.tone is not Tone.QUIET]
        return hints_for(calls, self.device)

    @property
    def asides(self) -> list[Offer]:
        """The seldom wanted buttons, which a running clock keeps out of the footer."""
        return [offer for offer in self.buttons if offer.look.tone is Tone.QUIET]

    def draw_actors(self, canvas: Canvas, mood: Mood) -> None:
        view = self.view
        for x, seat, name in zip(
            marks(len(view.actors)), view.actors, view.performers, strict=True
        ):
            self.draw_actor(canvas, x, seat, name, mood)

    def draw_audience(self, canvas: Canvas, moods: Mapping[int, Mood | None]) -> None:
        """The desks or, while someone is to be picked, the faces."""
        if self.faces:
            self.draw_faces(canvas)
        else:
            self.draw_stalls(canvas, moods, self.view.won, self.view.tie_break)
