"""What a phone says to its owner: what to do, or else who is being waited for.

A menu or a beat may have a page of its own. Whatever it leaves unsaid is filled in here.
"""

from collections.abc import Sequence
from dataclasses import replace

from game.engine.cues import Scores
from game.engine.devices import Device
from game.engine.match import Match
from game.engine.offers import Offer, Tone
from game.engine.pages import Page, waiting_for
from game.engine.placings import place_page
from game.engine.table import Seat, Wish
from game.party import seating
from game.party.evening import Evening
from game.party.menus import guests, newcomers
from game.party.menus.menu import Menu

NOW_THE_HOST = "You are now the host."
_TELL_A_NEW_HOST_MS = 15_000
_IN_THE_AUDIENCE = Page(
    "You’re in the audience", "Once the show starts, you vote with your laughs.", "logo-telly-night"
)


class PhonePages:
    """Works out each phone's page from the menu or the beat that is on the TV."""

    def __init__(self, evening: Evening) -> None:
        self._evening = evening
        self._table = evening.table
        self._host = evening.table.host
        self._host_for_ms = _TELL_A_NEW_HOST_MS

    def tick(self, dt: int) -> None:
        self._host_for_ms += dt

    def follow_the_host(self) -> None:
        """Notice when the host's role moves in mid-game. The lobby's page always says who it is."""
        if self._table.host != self._host:
            self._host = self._table.host
            self._host_for_ms = 0
        if not self._evening.match:
            self._host_for_ms = _TELL_A_NEW_HOST_MS

    def page(self, on_tv: Menu | Match, phone: Device, game_offers: Sequence[Offer]) -> Page:
        seat = guests.seat_of(self._evening, phone)
        if seat is None and not guests.has_a_part(self._evening, on_tv, phone):
            return newcomers.page(self._evening)
        is_watching = seat is None and phone != self._table.host
        if is_watching and not self._evening.match and self._evening.night.watcher(phone):
            return _IN_THE_AUDIENCE
        if isinstance(on_tv, Menu):
            page = self._in_a_menu(on_tv, phone)
        else:
            page = self._in_a_game(on_tv, phone, seat, game_offers)
        if phone == self._host and self._host_for_ms < _TELL_A_NEW_HOST_MS:
            return replace(page, note=f"{NOW_THE_HOST} {page.note}".strip())
        return page

    def _in_a_menu(self, menu: Menu, phone: Device) -> Page:
        table = self._table
        if menu.speaks_to_everyone or any(table.may(phone, o.who) for o in menu.offers(phone)):
            return menu.page(phone)
        name = table.name_on(menu.owner if menu.owner in table.connected else table.host)
        if self._evening.match:
            return Page("Paused", f"You’re waiting for {name}, who is in a menu.")
        return Page("You’re in!", f"You’re waiting for {name} to set things up.", mood="wave")

    def _in_a_game(
        self, match: Match, phone: Device, seat: Seat | None, offers: Sequence[Offer]
    ) -> Page:
        beat = match.beat
        table = self._table
        wanted = [offer for offer in offers if offer.look.tone is not Tone.QUIET]
        has_a_move = any(table.may(phone, offer.who) for offer in wanted)
        page = beat.page(phone)
        if seat and not page and isinstance(beat.cue, Scores):
            page = place_page(beat.cue, seat.seat)
        if seat and not (has_a_move or match.state.winners):
            page = self._on_the_side_lines(match, seat) or page
        if has_a_move:
            return page or Page("Over to you", beat.words)
        if page and page.note and page.title != beat.words:
            return page
        # The beat has said nothing to this phone, or has only repeated the TV's headline.
        if awaited := self._awaited(match, phone, wanted):
            page = page or Page("One moment")
            return replace(page, note=page.note or waiting_for(awaited))
        if page:
            return replace(page, note=f"{page.note} Watch the TV for now.".strip())
        return Page("Watch the TV", "This phone will tell you when it’s your go.")

    def _on_the_side_lines(self, match: Match, seat: Seat) -> Page | None:
        """The page of someone who is sitting out or waiting to join, unless they share a phone."""
        playing = seat.wish is not Wish.JOIN and not seating.is_out(self._evening, seat)
        if playing or any(other.device == seat.device for other in self._others(seat)):
            return None
        if seating.is_resting(self._evening, seat):
            note = "Your score is kept. Tap Come back when you are ready."
            return Page("You’re sitting out", note, mood="doze")
        note = "You’re waiting for this turn to end, and you come in at the next if there is one."
        return Page("You’re next!", note, mood="wave")

    def _others(self, seat: Seat) -> list[Seat]:
        return [other for other in self._table.people if other.seat != seat.seat]

    def _awaited(self, match: Match, phone: Device, offers: Sequence[Offer]) -> list[str]:
        """The names of those whose move it is. It is empty if the beat moves on by itself."""
        table = self._table
        seats = list(match.beat.waits_for())
        if not seats and match.beat.lasts is None:
            if any(offer.who.host for offer in offers):
                return [table.host_name]
            seats = [seat for offer in offers for seat in offer.who.seats]
        return [table[seat].billing for seat in dict.fromkeys(seats) if table[seat].device != phone]
