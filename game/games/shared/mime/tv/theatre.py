"""The theatre in which mimes are played: its stage, stalls, buttons and row of faces."""

from collections.abc import Mapping
from typing import TypeVar

from pygame import Surface

from game.engine.devices import ARROWS, KEYBOARD, Action
from game.engine.offers import Offer, Tone
from game.tv import theme
from game.tv.paint import art, glyphs, text
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.prompt import MOST_PROMPTS, Hint, hints_for
from game.tv.scenes.game_scene import GameScene
from game.tv.scenes.until_changed import drawn_until_changed, until_changed
from game.tv.theme import Box
from game.tv.widgets import marquee
from game.tv.widgets.cast import LARGE, Mood
from game.tv.widgets.desks import Tag

V = TypeVar("V")

_LEFT_MARK, _RIGHT_MARK = 550, 1340  # where two actors stand
MIDDLE = (_LEFT_MARK + _RIGHT_MARK) // 2
WINGS = Box(1544, 56, 280, 560)  # to the right of the stage
HEADLINE = theme.around(MIDDLE, 641, 1400, 58)

_SIGN = theme.around(MIDDLE, 140, 1000, 164)
_CAPTION = Box(364, 228, 1166, 76)
_FLOOR = 556
ACTOR_HEIGHT = 224
_BEAM_WIDTH = 330
_CLAPPER_WIDTH = 300
_GLYPH_SIZE, _FACE_GLYPH_SIZE = 44, 66
_FACES_TOP, _FACE_HEIGHT, _FACE_WIDTH = 680, 290, 330
_BETWEEN_FACES_MS = 45


def marks(actors: int) -> tuple[int, ...]:
    """Where that many actors stand. The middle of the stage is kept clear for the calls."""
    return (_LEFT_MARK, _RIGHT_MARK)[:actors]


