"""The lobby: the games' tiles, a row of buttons, and the seats."""

from dataclasses import replace
from functools import partial

from game.engine.devices import KEYBOARD, Action, Device
from game.engine.offers import Offer
from game.engine.refusal import Refused
from game.engine.table import Seat
from game.party.gate import Gate
from game.party.menus.lobby import EXTRAS, Lobby, Tile
from game.tv import theme
from game.tv.equipment import Tv
from game.tv.input.presses import Press, bound
from game.tv.paint import art, glyphs, text
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.prompt import Hint
from game.tv.scenes.menus.invitation import draw_code
from game.tv.scenes.menus.menu import MenuScene
from game.tv.scenes.menus.seats import seat_row
from game.tv.theme import Box
from game.tv.widgets import presenter
from game.tv.widgets.cast import Mood
from game.tv.widgets.desks import empty_desk
from game.tv.widgets.marquee import marquee

_TILES = Box(96, 226, 1728, 412)
_EXTRAS = Box(96, 652, 1728, 54)
_CAPTION = Box(650, 76, 1174, 120)
_TITLE_IN_LIGHTS = Box(96, 54, 720, 162)
_CAPTION_BESIDE_A_TITLE = Box(1000, 66, 824, 140)
_GAP = 14
# How the width of the row of tiles is shared out.
_MAIN_TILE_SHARE = 58
_TILE_SHARE = 38
_PHONES_TILE_SHARE = 36
_CHEER_MS = 1500


