"""What DoubleTake's scenes share: the theatre, its sounds, and the desks in the stalls."""

from collections.abc import Collection, Iterable, Mapping
from typing import TypeVar

from pygame import Surface

from game.engine.cues import Cue
from game.engine.devices import ARROWS, KEYBOARD, Device
from game.engine.offers import Offer, Tone
from game.games.doubletake import cues
from game.games.doubletake.rules.state import GUESSES_TO_WIN
from game.games.doubletake.rules.views import ActingView, DoubleTakeView
from game.tv import theme
from game.tv.paint import art, glyphs, text
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.scenes.game_scene import GameScene
from game.tv.theme import Box
from game.tv.widgets import marquee
from game.tv.widgets.cast import Mood
from game.tv.widgets.desks import Tag

V = TypeVar("V", bound=DoubleTakeView)

MARKS = (550, 1340)  # where the two actors stand
MIDDLE = sum(MARKS) // 2
WINGS = Box(1544, 56, 280, 560)  # to the right of the stage
CATEGORY = theme.around(MIDDLE, 140, 1000, 164)
HEADLINE = theme.around(MIDDLE, 641, 1400, 58)

_FLOOR = 556
_ACTOR = 224
_BEAM = 330
_CLAPPER = 300
_CAPTION = Box(364, 228, 1166, 76)
_BELLS = {60: 1, 30: 2, 10: 3}
_BETWEEN_BELLS = 1100  # ms
_SOUNDS: dict[type[Cue], str] = {
    cues.Go: "go",
    cues.Guessed: "correct",
    cues.Skipped: "skip",
    cues.HalfRight: "half",
    cues.LookingAway: "eyes-shut",
    cues.EyesOpen: "eyes-open",
}


