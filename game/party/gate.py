"""Where presses and taps come in. It accepts what a device is offered, and nothing else."""

import secrets
from functools import partial
from itertools import count
from pathlib import Path

from game.engine.cues import Cue
from game.engine.devices import KEYBOARD, Device
from game.engine.match import Match
from game.engine.offers import Offer
from game.engine.pages import Page
from game.engine.refusal import NOT_NOW, Refused
from game.party import taking
from game.party.absences import Absences
from game.party.evening import Evening
from game.party.mashing import StrayPresses
from game.party.menus import dropped_decks
from game.party.menus.lobby import Lobby
from game.party.menus.menu import Menu
from game.party.menus.pad_set_up import PadSetUp
from game.party.menus.pause import Pause
from game.party.menus.reconnect import Reconnect, held_up
from game.party.on_offer import OnOffer
from game.party.open_menus import OpenMenus
from game.party.phone_pages import PhonePages
from game.party.phone_service import PhoneService


class Gate:
    """What the TV and the phones talk to. They read offers and pages from it, and send it acts."""

    def __init__(self, evening: Evening) -> None:
        self.evening = evening
        self.table = evening.table
        stamps = count(secrets.randbelow(1 << 30))  # so that none matches one from a past launch
        self._menus = OpenMenus(evening, stamps)
        self._on_offer = OnOffer(evening, self._menus, stamps)
        self._pages = PhonePages(evening)
        self._absences = Absences(evening)
        self._stray_presses = StrayPresses()

    # What is on show

    @property
    def phones(self) -> PhoneService | None:
        return self.evening.phones

    @property
    def lobby(self) -> Lobby:
        return self._menus.lobby

    @property
    def menus(self) -> list[Menu]:
        """The menus that are open on the TV, with the top one last."""
        return self._menus.on_tv

    @property
    def on_tv(self) -> Menu | Match:
        return self._menus.top_of_the_tv

    @property
    def revision(self) -> int:
        """A count that goes up whenever any device's offers or page may differ."""
        return self._on_offer.revision

    @property
    def game_offers(self) -> list[Offer]:
        """What the game offers to anyone at all, for the TV to draw the public ones."""
        return self._on_offer.from_the_game

    def offers(self, device: Device) -> list[Offer]:
        """What a device may take now, in whatever menu or game it has in front of it."""
        return self._on_offer.to(device, self._in_front_of(device))

    def offers_on_tv(self, device: Device) -> list[Offer]:
        """A device's offers for the TV to draw, whatever menu a phone may have open for itself."""
        return self._on_offer.to(device, self.on_tv)

    def page(self, device: Device) -> Page:
        if menu := self._menus.own_menu(device):
            return menu.page(device)
        return self._pages.page(self.on_tv, device, self.game_offers)

    # What comes in

    def act(
        self,
        device: Device,
        offer_id: str,
        text: str = "",
        draft: bool = False,
        stamp: int | None = None,
    ) -> None:
        """Take an offer, or raise `Refused`. A `draft` is text that is still being typed."""
        offer = next((each for each in self.offers(device) if each.id == offer_id), None)
        if offer is None or not offer.live or stamp not in (None, offer.stamp):
            raise Refused(NOT_NOW)
        self._on_offer.last_taken_at = self._on_offer.now
        stands = partial(self._on_offer.still_stands, offer, device, self._in_front_of(device))
        try:
            result = taking.take(offer, device, text, draft, stands)
            if self._menus.outdated:
                self.close_menus()
            if isinstance(result, Menu):
                self.open(result, device)
        finally:
            self._on_offer.expire()
            self._settle()

    def pressed_for_nothing(self, device: Device) -> None:
        """A button was pressed that stands for none of that device's offers."""
        self._stray_presses.note(device, self._on_offer.now)

    def set_up_pad(self, pad: Device, model: str) -> bool:
        """Ask for an unknown controller's buttons. Returns False if a game must be paused first.

        Its press may be only noise, so it interrupts a game only if it has a seat.
        """
        if pad in self.table.ignored:
            return True
        if self.on_tv is self.evening.match and not self.table.on(pad):
            return False
        self.pause()
        self.open(PadSetUp(self.evening, pad, model), self.table.host)
        return True

    def drop_file(self, path: Path) -> None:
        """Take in a deck that was dropped on the window, or raise `Refused`."""
        dropped_decks.drop(self.evening, path, self.open)

    def regain_focus(self) -> None:
        """The user is back at the window, perhaps from mending a deck's file."""
        if not self.evening.match:
            self.evening.household.library.refresh()

    def pause(self, why: str = "") -> None:
        if self.evening.match and not self.menus:
            self.open(Pause(self.evening, why), self.table.host)

    def open(self, menu: Menu, device: Device = KEYBOARD) -> None:
        self._menus.open(menu, device, self._on_offer.now)
        self._on_offer.expire()

    def close_menus(self) -> None:
        self._menus.close_all(self._on_offer.now)
        self._on_offer.expire()

    def tick(self, dt: int) -> list[Cue]:
        """Let that many ms pass. Returns what the room has been shown since the last call."""
        self._on_offer.now += dt
        if (mashed := self._stray_presses.mashed(self._on_offer.now)) != self.table.mashed:
            self.table.mashed = mashed
            self._on_offer.expire()
        self.evening.prompter.follow()
        self.evening.night.follow()
        self.evening.presenter.tick(dt)
        self._absences.tick(dt, self.on_tv)
        self.on_tv.tick(dt)
        self._menus.tick_those_on_phones(dt)
        self._pages.tick(dt)
        self._settle()
        return self.evening.match.take_cues() if self.evening.match else []

    def _in_front_of(self, device: Device) -> Menu | Match:
        return self._menus.own_menu(device) or self.on_tv

    def _settle(self) -> None:
        """Follow through whatever a press or the passing of time has brought about."""
        evening = self.evening
        self.table.heard_from |= self.table.connected
        if self._menus.outdated:
            self.close_menus()
        self._menus.drop_closed()
        if evening.match and not self.menus:
            evening.match.catch_up()
        if (why := evening.pause_wanted) is not None:
            evening.pause_wanted = None
            self.pause(why)
        if evening.match and not self.menus and held_up(evening):
            self.open(Reconnect(evening), self.table.host)
        if evening.save:
            evening.save.note_seats(self.table.seats, self.table.chosen_host)
            evening.save.note_passed_phone(self.table.passed_phone)
        self._pages.follow_the_host()
        self._on_offer.refresh()