class TheatreScene(GameScene[V]):
    """The base of every scene in the theatre. It can draw each part of it."""

    # Every one has the same set: a wipe to another would leave a secret card on show behind it.
    set_name = "acting"
    _faces_age = 0  # ms since the faces came up

    def update(self, dt: int) -> None:
        super().update(dt)
        self._faces_age = self._faces_age + dt if self.faces else 0

    def hints(self) -> list[Hint]:
        """The first few, with no label twice: a face's other buttons are drawn on the face."""
        by_label: dict[str, Hint] = {}
        for hint in super().hints():
            by_label.setdefault(hint.label, hint)
        return list(by_label.values())[:MOST_PROMPTS]

    @property
    @until_changed
    def buttons(self) -> list[Offer]:
        """The beat's own offers to the device in the footer, other than faces.

        If that device is a phone, which has no buttons to show, there are none.
        """
        if self.device.is_phone:
            return []
        around_the_game = {Action.PAUSE, Action.UNDO}
        return [
            offer
            for offer in self.offers
            if offer.look.seat is None
            and (offer.reach.buttons or offer.reach.place)
            and around_the_game.isdisjoint(offer.reach.buttons)
        ]

    @property
    @until_changed
    def faces(self) -> dict[int, Offer]:
        """The people who can be picked just now, each with an offer that picks them.

        It is the offer made to the device in the footer, if that device may pick anyone it likes.
        """
        everyone = {o.look.seat: o for o in self.gate.game_offers if o.look.seat is not None}
        to_this_device = {o.look.seat: o for o in self.offers if o.look.seat is not None}
        if len(to_this_device) < len(everyone):
            to_this_device = {}
        order = (player.seat for player in self.on_air.players if player.seat in everyone)
        return {seat: to_this_device.get(seat, everyone[seat]) for seat in order}

    def glyph_for(self, offer: Offer, size: int = _GLYPH_SIZE) -> Surface | None:
        """A picture of the offer's button, if the device in the footer has one for it."""
        device = self.device
        reach = offer.reach
        if device.is_phone or not any(each is offer for each in self.offers):
            return None
        if device == KEYBOARD and reach.choice is not None:
            # A TV remote has arrows and no numbers.
            arrows = [glyphs.KEY_NAMES[button] for button in reach.buttons if button in ARROWS]
            return glyphs.key(" ".join([str(reach.choice + 1), *arrows]), size - 4)
        if reach.place or not reach.buttons:
            return None
        (hint,) = hints_for([offer], device)
        if device == KEYBOARD or not hint.live:
            return glyphs.for_hint(hint, device == KEYBOARD)
        return glyphs.pad(hint.actions, size)

    def draw_theatre(self, canvas: Canvas, sign: str, turned: float = 1) -> None:
        """The sign and the presenter. Draw actors first, or their beams wash out the caption."""
        marquee.category(canvas, marquee.marquee(canvas, _SIGN, self.bulb_time), sign, turned)
        self.draw_host(canvas)

    def draw_host(self, canvas: Canvas, caption: Box | None = None) -> None:
        """For a `caption` at the top of the screen, the presenter changes places with the logo."""
        logo_y, presenter_foot = (380, 296) if caption else (56, 500)
        self._draw_logo(canvas, logo_y)
        self.draw_presenter(canvas, 232, presenter_foot, caption or _CAPTION, 240)

    @drawn_until_changed
    def _draw_logo(self, canvas: Canvas, logo_y: int) -> None:
        canvas.put(art.sized("logo-doubletake", 290), 92, logo_y)
        progress = Box(96, logo_y + 148, 282, 44)
        canvas.panel(progress, edge=None, radius=22)
        canvas.text(self.progress_words, progress.inset(12), 30, theme.LILAC)

    def draw_headline(self, canvas: Canvas, colour: theme.Colour = theme.CREAM) -> None:
        canvas.text(self.on_air.headline, HEADLINE, 48, colour)

    def draw_actor(self, canvas: Canvas, x: int, seat: int, name: str, mood: Mood) -> None:
        plate = _spotlight(canvas, x)
        colour = theme.SEAT_COLOURS[seat]
        self.draw_character(canvas, seat, x, _FLOOR, mood, ACTOR_HEIGHT)
        canvas.panel(plate, (colour, colour), theme.INK, 26)
        canvas.text(name, plate.inset(18), 34, theme.INK)

    def draw_empty_spotlight(self, canvas: Canvas, x: int, part: str) -> None:
        plate = _spotlight(canvas, x)
        canvas.text("?", theme.around(x, _FLOOR - 90, 160, 140), 96, theme.GOLD, Face.BLOCK)
        canvas.panel(plate, radius=26)
        canvas.text(part, plate.inset(18), 34, theme.LILAC)

    def draw_button(self, canvas: Canvas, box: Box, offer: Offer, size: int = 34) -> None:
        under_the_cursor = offer is self.lit
        if under_the_cursor or (offer.look.tone is Tone.GO and not offer.reach.place):
            fill = theme.GILT
        else:
            fill = theme.MINT if offer.look.chosen else theme.PAPER
        works = offer.live or under_the_cursor
        canvas.panel(box, fill if works else theme.PANEL, None if works else theme.FAINT)
        label = ticked(offer)
        glyph = self.glyph_for(offer)
        glyph_room = glyph.width + 24 if glyph else 0
        label_room = min(box.w - 32 - glyph_room, text.width(label, size) + 2)
        x = box.centre[0] - (glyph_room + label_room) // 2
        if glyph:
            _badge(canvas, glyph, x + glyph.width // 2, box.centre[1])
        ink = theme.INK if works else theme.LILAC
        canvas.text(label, Box(x + glyph_room, box.y, label_room, box.h), size, ink)

    def draw_faces(self, canvas: Canvas) -> None:
        """The `faces`, large, in place of the desks."""
        # They come up one after another, since making them all would overload a frame.
        arrived = self._faces_age // _BETWEEN_FACES_MS if self.tv.sparkle else len(self.faces)
        plates = self._draw_face_tiles(canvas, min(arrived, len(self.faces)))
        for seat, plate in plates.items():
            mood = Mood.CHEER if self.faces[seat].look.chosen else Mood.WAVE
            self.draw_character(canvas, seat, plate.centre[0], plate.y, mood, LARGE)
        self._draw_face_labels(canvas, plates)

    @drawn_until_changed
    def _draw_face_tiles(self, canvas: Canvas, arrived: int) -> dict[int, Box]:
        """The tiles of the first so many faces. Returns the place for each one's name."""
        lit = self.lit
        tiles = theme.in_a_row(len(self.faces), _FACES_TOP, _FACE_HEIGHT, _FACE_WIDTH, 12)
        plates = {}
        for (seat, offer), tile in zip(self.faces.items(), tiles[:arrived], strict=False):
            if lit and lit.look.seat == seat:
                canvas.panel(tile.inset(-6, -6), theme.GILT, None, 26)
            fill = theme.MINT if offer.look.chosen else theme.PANEL
            canvas.panel(tile, fill, theme.SEAT_COLOURS[seat])
            plates[seat] = tile.part(0, tile.h - 68, h=60).inset(8)
        return plates

    @drawn_until_changed
    def _draw_face_labels(self, canvas: Canvas, plates: dict[int, Box]) -> None:
        for seat, plate in plates.items():
            offer = self.faces[seat]
            _name_plate(canvas, plate, theme.SEAT_COLOURS[seat], ticked(offer), offer.look.detail)
            if offer.live and (glyph := self.glyph_for(offer, _FACE_GLYPH_SIZE)):
                _badge(canvas, glyph, plate.x + 2 + glyph.width // 2, _FACES_TOP + 42)

    def draw_stalls(
        self,
        canvas: Canvas,
        moods: Mapping[int, Mood | None],
        won: Mapping[int, int] | None = None,
        tie_break: Mapping[int, str] | None = None,
    ) -> None:
        """The desks, with their points and what has just been `won`. No mood is an empty desk."""
        tie_break = tie_break or {}
        tags = dict.fromkeys(tie_break, Tag("Guessing", theme.GILT))
        self._draw_standings(canvas, self.desks.draw(canvas, moods, tags), won or {}, tie_break)

    @drawn_until_changed
    def _draw_standings(
        self,
        canvas: Canvas,
        spaces: Mapping[int, Box],
        won: Mapping[int, int],
        tie_break: Mapping[int, str],
    ) -> None:
        for seat, space in spaces.items():
            box = space.inset(8)
            if seat in tie_break:
                canvas.text(tie_break[seat], box, 34, theme.GOLD, Face.BLOCK)
            elif seat not in self.on_air.people:
                canvas.text("Panellist", box, 26, theme.LILAC)
            elif score := self.on_air.score(seat):
                _name, points = score[-1]
                _draw_points(canvas, box, points, won.get(seat, 0))


def ticked(offer: Offer) -> str:
    """The offer's label, with a tick if it is chosen."""
    return f"✓ {offer.label}" if offer.look.chosen else offer.label


def clapperboard(canvas: Canvas, title: str, detail: str, raised: float) -> None:
    board = theme.around(MIDDLE, 446, _CLAPPER_WIDTH, 182)
    canvas.put(art.sized("clapper-board", board.w), board.x, board.y)
    # In steps of two degrees, so that only three sprites are ever made.
    arm = art.turned(art.sized("clapper-arm", board.w), 2 * round(2 * raised))
    canvas.put(arm, board.x - 3, board.y + 2 - arm.height)
    canvas.text(title, board.part(0, 54, h=62).inset(22), 48, face=Face.BLOCK)
    canvas.text(detail, board.part(0, 116, h=44).inset(22), 30, theme.GOLD)


def _spotlight(canvas: Canvas, x: int) -> Box:
    """Draw an actor's beam, and return the place for their name."""
    beam = art.sized("spotlight", _BEAM_WIDTH, theme.CREAM)
    canvas.put(beam, x - _BEAM_WIDTH // 2, _FLOOR + 36 - beam.height)
    return theme.around(x, _FLOOR + 34, 300, 52)


def _name_plate(canvas: Canvas, plate: Box, colour: theme.Colour, name: str, note: str) -> None:
    """The name under a face, with any note about them above it."""
    canvas.panel(plate, (colour, colour), None, 16)
    canvas.paragraph(name, plate.inset(6), 40, theme.INK)
    if note:
        above = Box(plate.x, plate.y - 42, plate.w, 38)
        canvas.panel(above, theme.PAPER, None, 16)
        canvas.text(note, above.inset(6), 26, theme.INK)


def _badge(canvas: Canvas, glyph: Surface, x: int, y: int) -> None:
    """A button's picture, on a dark ground that shows it against anything."""
    canvas.panel(theme.around(x, y, glyph.width + 12, glyph.height + 8), edge=None, radius=14)
    canvas.centre(glyph, x, y)


def _draw_points(canvas: Canvas, box: Box, points: int, won: int) -> None:
    if not won:
        canvas.text(str(points), box, 34, face=Face.BLOCK)
        return
    half = box.w // 2
    canvas.text(str(points), box.part(0, 0, half), 34, face=Face.BLOCK)
    ink = theme.GREEN if won > 0 else theme.ALARM
    canvas.text(f"{won:+}", box.part(half, 0), 34, ink, Face.BLOCK)
