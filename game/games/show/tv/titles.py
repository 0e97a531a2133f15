"""The show's titles: its opening, the star prize and each act, beside the running order."""

from collections.abc import Mapping

from pygame import Surface

from game.engine.cues import Cue
from game.games.show import cues
from game.games.show.rules.acts import Act, Spot, SuperMatch
from game.games.show.tv.act_scene import LOGOS, SETS
from game.games.show.views import RunningOrderView
from game.tv import theme
from game.tv.paint import art, easing
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.scenes.game_scene import GameScene
from game.tv.scenes.scene import THEME, Tune
from game.tv.scenes.until_changed import drawn_until_changed
from game.tv.theme import Box
from game.tv.widgets import marquee
from game.tv.widgets.cast import HERO, LARGE, Mood
from game.tv.widgets.confetti import confetti
from game.tv.widgets.desks import LIT_SIZE

_FRAME = Box(380, 56, 1040, 480)
_NAME_FRAME = Box(380, 56, 1040, 190)
_HOW_IT_SCORES = Box(330, 552, 1120, 60)
_PRESENTERS_WORDS = Box(330, 614, 1120, 110)
_ORDER = Box(1460, 56, 364, 56)  # its heading; the acts go under it
_ORDER_PITCH = 58
_MOST_ACTS_LISTED = 10
_STARS_FEET = 544
_COME_ON_DOWN_MS = 700
# What the Star will do during their card: at their lit desk, and large beside the card.
_MOODS_AT_THE_DESK = (Mood.IDLE, Mood.THINKING)
_MOODS_BY_THE_CARD = (*_MOODS_AT_THE_DESK, Mood.SURPRISED, Mood.LAUGH, Mood.CHEER)


