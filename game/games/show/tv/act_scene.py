"""What the show's card scenes share: each act's set and logo, and the points on the desks."""

from collections.abc import Mapping
from typing import TypeVar

from game.engine.cues import Cue
from game.engine.devices import KEYBOARD
from game.games.shared.tv.card_scene import ASIDE, CardScene
from game.games.show import cues
from game.games.show.rules.acts import Act, GrandFinal, Spot, SuperMatch
from game.games.show.views import Marking, Scoring
from game.tv import theme
from game.tv.paint import art, glyphs
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.prompt import hints_for
from game.tv.scenes.until_changed import drawn_until_changed
from game.tv.theme import Box
from game.tv.widgets.desks import Tag

V = TypeVar("V")

SETS = {Spot: "board", SuperMatch: "super-match", GrandFinal: "head-to-head"}
LOGOS = {Spot: "telly-night", SuperMatch: "super-match", GrandFinal: "grand-final"}


class ActScene(CardScene[V]):
    """The base of the show's card scenes. Its set and logo follow the act in play."""

    @property
    def act(self) -> Act:
        raise NotImplementedError

    def follow_the_beat(self) -> None:
        super().follow_the_beat()
        self.set_name, self.logo = SETS[type(self.act)], LOGOS[type(self.act)]

    def notice(self, cue: Cue) -> None:
        super().notice(cue)
        if isinstance(cue, cues.Ticked):
            self.sound("match" if cue.on else "back")

    @drawn_until_changed
    def draw_points(self, canvas: Canvas, spaces: Mapping[int, Box], scoring: Scoring) -> None:
        """Each desk's points and what it has just won. The Grand Final's leaders hold the cup."""
        most = max(scoring.points.values())
        racing = isinstance(self.act, GrandFinal) and len(scoring.points) > 1
        for seat, space in spaces.items():
            if seat not in scoring.points:
                canvas.text("Panellist", space.inset(8), 26, theme.LILAC)
                continue
            leads = racing and 0 < scoring.points[seat] == most
            ink = theme.GOLD if leads else theme.CREAM
            canvas.text(str(scoring.points[seat]), space.inset(60), 34, ink, Face.BLOCK)
            if leads:
                canvas.centre(art.sized("trophy", 40), space.x + 34, space.centre[1] - 2)
            if won := scoring.gained.get(seat):
                canvas.text(f"+{won}", space.part(space.w - 72, 0, 64), 30, theme.GREEN)

    @drawn_until_changed
    def draw_stakes(self, canvas: Canvas, stakes: str, y: int) -> None:
        box = Box(ASIDE.x, y, ASIDE.w, 120)
        canvas.panel(box, edge=theme.GOLD, radius=28)
        canvas.paragraph(stakes, box.inset(24, 6), 40, theme.GOLD)

    def draw_done(self, canvas: Canvas, box: Box) -> None:
        """The button that ends the marking. A phone has its own, and the keyboard a cursor."""
        if self.device.is_pad and self.table.host.is_pad:
            self.draw_buttons(canvas, [box])

    @property
    def pointed_at(self) -> list[int]:
        """The desk under the keyboard's cursor, if it is on one."""
        lit = self.lit
        return [lit.look.seat] if lit and lit.look.seat is not None else []

    def marking_tags(self, marking: Marking) -> dict[int, Tag]:
        """A tag on each desk that says whether it is ticked, with the host's button for it."""
        marker = KEYBOARD if self.device == KEYBOARD else self.table.host
        buttons = {
            offer.look.seat: glyphs.for_hint(hints_for([offer], marker)[0], marker == KEYBOARD)
            for offer in self.gate.offers(marker)
            if offer.look.seat is not None and not marker.is_phone
        }
        return {
            seat: Tag(f"✓ {note}", theme.MINT, buttons.get(seat))
            if seat in marking.ticked
            else Tag(note, theme.PAPER, buttons.get(seat))
            for seat, note in marking.notes.items()
        }