class StageScene(GameScene[V]):
    # Every one has the same set: a wipe to another would leave a secret card on show behind it.
    set_name = "acting"
    clock_tune = "acting"

    def notice(self, cue: Cue) -> None:
        match cue:
            case cues.Named(seat):
                self.sound(f"seat-{seat}")
                self.rumble(seat)
            case cues.Ruled(_, upheld):
                self.sound("upheld" if upheld else "not-upheld")
            case _ if type(cue) in _SOUNDS:
                self.sound(_SOUNDS[type(cue)])

    def clock_says(self, second: int) -> None:
        """With no voice to call the time, bells do."""
        super().clock_says(second)
        for ring in range(0 if self.presenter.voiced else _BELLS.get(second, 0)):
            self.sound_at(self.age + _BETWEEN_BELLS * ring, "warning")

    @property
    def device(self) -> Device:
        """While the host is on a phone, the buttons shown are those of an actor who has some."""
        usual, view = super().device, self.view
        actors = view.actors if usual.is_phone and isinstance(view, ActingView) else ()
        theirs = (self.table[seat].device for seat in actors if not self.table[seat].on_phone)
        return next((each for each in theirs if each and each in self.table.connected), usual)

    def offer(self, offer_id: str) -> Offer | None:
        return next((each for each in self.gate.game_offers if each.id == offer_id), None)

    def button(self, offer: Offer) -> Surface | None:
        """Its picture, for the device in the footer or else for any that has buttons."""
        if offer.reach.place or not offer.reach.buttons:
            return None
        pictures = self.buttons_of(offer, [self.device]) or self.buttons_of(offer)
        keyed = self.device == KEYBOARD and offer.reach.choice is not None
        if keyed and offer.live and offer.reach.buttons[0] in ARROWS:  # a remote has no numbers
            return glyphs.key(
                f"{(offer.reach.choice or 0) + 1} {glyphs.KEY_NAMES[offer.reach.buttons[0]]}"
            )
        return pictures[0] if pictures else None

    def name_tags(self, words: str) -> dict[int, Tag]:
        """Over each person who can be named just now, the press that names them."""
        offers = self.gate.game_offers if self.device.is_phone else self.offers
        tags: dict[int, Tag] = {}
        lit = self.lit
        for offer in offers:
            if offer.look.seat is None or (offer.look.seat in tags and tags[offer.look.seat].glyph):
                continue
            glyph = self.button(offer)
            if offer.reach.place and offer.reach.choice is not None and not self.device.is_phone:
                glyph = glyphs.key(str(offer.reach.choice + 1))
            fill = theme.GILT if offer is lit else theme.PANEL
            tags[offer.look.seat] = (
                Tag("✓ Got it", theme.MINT) if offer.look.chosen else Tag(words, fill, glyph)
            )
        return tags

    @property
    def pointed_at(self) -> list[int]:
        """The seat that the cursor is on, if it is on one."""
        return [] if not self.lit or self.lit.look.seat is None else [self.lit.look.seat]

    def draw_theatre(self, canvas: Canvas, sign: str, turned: float = 1) -> None:
        """It goes in front of the actors, whose spotlights would wash out the caption."""
        marquee.category(canvas, marquee.marquee(canvas, CATEGORY, self.bulb_time), sign, turned)
        self.draw_host(canvas)

    def draw_host(self, canvas: Canvas, caption: Box | None = None) -> None:
        """For a `caption` at the top of the screen, the presenter changes places with the logo."""
        logo = art.sized("logo-doubletake", 290)
        canvas.put(logo, 92, 380 if caption else 56)
        progress = Box(112, 528 if caption else 204, 250, 44)
        canvas.panel(progress, edge=None, radius=22)
        canvas.text(self.on_air.progress, progress.inset(14), 30, theme.LILAC)
        self.draw_presenter(canvas, 232, 296 if caption else 500, caption or _CAPTION, 240)

    def draw_headline(self, canvas: Canvas, colour: theme.Colour = theme.CREAM) -> None:
        canvas.text(self.on_air.headline, HEADLINE, 48, colour)

    def draw_actor(self, canvas: Canvas, x: int, seat: int | None, name: str, mood: Mood) -> None:
        """With no `seat`, the spotlight waits for someone."""
        beam = art.sized("spotlight", _BEAM, theme.CREAM)
        canvas.put(beam, x - _BEAM // 2, _FLOOR + 36 - beam.height)
        plate = theme.around(x, _FLOOR + 34, 300, 52)
        if seat is None:
            canvas.text("?", theme.around(x, _FLOOR - 90, 160, 140), 96, theme.GOLD, Face.BLOCK)
            canvas.panel(plate, radius=26)
            canvas.text(name, plate.inset(18), 34, theme.LILAC)
            return
        self.draw_character(canvas, seat, x, _FLOOR, mood, _ACTOR)
        colour = theme.SEAT_COLOURS[seat]
        canvas.panel(plate, (colour, colour), theme.INK, 26)
        canvas.text(name, plate.inset(18), 34, theme.INK)

    def draw_button(self, canvas: Canvas, box: Box, offer: Offer) -> None:
        usual = offer is self.lit or (offer.look.tone is Tone.GO and not offer.reach.place)
        fill = theme.GILT if usual else theme.MINT if offer.look.chosen else theme.PAPER
        works = offer.live or (bool(offer.reach.place) and offer is self.lit)
        canvas.panel(box, fill if works else theme.PANEL, None if works else theme.FAINT)
        label, glyph = "✓ " * offer.look.chosen + offer.label, self.button(offer)
        lead = glyph.width + 24 if glyph else 0
        wide = min(box.w - 32 - lead, text.width(label, 34) + 2)
        x = box.centre[0] - (lead + wide) // 2
        if glyph:
            backing = theme.around(x + glyph.width // 2, box.centre[1], glyph.width + 12, 52)
            canvas.panel(backing, edge=None, radius=14)
            canvas.centre(glyph, *backing.centre)
        ink = theme.INK if works else theme.LILAC
        canvas.text(label, Box(x + lead, box.y, wide, box.h), 34, ink)

    def draw_stalls(
        self,
        canvas: Canvas,
        moods: Mapping[int, Mood | None],
        tags: Mapping[int, Tag] | None = None,
        lit: Collection[int] = (),
    ) -> None:
        for seat, space in self.draw_desks(canvas, moods, tags, lit).items():
            if seat in self.view.sudden_death:
                race = f"{self.view.sudden_death[seat]} of {GUESSES_TO_WIN}"
                canvas.text(race, space.inset(8), 34, theme.GOLD, Face.BLOCK)
            else:
                self.draw_score(canvas, seat, space.inset(8))

    def draw_score(self, canvas: Canvas, seat: int, box: Box) -> None:
        """Its points, and what this round has added so far."""
        view, half = self.view, box.w // 2
        won = view.takes[seat] if isinstance(view, ActingView) else 0
        canvas.text(
            str(view.points[seat]), box.part(0, 0, half) if won else box, 34, face=Face.BLOCK
        )
        if won:
            ink = theme.GREEN if won > 0 else theme.ALARM
            canvas.text(f"{won:+}", box.part(half, 0), 34, ink, Face.BLOCK)


def all_in(seats: Iterable[int], mood: Mood | None) -> dict[int, Mood | None]:
    """Those with no mood are on the stage, and not at their desks."""
    return dict.fromkeys(seats, mood)


def clapperboard(canvas: Canvas, title: str, detail: str, raised: float) -> None:
    board = theme.around(MIDDLE, 446, _CLAPPER, 182)
    canvas.put(art.sized("clapper-board", _CLAPPER), board.x, board.y)
    arm = art.turned(art.sized("clapper-arm", _CLAPPER), 2 * round(2 * raised))
    canvas.put(arm, board.x - 3, board.y + 2 - arm.height)
    canvas.text(title, board.part(0, 54, h=62).inset(22), 48, face=Face.BLOCK)
    canvas.text(detail, board.part(0, 116, h=44).inset(22), 30, theme.GOLD)