class TitleScene(GameScene[RunningOrderView]):
    """A title in lights, or a Star coming down, beside the running order."""

    def follow_the_beat(self) -> None:
        super().follow_the_beat()
        self.set_name = SETS[type(self.view.left[0])]

    def notice(self, cue: Cue) -> None:
        match cue, self.view.left[0]:
            case cues.Opening(), _:
                self.sound("curtain")
            case cues.StarPrize(), _:
                self.sound("gold")
            case cues.ActBegins(), Spot(star):
                self.sound(f"seat-{star}")
                self.rumble(star, 500)
                self.tv.rehearsal.add([star], _MOODS_AT_THE_DESK, LIT_SIZE)
                self.tv.rehearsal.add([star], _MOODS_BY_THE_CARD, LARGE)
            case cues.ActBegins(), _:
                self.sound("call")

    def tune(self) -> Tune:
        return THEME

    def draw(self, canvas: Canvas) -> None:
        cue = self.cue
        act = self.view.left[0]
        moods: dict[int, Mood | None] = {each.seat: Mood.WAVE for each in self.on_air.players}
        if isinstance(cue, cues.ActBegins) and isinstance(act, Spot):
            moods = dict.fromkeys(moods, Mood.CHEER)
            self._draw_spotlight(canvas, act.star)
            # The Star sets off a frame later, since the first has enough to do.
            if come := easing.out(self.progress(_COME_ON_DOWN_MS)):
                moods[act.star] = None
                self._draw_star(canvas, act.star, come)
        else:
            self._draw_title(canvas, marquee.marquee(canvas, _FRAME, self.bulb_time))
        if isinstance(cue, cues.ActBegins):
            canvas.text(cue.how_it_scores, _HOW_IT_SCORES, 40)
        self._draw_running_order(canvas)
        self.draw_presenter(canvas, 206, 700, _PRESENTERS_WORDS)
        self._draw_points(canvas, self.desks.draw(canvas, moods))
        if isinstance(cue, cues.Opening) and self.tv.sparkle:
            confetti(canvas, self.age)

    @drawn_until_changed
    def _draw_points(self, canvas: Canvas, spaces: Mapping[int, Box]) -> None:
        for seat, space in spaces.items():
            if held := self.on_air.score(seat):
                canvas.text(str(held[-1].amount), space.inset(60), 34, face=Face.BLOCK)
            else:
                canvas.text("Panellist", space.inset(8), 26, theme.LILAC)

    def _draw_title(self, canvas: Canvas, inside: Box) -> None:
        cue = self.cue
        title = self.view.title
        if isinstance(cue, cues.StarPrize):
            heading = inside.part(0, 24, h=90)
            canvas.text("Tonight’s star prize", heading, 64, theme.GOLD, Face.SCRIPT)
            box = inside.part(0, 130, h=inside.h - 170).inset(50)
            words = cue.prize[:1].upper() + cue.prize[1:]
            marquee.card(canvas, box, words, None, self.progress(400, after=300))
            return
        room = inside.inset(70, 30)
        logo = "telly-night" if isinstance(cue, cues.Opening) else LOGOS[type(self.view.left[0])]
        if title and isinstance(cue, cues.Opening):
            room = room.part(0, 0, h=room.h - 130)
            lights = inside.part(0, inside.h - 160, h=140).inset(30)
            canvas.text(title, lights, 96, theme.GOLD, Face.SCRIPT, smallest=theme.CARD_TEXT)
        x, y = room.centre
        if canvas.shows(room.x):
            still_to_drop = 40 * (1 - easing.overshoot(self.progress(450)))
            canvas.centre(_fitted(logo, room), x, y - still_to_drop)

    def _draw_spotlight(self, canvas: Canvas, star: int) -> None:
        inside = marquee.marquee(canvas, _NAME_FRAME, self.bulb_time)
        canvas.text(
            self.on_air.headline, inside.inset(30), 96, theme.SEAT_COLOURS[star], Face.SCRIPT
        )
        x = _NAME_FRAME.centre[0]
        beam = art.sized("spotlight", 300, theme.CREAM)
        canvas.put(beam, x - beam.width // 2, _STARS_FEET + 24 - beam.height)

    def _draw_star(self, canvas: Canvas, star: int, come: float) -> None:
        """`come` runs from 0, at the Star's desk, to 1 in the spotlight."""
        desk = self.desks.places()[star]
        x = _NAME_FRAME.centre[0]
        at_x = round(desk.centre[0] + (x - desk.centre[0]) * come)
        at_y = round(desk.y + (_STARS_FEET - desk.y) * come)
        self.draw_character(canvas, star, at_x, at_y, Mood.WAVE, HERO)

    @drawn_until_changed
    def _draw_running_order(self, canvas: Canvas) -> None:
        view = self.view
        begun = isinstance(self.cue, cues.ActBegins)
        canvas.text("Running order", _ORDER, 40, theme.GOLD, Face.SCRIPT)
        left = view.left[:_MOST_ACTS_LISTED]
        done = view.done[max(0, len(view.done) + len(left) - _MOST_ACTS_LISTED) :]
        for place, act in enumerate((*done, *left)):
            ahead = place - len(done)
            box = _ORDER.moved(0, _ORDER_PITCH * (place + 1)).part(0, 0, h=_ORDER_PITCH - 6)
            now = begun and ahead == 0
            canvas.panel(
                box, theme.GILT if now else theme.PANEL, None if ahead < 0 else theme.EDGE, 26
            )
            note = ""
            if ahead < 0:
                note = "✓"
            elif now:
                note = "Now"
            elif begun and ahead == 1:
                note = "Next"
            self._draw_act(canvas, box, act, note, theme.INK if now else None)

    def _draw_act(
        self, canvas: Canvas, box: Box, act: Act, note: str, ink: theme.Colour | None
    ) -> None:
        words = "Super Match" if isinstance(act, SuperMatch) else "Grand Final"
        colour = theme.GOLD
        if isinstance(act, Spot):
            words = self.name(act.star)
            colour = theme.SEAT_COLOURS[act.star]
            canvas.centre(art.symbol(act.star, 30, ink or colour), box.x + 32, box.centre[1])
        wide = box.w - (140 if note else 76)
        canvas.text(words, box.part(58, 0, wide), 34, ink or colour, align="left")
        canvas.text(note, box.part(box.w - 84, 0, 68), 26, ink or theme.LILAC, align="right")


def _fitted(logo: str, room: Box) -> Surface:
    whole = art.picture(f"logo-{logo}")
    return art.sized(f"logo-{logo}", min(room.w, whole.width * room.h // whole.height))
