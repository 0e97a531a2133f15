"""A menu's rows on the right, and what they mean on the left."""

from functools import partial
from typing import Generic, TypeVar

from game.engine.devices import KEYBOARD, Action, Device
from game.engine.offers import HOST, Field, Look, Offer, Setting
from game.party.menus.menu import Menu
from game.tv import gui, theme
from game.tv.input.presses import Press
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.scenes.menus.seats import seat_row
from game.tv.scenes.menus.text_entry import TextEntry
from game.tv.scenes.scene import Scene
from game.tv.studio import Studio
from game.tv.theme import Box
from game.tv.widgets.marquee import marquee

M = TypeVar("M", bound=Menu)

SIGN = Box(96, 64, 980, 440)
HELP = Box(96, 524, 980, 180)
_ROWS = [Box(1124, 64 + 63 * row, *gui.ROW) for row in range(10)]


class MenuScene(Scene, Generic[M]):
    def __init__(self, studio: Studio, menu: M) -> None:
        super().__init__(studio)
        self.menu = menu
        self._steering = menu.owner
        self._top = 0
        self._hotspots: dict[Box, str] = {}

    @property
    def device(self) -> Device:
        guest = self._steering in self.table.devices and not self.table.may(self._steering, HOST)
        return self._steering if guest else self.studio.in_hand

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

    def take(self, device: Device, offer: Offer) -> None:
        if isinstance(offer.do, Field):
            accept = partial(self.gate.act, device, offer.id)
            self.opens = TextEntry(self.studio, offer.do, accept, device)
        elif offer.live and not isinstance(offer.do, Setting):
            super().take(device, offer)
            self.sound("back" if Action.EAST in offer.buttons else "select")
        else:
            super().take(device, offer)

    def choosing(self, lit: Offer) -> str:
        return lit.hint or "Choose"

    def point(self, pointed: gui.Pointed) -> None:
        offers = self.gate.offers(KEYBOARD)
        offer = next((each for each in offers if each.place == pointed.place), None)
        self.cursor.point_at(offer)
        if offer and pointed.clicked:
            self.take(KEYBOARD, offer)

    def draw(self, canvas: Canvas) -> None:
        rows, lit = [offer for offer in self.offers if offer.place], self.lit
        at = rows.index(lit) if lit else 0
        self._top = max(0, min(max(self._top, at + 1 - len(_ROWS)), at, len(rows) - len(_ROWS)))
        self.draw_side(canvas)
        down = max(0, (SIGN.h - 63 * len(rows)) // 2)  # a short list sits level with the sign
        for offer, box in zip(rows[self._top :], _ROWS, strict=False):
            self._draw_row(canvas, offer, box.moved(0, down), offer is lit)
        if len(rows) > len(_ROWS):
            place = f"{at + 1} of {len(rows)}"
            canvas.text(place, Box(1524, 692, 300, 32), 26, theme.LILAC, align="right")
        seat_row(canvas, self.studio, lit.seat if lit else None)

    def draw_button(
        self, canvas: Canvas, box: Box, offer: Offer, lit: bool, size: int = 30
    ) -> None:
        self.hotspot(box, offer)
        fill = theme.GILT if lit else theme.MINT if offer.chosen else theme.PANEL
        edge = theme.CREAM if lit else theme.GOLD if offer.look is Look.GO else theme.EDGE
        canvas.panel(box, fill, edge if offer.live else theme.FAINT, 18, 2)
        ink = theme.CREAM if fill is theme.PANEL else theme.INK
        canvas.text(offer.label, box.inset(12), size, ink if offer.live else theme.FAINT)

    def hotspot(self, box: Box, offer: Offer) -> None:
        self._hotspots[box] = offer.id

    def draw_side(self, canvas: Canvas) -> None:
        inside, note = self.draw_sign(canvas).inset(30, 10), self.menu.note()
        title = inside.part(0, 0, h=120) if note else inside
        canvas.text(self.menu.title, title, 80 if note else 96, theme.GOLD, Face.SCRIPT)
        if note:
            canvas.paragraph(note, inside.part(0, 120), 40)
        self.draw_help(canvas)

    def draw_sign(self, canvas: Canvas) -> Box:
        inside = marquee(canvas, SIGN, self.bulb_time)
        canvas.panel(inside, theme.PANEL, None, 14)
        return inside

    def draw_help(self, canvas: Canvas) -> None:
        if (lit := self.lit) and lit.detail:
            canvas.panel(HELP)
            canvas.paragraph(lit.detail, HELP.inset(28, 12), 34)

    def _draw_row(self, canvas: Canvas, offer: Offer, box: Box, lit: bool) -> None:
        assert offer.place
        self.studio.gui.button(canvas, box, offer.place, lit)
        ink = theme.FAINT if not offer.live else theme.INK if lit else theme.CREAM
        inside = box.inset(24)
        if not isinstance(offer.do, Setting):
            canvas.text(offer.label, inside, 34, ink, align="left")
            return
        split, value = min(440, max(200, 19 * len(offer.label))), offer.do.labels[offer.do.at]
        canvas.text(offer.label, inside.part(0, 0, split), 34, ink, align="left")
        words, ink = (f"◀ {value} ▶", ink) if lit else (value, theme.GOLD)
        canvas.text(words, inside.part(split + 10, 0), 30, ink, align="right")
