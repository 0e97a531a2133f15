"""The awards, the biggest laugh and the souvenir on the TV."""

from collections.abc import Mapping

from game.engine.counting import counted
from game.engine.cues import Cue
from game.engine.players import listed
from game.engine.souvenir import Print
from game.games.shared.ending import cues
from game.games.shared.tv import sentence
from game.tv import theme
from game.tv.paint import art, easing
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.scenes.game_scene import GameScene, GameScenes, drawn_by
from game.tv.scenes.menus.invitation import draw_code
from game.tv.scenes.scene import THEME, Tune
from game.tv.scenes.until_changed import drawn_until_changed
from game.tv.souvenir.painter import SIZE_ON_TV
from game.tv.theme import Box
from game.tv.widgets import presenter
from game.tv.widgets.cast import HERO, LARGE, PODIUM, Mood
from game.tv.widgets.marquee import marquee

_SIGN = Box(460, 56, 1000, 220)
_WINNERS_FEET = 650
_WINNERS_ROOM = 760  # across
_WINNERS_NAMES = Box(440, 656, 1040, 74)
_PRESENTERS_WORDS = Box(96, 290, 520, 150)
_ENVELOPE_MS = 600  # before an award's winners are seen

_LAUGH_TITLE = Box(96, 54, 1728, 96)
_LAUGH_CARD = Box(300, 156, 1320, 440)
_LAUGH_CREDIT = Box(400, 606, 1120, 70)
_ANSWER_DROPS_AT_MS = 1800

_PICTURE = Box(1090, 60, *SIZE_ON_TV)
_KEEP_TITLE = Box(96, 60, 940, 130)
_KEEP_NOTE = Box(116, 210, 900, 280)
_KEEP_CODE = _KEEP_NOTE.part(30, 0, 280)
_BESIDE_THE_CODE = _KEEP_NOTE.part(350, 0)
_KEEP_FOLDER = Box(116, 504, 900, 120)


class _Ceremony(GameScene[object]):
    """The base of the scenes before the winner, which have the scores on the desks."""

    set_name = "scoreboard"

    def draw_scored_desks(self, canvas: Canvas, moods: Mapping[int, Mood | None]) -> None:
        self._draw_final_scores(canvas, self.desks.draw(canvas, moods))

    @drawn_until_changed
    def _draw_final_scores(self, canvas: Canvas, spaces: Mapping[int, Box]) -> None:
        for seat, space in spaces.items():
            words = "Panellist"
            if held := self.on_air.score(seat):
                things, count = held[-1]
                words = counted(count, things.removesuffix("s"), things)
            canvas.text(words, space.inset(8), 26, theme.LILAC)


