"""The warning to look away, and then the actors' card."""

import math

from game.engine.cues import Cue
from game.engine.players import listed
from game.games.shared.mime import cues
from game.games.shared.mime.peek import WARNING_MS
from game.games.shared.mime.rules.round import Step
from game.games.shared.mime.tv import halves
from game.games.shared.mime.tv.mime_scene import MimeScene
from game.games.shared.mime.tv.theatre import MIDDLE, ticked
from game.games.shared.mime.view import Source
from game.tv import theme
from game.tv.paint import art
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.scenes.until_changed import drawn_until_changed
from game.tv.theme import Box
from game.tv.widgets.cast import Mood
from game.tv.widgets.timer import URGENT

_CARD = Box(96, 56, 1728, 914)
_HALVES_WIDTH = 1120


class WarningScene(MimeScene):
    """Counts down while the audience looks away."""

    def draw(self, canvas: Canvas) -> None:
        self.draw_host(canvas)
        canvas.centre(art.sized("eyes-shut", 320), MIDDLE, 144)
        order = theme.around(MIDDLE + 60, 390, 1300, 150)
        canvas.text(self.on_air.headline, order, 96, theme.GOLD, Face.SCRIPT)
        count = max(1, math.ceil((WARNING_MS - self.age) / 1000))
        canvas.text(str(count), theme.around(MIDDLE, 530, 200, 120), 96, face=Face.BLOCK)
        backs = self.view.source is Source.BACKS
        note = "Turn the laptop away too." if backs else "Open them at the chime."
        canvas.text(note, theme.around(MIDDLE, 630, 1000, 56), 40)
        self.draw_audience(canvas, dict.fromkeys(self.view.audience, Mood.EYES_SHUT))


class CardScene(MimeScene):
    """The actors' card, filling the screen while the audience is looking away."""

    def notice(self, cue: Cue) -> None:
        super().notice(cue)
        if isinstance(cue, cues.CardUp):
            for seat in self.view.actors:
                self.rumble(seat)

    def draw(self, canvas: Canvas) -> None:
        view = self.view
        card = self.cue
        assert isinstance(card, cues.CardUp)
        canvas.panel(_CARD, edge=theme.GOLD, radius=28)
        canvas.text("Actors only", _CARD.part(24, 12, 250, 76), 30, theme.ALARM, Face.BLOCK)
        canvas.text(view.category, _CARD.part(290, 8, 1148, 84), 56, theme.GOLD, Face.SCRIPT)
        self._draw_time(canvas, _CARD.part(_CARD.w - 224, 8, 200, 90))
        self._draw_who_acts_what(canvas, card)
        self._draw_phrases(canvas, card)
        foot = _CARD.part(24, 846, _CARD.w - 48, 58)
        if self.faces:
            self._draw_names(canvas, foot)
        elif self.on_air.clock_running:
            asides = self.asides
            for offer, box in zip(
                asides, theme.in_a_row(len(asides), foot.y, foot.h, 400), strict=True
            ):
                self.draw_button(canvas, box, offer, 30)
        else:
            canvas.text(self._advice(), foot, 30)

    def _advice(self) -> str:
        view = self.view
        if view.source is Source.BACKS and self.on_air.lasts:  # the curtain is going up
            return self.on_air.headline
        keep = "The card stays up." if view.source is Source.BACKS else "You can peek again later."
        if len(view.actors) == 1:
            return f"Act the black half, and then the white. {keep}"
        return f"Black stands on the left, or swap for a harder game. {keep}"

    def _draw_time(self, canvas: Canvas, box: Box) -> None:
        clock = self.on_air.clock
        lasts = self.on_air.lasts
        if lasts and self.view.source is not Source.BACKS:
            seconds = max(0, math.ceil((lasts - self.age) / 1000))
            canvas.text(f"Hides in {seconds}", box, 30, theme.LILAC, align="right")
        elif self.view.step is Step.ACTING and clock.left is not None:
            ink = theme.ALARM if clock.left <= URGENT else theme.CREAM
            canvas.text(str(clock.seconds_left), box, 80, ink, Face.BLOCK, "right")

    @drawn_until_changed
    def _draw_who_acts_what(self, canvas: Canvas, card: cues.CardUp) -> None:
        names = dict(zip(self.view.actors, self.view.performers, strict=True))
        heading = _CARD.part(24, 96, _HALVES_WIDTH, 54)
        if card.black == card.white:
            words = f"{names[card.black]} acts both halves"
            canvas.text(words, heading, 40, theme.SEAT_COLOURS[card.black])
            return
        for column, seat in enumerate((card.black, card.white)):
            box = heading.part(heading.w // 2 * column, 0, heading.w // 2)
            canvas.text(f"{names[seat]} acts these", box, 40, theme.SEAT_COLOURS[seat])

    @drawn_until_changed
    def _draw_phrases(self, canvas: Canvas, card: cues.CardUp) -> None:
        y = _CARD.y + 158
        for number, (phrase, line) in enumerate(zip(card.phrases, self.view.lines, strict=True)):
            current = number == self.view.current
            row = Box(_CARD.x + 24, y, _HALVES_WIDTH, 164 if current else 92)
            beside = Box(row.right + 24, row.y, _CARD.right - row.right - 48, row.h)
            y = row.bottom + 10
            if not line.live:
                canvas.panel(row, edge=theme.FAINT, radius=14)
                canvas.text(line.outcome.capitalize(), row, 34, theme.LILAC)
                takers = listed([self.name(seat) for seat in line.takers])
                canvas.text(takers, beside, 34, theme.LILAC, align="left")
                continue
            if current:
                canvas.panel(row.inset(-6, -6), theme.GILT, None, 20)
            halves.side_by_side(canvas, row, phrase, 80 if current else theme.CARD_TEXT)
            ink = theme.GOLD if current else theme.LILAC
            canvas.text(phrase.answer, beside, 48, ink, align="left", smallest=34)

    def _draw_names(self, canvas: Canvas, foot: Box) -> None:
        """The card leaves no room for faces, so a guesser is picked from a row of names."""
        faces = self.faces
        places = theme.in_a_row(len(faces), foot.y, foot.h, 272, 8)
        for (seat, offer), place in zip(faces.items(), places, strict=True):
            colour = theme.SEAT_COLOURS[seat]
            glyph = self.glyph_for(offer)
            canvas.panel(place, edge=colour)
            glyph_room = glyph.width + 14 if glyph else 0
            if glyph:
                canvas.centre(glyph, place.x + 4 + glyph_room // 2, place.centre[1])
            canvas.text(ticked(offer), place.part(glyph_room, 0).inset(8), 30, colour)
