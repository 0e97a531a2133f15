"""A menu's rows on the right, and what they mean on the left."""

from functools import partial
from typing import Generic, TypeVar

from game.engine.devices import KEYBOARD, Action, Device
from game.engine.offers import HOST, Field, Offer, Setting, Tone
from game.party.gate import Gate
from game.party.menus.menu import Menu
from game.tv import gui, rows, theme
from game.tv.equipment import Tv
from game.tv.input.presses import Press
from game.tv.paint import text
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.scenes.cursor import neighbour
from game.tv.scenes.menus.seats import seat_row
from game.tv.scenes.menus.text_entry import TextEntry
from game.tv.scenes.scene import Scene
from game.tv.theme import Box
from game.tv.widgets.marquee import marquee
from game.tv.widgets.presenter import presenter

M = TypeVar("M", bound=Menu)

SIGN = Box(96, 64, 980, 440)
HELP = Box(96, 524, 980, 180)
_ROW_PITCH = 63
_ROWS = [Box(1124, 64 + _ROW_PITCH * row, *rows.SIZE) for row in range(10)]
_ARROW_WIDTH = 36


class MenuScene(Scene, Generic[M]):
    """Draws any menu as a list of rows. A menu that looks different has a subclass."""

    def __init__(self, tv: Tv, gate: Gate, menu: M) -> None:
        super().__init__(tv, gate)
        self.evening = gate.evening
        self.menu = menu
        self._steering = menu.owner
        self._top = 0

    @property
    def device(self) -> Device:
        guest = self._steering in self.table.devices and not self.table.may(self._steering, HOST)
        return self._steering if guest else self.in_hand

    def press(self, press: Press) -> None:
        if self.table.may(press.device, HOST):
            self._steering = press.device
        super().press(press)

    def steer(self, press: Press, offers: list[Offer], lit: Offer) -> None:
        """A guest moves the cursor only in a menu that they opened, but may take what is lit."""
        shown = self.lit
        if press.device in (self._steering, self.device) or (
            press.action is Action.SOUTH and shown and shown.id == lit.id
        ):
            super().steer(press, offers, lit)

    def act_on(self, device: Device, offer: Offer) -> None:
        if isinstance(offer.do, Field):
            accept = partial(self._accept, device, offer)
            self.opens = TextEntry(self.tv, self.gate, offer.do, accept, device)
        elif offer.live and not isinstance(offer.do, Setting):
            super().act_on(device, offer)
            self.sound("back" if Action.EAST in offer.reach.buttons else "select")
        else:
            super().act_on(device, offer)

    def start_typing(self) -> bool:
        """Letters go into the box under the cursor, or else into the first box of a form."""
        offers = self.gate.offers(KEYBOARD)
        lit = self.cursor.on(offers)
        boxes = [each for each in offers if isinstance(each.do, Field) and each.do.in_form]
        if lit and isinstance(lit.do, Field):
            boxes = [lit]
        if boxes:
            self.cursor.point_at(boxes[0])
            self.act_on(KEYBOARD, boxes[0])
        return bool(boxes)

    def _accept(self, device: Device, offer: Offer, text: str) -> None:
        """Hand in a box's text. In a form, the cursor then moves on to the next row."""
        self.gate.act(device, offer.id, text)
        offers = self.gate.offers(device)
        box = next((each for each in offers if each.id == offer.id), None)
        if box and isinstance(box.do, Field) and box.do.in_form:
            self.cursor.point_at(neighbour(offers, box, Action.DOWN))

    def choosing(self, lit: Offer) -> str:
        return lit.look.hint or "Choose"

    def point(self, pointed: gui.Pointed) -> None:
        offers = self.gate.offers(KEYBOARD)
        offer = next((each for each in offers if each.reach.place == pointed.place), None)
        if offer:
            self.cursor.point_at(offer)
        if not (offer and pointed.clicked):
            return
        self._steering = KEYBOARD
        if isinstance(setting := offer.do, Setting):
            value = _value_box(
                Box(0, 0, *rows.SIZE), _label_width(offer), setting.labels[setting.at]
            )
            on_the_left_arrow = value.x - 2 * _ARROW_WIDTH < pointed.x < value.centre[0]
            self.step(KEYBOARD, offer, -1 if on_the_left_arrow else 1)
        else:
            self.act_on(KEYBOARD, offer)

    def scroll(self, by: int) -> None:
        listed = [offer for offer in self.offers if offer.reach.place]
        lit = self.lit
        if lit:
            self.cursor.point_at(listed[max(0, min(listed.index(lit) + by, len(listed) - 1))])

    def draw(self, canvas: Canvas) -> None:
        lit = self.lit  # first, since a menu may work out its note along with its offers
        self.draw_side(canvas)
        self.draw_rows(canvas)
        seat_row(canvas, self.tv, self.evening, lit.look.seat if lit else None)

    def draw_button(
        self, canvas: Canvas, box: Box, offer: Offer, lit: bool, size: int = 30
    ) -> None:
        self.hotspot(box, offer)
        if lit:
            fill, edge = theme.GILT, theme.CREAM
        else:
            fill = theme.MINT if offer.look.chosen else theme.PANEL
            edge = theme.GOLD if offer.look.tone is Tone.GO else theme.EDGE
        canvas.panel(box, fill, edge if offer.live else theme.FAINT, 18, 2)
        ink = theme.CREAM if fill is theme.PANEL else theme.INK
        canvas.text(offer.label, box.inset(12), size, ink if offer.live else theme.FAINT)

    def hotspot(self, box: Box, offer: Offer) -> None:
        if offer.reach.place:
            self.tv.gui.hotspot(box, offer.reach.place)

    def draw_side(self, canvas: Canvas) -> None:
        inside = self.draw_sign(canvas).inset(30, 10)
        note = self.menu.note()
        canvas.text(self.menu.title, inside.part(0, 0, h=120), 80, theme.GOLD, Face.SCRIPT)
        if note:
            canvas.paragraph(note, inside.part(0, 120), 40)
        else:
            at = (inside.centre[0], inside.bottom - 6)
            mouth = self.presenter.mouth
            presenter(canvas, *at, mouth, self.tv.seconds, 210, not self.tv.sparkle)
        self.draw_help(canvas)

    def draw_sign(self, canvas: Canvas) -> Box:
        inside = marquee(canvas, SIGN, self.bulb_time)
        canvas.panel(inside, theme.PANEL, None, 14)
        return inside

    def draw_help(self, canvas: Canvas) -> None:
        if (lit := self.lit) and lit.look.detail:
            canvas.panel(HELP)
            canvas.paragraph(lit.look.detail, HELP.inset(28, 12), 34)

    def draw_rows(self, canvas: Canvas) -> None:
        offers = [offer for offer in self.offers if offer.reach.place]
        lit = self.lit
        at = offers.index(lit) if lit else 0
        # Scroll just far enough to show the lit row, and never past the end of the list.
        self._top = max(self._top, at + 1 - len(_ROWS))
        self._top = max(0, min(self._top, at, len(offers) - len(_ROWS)))
        # A short list sits level with the sign.
        down = max(0, (SIGN.h - _ROW_PITCH * len(offers)) // 2)
        shown = offers[self._top : self._top + len(_ROWS)]
        listed = [
            rows.Row(o.reach.place, box.moved(0, down), o.label, _label_width(o), o.live, o is lit)
            for o, box in zip(shown, _ROWS, strict=False)
            if o.reach.place
        ]
        self.tv.gui.rows(canvas, listed)
        for offer, row in zip(shown, listed, strict=True):
            if isinstance(offer.do, Setting):
                _draw_value(canvas, row, offer.do.labels[offer.do.at])
        if len(offers) > len(_ROWS):
            above = "▲ " if self._top > 0 else ""
            below = "▼ " if shown[-1] is not offers[-1] else ""
            place = f"{above}{below}{at + 1} of {len(offers)}"
            canvas.text(place, Box(1524, 692, 300, 32), 26, theme.LILAC, align="right")


def _label_width(offer: Offer) -> int:
    """The width that an offer's label may take. A setting's value has the rest of the row."""
    whole = rows.SIZE[0] - 2 * rows.MARGIN
    if not isinstance(offer.do, Setting):
        return whole
    return min(text.width(offer.label, rows.LETTERS), whole - 170)


def _value_box(row_box: Box, room: int, value: str) -> Box:
    """Where a setting's value goes: between two arrows, at the right-hand end of its row."""
    wide = min(text.width(value, 30) + 8, row_box.w - room - 2 * (rows.MARGIN + _ARROW_WIDTH))
    return row_box.part(row_box.w - rows.MARGIN - _ARROW_WIDTH - wide + 10, 0, wide)


def _draw_value(canvas: Canvas, row: rows.Row, value: str) -> None:
    box = _value_box(row.box, row.room, value)
    canvas.text(value, box, 30, row.ink if row.lit else theme.GOLD)
    if row.lit:
        canvas.text("◀", box.part(-_ARROW_WIDTH, 0, _ARROW_WIDTH), 26, row.ink)
        canvas.text("▶", box.part(box.w, 0, _ARROW_WIDTH), 26, row.ink)