class LobbyScene(MenuScene[Lobby]):
    """Draws the lobby for the host, and lets each guest find and name their own desk."""

    def __init__(self, tv: Tv, gate: Gate, menu: Lobby) -> None:
        super().__init__(tv, gate, menu)
        self._cheered_at = dict.fromkeys(self.table.seats, -_CHEER_MS)
        self._empty = not self.table.people

    @property
    def device(self) -> Device:
        """The lobby is always drawn for the host, even if a former host pressed last."""
        return self.in_hand

    def press(self, press: Press) -> None:
        self.presenter.hush()
        seats = self.table.on(press.device)
        offers = self.gate.offers(press.device)
        button = bound(offers, press)
        lit = self.cursor.on(offers)
        if seats and press.action is Action.SOUTH and lit is None:
            # A guest's character cheers, to show them which desk is theirs.
            self.sound(f"seat-{seats[0].seat}")
            self._cheered_at[seats[0]] = self.age
        if self.menu.tile_for(lit) and self.menu.tile_for(button):
            press = replace(press, action=Action.SOUTH)  # Start means the tile that says so
        super().press(press)

    def act_on(self, device: Device, offer: Offer) -> None:
        tile = self.menu.tile_for(offer)
        if tile and tile.why_not:
            raise Refused(tile.why_not)
        super().act_on(device, offer)

    def update(self, dt: int) -> None:
        super().update(dt)
        self._cheered_at = {seat: self._cheered_at.get(seat, self.age) for seat in self.table.seats}
        if self._empty != (not self.table.people):
            self._empty = not self._empty
            self.cursor.point_at(None)

    def choosing(self, lit: Offer) -> str:
        return lit.label

    def hints(self) -> list[Hint]:
        """A controller's Start is shown on a tile, and its shoulder on its desk."""
        elsewhere = [(Action.PAUSE,), (Action.SHOULDER,)] if self.device.is_pad else []
        return [hint for hint in super().hints() if hint.actions not in elsewhere]

    def draw(self, canvas: Canvas) -> None:
        offers = {offer.id: offer for offer in self.offers}
        lit = self.lit
        lit = None if self.device.is_phone else lit
        caption = self._draw_heading(canvas)
        self.draw_presenter(canvas, caption.x - 80, 222, caption, presenter.SMALL)
        if lit and lit.reach.place and lit.reach.place[0] == EXTRAS and not self.presenter.caption:
            canvas.paragraph(lit.look.detail, caption.inset(20), 34, align="left")
        tiles = self.menu.tiles
        phones = offers.get("phones")
        shares = [
            _MAIN_TILE_SHARE if tile.game is self.evening.games[0] else _TILE_SHARE
            for tile in tiles
        ]
        if phones:
            shares.append(_PHONES_TILE_SHARE)
        boxes = _side_by_side(_TILES, shares)
        for tile, box in zip(tiles, boxes, strict=False):
            offer = offers[tile.offer_id]
            self._draw_tile(canvas, box, tile, offer, offer is lit)
        if phones:
            self._draw_phones(canvas, boxes[-1], phones, phones is lit)
        extras = [
            offer
            for offer in offers.values()
            if offer.reach.place and offer.reach.place[0] == EXTRAS
        ]
        widths = [text.width(offer.label, 30) + 40 for offer in extras]
        for offer, box in zip(extras, _side_by_side(_EXTRAS, widths), strict=True):
            self.draw_button(canvas, box, offer, offer is lit)
        self._draw_seats(canvas, lit)

    def _draw_heading(self, canvas: Canvas) -> Box:
        """The logo, or the occasion's title in lights. Returns the room left for a caption."""
        if not (title := self.evening.occasion.title):
            canvas.put(art.sized("logo-telly-night", 370), 92, 54)
            return _CAPTION
        inside = marquee(canvas, _TITLE_IN_LIGHTS, self.bulb_time).inset(16)
        canvas.text(title, inside, 80, theme.GOLD, Face.SCRIPT, smallest=40)
        return _CAPTION_BESIDE_A_TITLE

    def _draw_frame(self, canvas: Canvas, box: Box, offer: Offer, lit: bool) -> Box:
        self.hotspot(box, offer)
        if lit:
            canvas.panel(marquee(canvas, box, self.bulb_time), theme.PANEL, None, 14)
        else:
            canvas.panel(box.inset(8, 16), radius=26)
        return box.inset(36, 36)

    def _draw_tile(self, canvas: Canvas, box: Box, tile: Tile, offer: Offer, lit: bool) -> None:
        inside = self._draw_frame(canvas, box, offer, lit)
        game = tile.game
        x = inside.centre[0]
        if len(game.logos) == 1:
            canvas.centre(art.sized(f"logo-{game.logos[0]}", 270), x, inside.y + 68)
        else:
            canvas.text(game.title, inside.part(0, 0, h=76), 64, theme.GOLD, Face.SCRIPT)
            centres = theme.centres_in_a_row(x, len(game.logos), pitch=190)
            for logo, across in zip(game.logos, centres, strict=True):
                canvas.centre(art.sized(f"logo-{logo}", 160), across, inside.y + 108)
        if game is self.evening.games[0] and (count := self.menu.own_cards):
            waiting = f"{count} of your own cards\n{'is' if count == 1 else 'are'} waiting"
            canvas.paragraph(waiting, inside.part(0, 140, h=72), 30, theme.GREEN)
        else:
            canvas.paragraph(game.pitch, inside.part(0, 140, h=72), 30)
        if tile.why_not and self.table.people:
            canvas.paragraph(tile.why_not_briefly, inside.part(0, 212, h=128), 26, theme.GOLD)
            return
        canvas.paragraph(tile.facts, inside.part(0, 210, h=68), 26, theme.LILAC)
        if lit or (game is self.evening.games[0] and self._start_is_a_shortcut):
            self._draw_pill(canvas, inside, "Start", offer.live and lit)

    @property
    def _start_is_a_shortcut(self) -> bool:
        """Whether the cursor is off the games, so that Start means the first of them."""
        return self.device.is_pad and self.menu.tile_for(self.lit) is None

    def _draw_pill(self, canvas: Canvas, inside: Box, words: str, live: bool) -> None:
        pill = theme.around(inside.centre[0], inside.bottom - 30, 230, 54)
        canvas.panel(pill, theme.GILT if live else theme.PANEL, None if live else theme.EDGE, 27)
        canvas.text(words, pill.inset(14), 34, theme.INK if live else theme.LILAC, Face.BLOCK)

    def _draw_phones(self, canvas: Canvas, box: Box, offer: Offer, lit: bool) -> None:
        inside = self._draw_frame(canvas, box, offer, lit)
        phones = self.evening.phones
        if phones and phones.on:
            draw_code(canvas, inside.part(0, 0, h=264), phones)
            canvas.text("Scan to join", inside.part(0, 266, h=38), 30, theme.GOLD)
            address = (phones.address or "").removeprefix("http://")
            canvas.text(address, inside.part(0, 302, h=36).inset(0 if lit else -20), 26)
            return
        canvas.text("Phones", inside.part(0, 30, h=76), 64, theme.GOLD, Face.SCRIPT)
        canvas.paragraph("Any phone can be a controller.", inside.part(0, 140, h=72), 30)
        canvas.paragraph("Same Wi-Fi\nNo app needed", inside.part(0, 210, h=68), 26, theme.LILAC)
        self._draw_pill(canvas, inside, "Switch on", lit)

    def _draw_seats(self, canvas: Canvas, lit: Offer | None) -> None:
        empty = seat_row(
            canvas, self.tv, self.evening, None, self._mood, partial(self._invite_name, canvas)
        )
        for number, box in enumerate(empty):
            is_next = number == 0
            if self.tv.joining and is_next:
                canvas.glow(box, theme.GOLD)
            empty_desk(canvas, box, "Press a button to join" if is_next else "+", is_next)
        if empty and lit and lit.id == "join":
            self.hotspot(empty[0], lit)
            canvas.panel(empty[0], theme.GILT, theme.WHITE, 18)
            canvas.paragraph("Press a button to join", empty[0].inset(10, 8), 30, theme.INK)

    def _mood(self, seat: Seat) -> Mood:
        return (
            Mood.CHEER if self.age - self._cheered_at.get(seat, self.age) < _CHEER_MS else Mood.IDLE
        )

    def _invite_name(self, canvas: Canvas, seat: Seat, space: Box) -> bool:
        """Show under an unnamed seat which button names it. Returns whether it did."""
        device = seat.device
        if not device or device.is_phone or device not in self.table.connected:
            return False
        if self.table.on(device)[0] != seat:
            return False
        if seat.named:
            return False
        action = Action.WEST if device == KEYBOARD else Action.SHOULDER
        button = glyphs.for_hint(Hint((action,), ""), device == KEYBOARD)
        left = space.centre[0] - (button.width + 90) // 2
        canvas.put(button, left, space.centre[1] - button.height // 2 - 2)
        label = Box(left + button.width + 10, space.y, 90, space.h)
        canvas.text("Name", label, 26, theme.GOLD, align="left")
        return True


def _side_by_side(row: Box, shares: list[int]) -> list[Box]:
    unit = (row.w - _GAP * (len(shares) - 1)) / sum(shares)
    return [
        row.part(int(unit * sum(shares[:place])) + _GAP * place, 0, int(unit * share))
        for place, share in enumerate(shares)
    ]
