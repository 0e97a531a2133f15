"""The code that phones scan, and the menus that show it."""

from game.party.menus.phones import PhonesMenu
from game.party.menus.reconnect import WaitingForDevices
from game.party.phone_service import PhoneService
from game.tv import theme
from game.tv.paint.canvas import Canvas
from game.tv.scenes.menus.menu import HELP, MenuScene
from game.tv.theme import Box
from game.tv.widgets.qr import qr_code


def draw_code(canvas: Canvas, box: Box, phones: PhoneService) -> None:
    """The QR code, or why there is none."""
    if phones.address and phones.qr:
        canvas.centre(qr_code(tuple(map(tuple, phones.qr)), min(box.w, box.h)), *box.centre)
    else:
        canvas.paragraph(phones.trouble or "Getting ready for phones…", box, 30)


def draw_invitation(canvas: Canvas, box: Box, phones: PhoneService) -> None:
    canvas.panel(box, edge=theme.GOLD)
    if not phones.address:
        draw_code(canvas, box.inset(30, 10), phones)
        return
    draw_code(canvas, box.part(0, 0, box.h).inset(12, 12), phones)
    words = box.part(box.h, 0, box.w - box.h - 20)
    canvas.text("Scan to play on your phone", words.part(0, box.h // 2 - 86, h=56), 40, theme.GOLD)
    canvas.text(phones.address.removeprefix("http://"), words.part(0, box.h // 2 - 30, h=56), 40)
    note = phones.trouble or "Same Wi-Fi. No app needed."
    canvas.paragraph(note, words.part(0, box.h // 2 + 22, h=68), 26, theme.LILAC)


class PhonesScene(MenuScene[PhonesMenu]):
    """The Phones menu, with the code to scan in its sign."""

    def draw_side(self, canvas: Canvas) -> None:
        phones = self.evening.phones
        if phones and phones.on:
            draw_invitation(canvas, self.draw_sign(canvas), phones)
            self.draw_help(canvas)
        else:
            super().draw_side(canvas)


class ReconnectScene(MenuScene[WaitingForDevices]):
    """A menu that waits for devices. It shows the code if one of them is a phone."""

    def draw_help(self, canvas: Canvas) -> None:
        phones = self.evening.phones
        if phones and phones.on and any(seat.on_phone for seat in self.menu.awaited):
            draw_invitation(canvas, HELP.inset(0, -8), phones)
        else:
            super().draw_help(canvas)