class AwardScene(_Ceremony):
    """An award's title in lights, and then its winners in the spotlight."""

    def notice(self, cue: Cue) -> None:
        if isinstance(cue, cues.AwardGiven):
            self.sound("card")
            self.sound_at(_ENVELOPE_MS, "gold")
            for seat in cue.award.seats:
                self.rumble(seat, 400)

    def draw(self, canvas: Canvas) -> None:
        assert isinstance(self.cue, cues.AwardGiven)
        award = self.cue.award
        beam = art.picture("spotlight")
        canvas.put(beam, 960 - beam.width // 2, _WINNERS_FEET + 40 - beam.height)
        inside = marquee(canvas, _SIGN, self.bulb_time).inset(24)
        canvas.text(award.title, inside.part(0, 0, h=104), 80, theme.GOLD, Face.SCRIPT)
        canvas.text(award.feat, inside.part(0, 98, h=50), 40)
        canvas.centre(art.sized("trophy", 190), 1600, 520)
        still = not self.tv.sparkle
        mouth = self.presenter.mouth
        presenter.presenter(canvas, 300, 700, mouth, self.tv.seconds, presenter.MEDIUM, still)
        if caption := self.presenter.caption:
            presenter.bubble(canvas, _PRESENTERS_WORDS, caption, None)
        moods: dict[int, Mood | None] = {each.seat: Mood.IDLE for each in self.on_air.players}
        if risen := self.progress(500, after=_ENVELOPE_MS):
            self._draw_winners(canvas, award.seats, risen)
            moods = {seat: None if seat in award.seats else Mood.WAVE for seat in moods}
        self.draw_scored_desks(canvas, moods)

    def _draw_winners(self, canvas: Canvas, seats: tuple[int, ...], risen: float) -> None:
        size = {1: HERO, 2: LARGE, 3: LARGE}.get(len(seats), PODIUM)
        pitch = min(size * 3 // 2, _WINNERS_ROOM // len(seats))
        feet = _WINNERS_FEET + int(60 * (1 - easing.overshoot(risen)))
        centres = theme.centres_in_a_row(theme.SCREEN.centre[0], len(seats), pitch)
        for seat, x in zip(seats, centres, strict=True):
            self.draw_character(canvas, seat, x, feet, Mood.CHEER, size)
        colour = theme.GOLD if len(seats) > 1 else theme.SEAT_COLOURS[seats[0]]
        canvas.paragraph(listed([*map(self.name, seats)]), _WINNERS_NAMES, 56, colour)


class BiggestLaughScene(_Ceremony):
    """The card that got the biggest laugh, with its answer dropped in."""

    def notice(self, cue: Cue) -> None:
        if isinstance(cue, cues.BiggestLaugh):
            self.sound("card")
            self.sound_at(_ANSWER_DROPS_AT_MS, "laugh")

    def draw(self, canvas: Canvas) -> None:
        assert isinstance(self.cue, cues.BiggestLaugh)
        face = self.cue.card
        answer = self.cue.answer
        canvas.text("The biggest laugh of the night", _LAUGH_TITLE, 80, theme.GOLD, Face.SCRIPT)
        inside = marquee(canvas, _LAUGH_CARD, self.bulb_time)
        colour = theme.SEAT_COLOURS[answer.seats[0]]
        landed = self.progress(sentence.DROP_MS, after=_ANSWER_DROPS_AT_MS)
        if landed and answer.text:
            sentence.filled(canvas, inside, face, answer.text, colour, landed)
        else:
            sentence.card(canvas, inside, face, self.progress(300))
        moods = {each.seat: Mood.LAUGH if landed else Mood.IDLE for each in self.on_air.players}
        if landed:
            names = listed([*map(self.name, answer.seats)])
            credit = f"{names}  ·  😂 {counted(answer.laughs, 'laugh', 'laughs')}"
            if not answer.text:
                credit = f"Read it out again, {names}!"
            canvas.paragraph(credit, _LAUGH_CREDIT, 48, colour)
            moods |= dict.fromkeys(answer.seats, Mood.CHEER)
        still = not self.tv.sparkle
        mouth = self.presenter.mouth
        presenter.presenter(canvas, 190, 680, mouth, self.tv.seconds, presenter.SMALL, still)
        self.draw_scored_desks(canvas, moods)


class SouvenirScene(GameScene[Print | None]):
    """The souvenir picture, beside where it has been saved and how to pass it on."""

    set_name = "scoreboard"

    def notice(self, cue: Cue) -> None:
        if isinstance(cue, cues.SouvenirShown):
            self.sound("clapper")

    def tune(self) -> Tune:
        return THEME

    def draw(self, canvas: Canvas) -> None:
        if picture := self.tv.painter.finish():
            box = _PICTURE.moved(int(900 * (1 - easing.out(self.progress(500)))), 0)
            canvas.panel(box.inset(-8, -6), theme.PAPER, None, 6)
            canvas.put(picture, box.x, box.y)
        canvas.text(self.on_air.headline, _KEEP_TITLE, 96, theme.GOLD, Face.SCRIPT)
        if (phones := self.gate.phones) and phones.on:
            draw_code(canvas, _KEEP_CODE, phones)
            words = "It is on every phone that is playing. Scan to get it on another."
            canvas.paragraph(words, _BESIDE_THE_CODE, 40, align="left")
        else:
            canvas.paragraph("One for the family’s group chat.", _KEEP_NOTE, 48)
        if (kept := self.view) and kept.trouble:
            words = f"It could not be saved on this computer: {kept.trouble}."
            canvas.paragraph(words, _KEEP_FOLDER, 34, theme.ALARM)
        elif kept:
            canvas.paragraph(f"Saved in\n{kept.folder}", _KEEP_FOLDER, 30, theme.LILAC)
        self.draw_presenter(canvas, 260, 960, Box(410, 720, 620, 200), 300)


SCENES: GameScenes = {
    cues.AwardGiven: AwardScene,
    cues.BiggestLaugh: BiggestLaughScene,
    **drawn_by(cues.SouvenirShown, SouvenirScene),
}
