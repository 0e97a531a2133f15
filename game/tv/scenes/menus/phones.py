"""Switching phones on, and the code that they scan."""

from collections.abc import Hashable, Sequence

from game.party.phone_line import PhoneLine
from game.tv import theme
from game.tv.paint.canvas import Canvas
from game.tv.scenes.menus.menu import Item, Menu
from game.tv.theme import Box
from game.tv.widgets.qr import qr_code

_ADVICE = (
    "No phone can connect? Put it on the same Wi-Fi as this computer, not a guest network. "
    "Switch off any VPN, let Telly Night through the firewall, or try another address."
)


def draw_invitation(canvas: Canvas, box: Box, phones: PhoneLine) -> None:
    canvas.panel(box, edge=theme.GOLD)
    if not phones.address:
        canvas.paragraph(phones.trouble or "Getting ready for phones…", box.inset(30, 10), 34)
        return
    if phones.qr:
        code = qr_code(tuple(map(tuple, phones.qr)), box.h - 24)
        canvas.centre(code, box.x + box.h // 2, box.centre[1])
    words = box.part(box.h, 0, box.w - box.h - 20)
    canvas.text("Scan to play on your phone", words.part(0, 20, h=60), 40, theme.GOLD)
    canvas.text(phones.address.removeprefix("http://"), words.part(0, box.h // 2 - 34, h=56), 40)
    note = phones.trouble or "Same Wi-Fi. No app needed."
    canvas.paragraph(note, words.part(0, box.h - 100, h=92), 26, theme.LILAC)


class PhonesMenu(Menu):
    title = "Phones"

    @property
    def _phones(self) -> PhoneLine:
        assert self.party.phones
        return self.party.phones

    def depends_on(self) -> Hashable:
        return super().depends_on(), self._phones.on, self._phones.networks

    def note(self) -> str:
        return "A phone is a private controller: type your own answers, and see the actors’ card."

    def build(self) -> Sequence[Item]:
        phones = self._phones
        flip = phones.stop if phones.on else phones.start
        advice = (
            _ADVICE if phones.on else "Phones join over your home network. No internet is used."
        )
        items = [Item("Phones", None, advice, "On" if phones.on else "Off", lambda _: flip())]
        if phones.on and phones.networks > 1:
            items.append(Item("Try another address", phones.next_network, _ADVICE))
        return [*items, self.back()]

    def draw_side(self, canvas: Canvas) -> None:
        if not self._phones.on:
            super().draw_side(canvas)
            return
        draw_invitation(canvas, self.draw_sign(canvas), self._phones)
        self.draw_help(canvas)
