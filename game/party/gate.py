"""The only way in. It knows what each device is offered, and accepts that and nothing else."""

import secrets
from dataclasses import replace
from itertools import chain, count

from game.engine.cues import Cue
from game.engine.devices import KEYBOARD, Action, Device
from game.engine.match import Match
from game.engine.offers import Field, Offer, Setting, ToldWho
from game.engine.pages import Page
from game.engine.refusal import NOT_NOW, Refused, require
from game.letters import ONLY_THESE, undrawable
from game.party.evening import Evening
from game.party.mashing import Mashing
from game.party.menus import guests, pads
from game.party.menus.hosting import HOST_GONE, taking_over
from game.party.menus.lobby import Lobby
from game.party.menus.menu import Menu, Question
from game.party.menus.pause import Pause, around_the_game
from game.party.menus.reconnect import Reconnect, held_up
from game.party.phone_service import PhoneService

HOLD = 1000  # ms for which a game's new offer is dead, unless it says otherwise
_LOOK_AGAIN = 250  # ms: a menu may list things that change by themselves


class Gate:
    def __init__(self, evening: Evening) -> None:
        self.evening, self.table = evening, evening.table
        self.lobby = Lobby(evening)
        self.menus: list[Menu] = []  # open on the TV. The game waits while there are any.
        self.revision = 0  # goes up whenever any device's offers or page may differ
        self._private: dict[Device, list[Menu]] = {}  # open on one phone
        self._mashing = Mashing()
        self._now = self._acted_at = 0
        self._stamps = count(secrets.randbelow(1 << 30))  # none matches one from a past launch
        self._match: Match | None = None
        self._moment: object = None
        self._seen: object = None
        self._stale_at: int | None = 0
        self._game_offers: list[Offer] = []
        self._since: dict[str, tuple[int, int]] = {}  # each game offer's stamp, and its first ms
        self._offers: dict[Device, list[Offer]] = {}
        self._show(self.lobby, KEYBOARD)

    @property
    def phones(self) -> PhoneService | None:
        return self.evening.phones

    @property
    def on_tv(self) -> Menu | Match:
        return self.menus[-1] if self.menus else self.evening.match or self.lobby

    @property
    def game_offers(self) -> list[Offer]:
        """What the game offers to anyone at all, for the TV to draw the public ones."""
        self._look()
        return self._game_offers

    def offers(self, device: Device) -> list[Offer]:
        self._look()
        if device not in self._offers:
            made = self._made_for(device)
            self._offers[device] = [offer for offer in made if self.table.may(device, offer.who)]
        return self._offers[device]

    def offers_on_tv(self, device: Device) -> list[Offer]:
        """For drawing. A menu that a phone keeps to itself makes no difference to them."""
        if device not in self._private:
            return self.offers(device)
        self._look()
        return [offer for offer in self._public(device) if self.table.may(device, offer.who)]

    def page(self, device: Device) -> Page:
        if private := self._private.get(device):
            return private[-1].page(device)
        return guests.page(self.evening, self.on_tv, device) or self.on_tv.page(device)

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
        if offer is None or offer.do is None or stamp not in (None, offer.stamp):
            raise Refused(NOT_NOW)
        self._acted_at = self._now
        try:
            result = _done(offer, device, text, draft)
            if self.evening.match is not self._match:
                self.close_menus()
            if isinstance(result, Menu):
                self.open(result, device)
        finally:
            self._stale_at = self._now
            self._settle()

    def pressed_for_nothing(self, device: Device) -> None:
        """A button was pressed that stands for none of that device's offers."""
        self._mashing.note(device, self._now)

    def open(self, menu: Menu, device: Device = KEYBOARD) -> None:
        """A phone's own menus, and whatever they lead to, stay on that phone."""
        private = device.is_phone and not menu.public and (menu.private or device in self._private)
        self._prune()
        (self._private.setdefault(device, []) if private else self.menus).append(menu)
        self._show(menu, device)
        if not private:
            self.evening.presenter.hush()
            if (match := self.evening.match) and match.beat.paused:
                match.beat.paused()

    def close_menus(self) -> None:
        self._match = self.evening.match
        self.menus.clear()
        self._private.clear()
        self.lobby = Lobby(self.evening)
        self._show(self.lobby, KEYBOARD)

    def pause(self, why: str = "") -> None:
        if self.evening.match and not self.menus:
            self.open(Pause(self.evening, why), self.table.host)

    def tick(self, dt: int) -> list[Cue]:
        """Let that many ms pass. Returns what the room has been shown since the last call."""
        self._now += dt
        if (mashed := self._mashing.devices(self._now)) != self.table.mashed:
            self.table.mashed, self._stale_at = mashed, self._now
        self.evening.prompter.follow()
        self.evening.presenter.tick(dt)
        self.on_tv.tick(dt)
        for menu in chain(*self._private.values()):
            menu.tick(dt)
        self._settle()
        return self.evening.match.take_cues() if self.evening.match else []

    def _settle(self) -> None:
        """Follow through whatever a deed or the passing of time has brought about."""
        evening = self.evening
        self.table.heard_from |= self.table.connected
        if evening.match is not self._match:
            self.close_menus()
        self._prune()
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
        self._look()

    def _prune(self) -> None:
        for menus in (self.menus, *self._private.values()):
            closed = (at for at, menu in enumerate(menus) if menu.closed)
            del menus[next(closed, len(menus)) :]
        self._private = {device: menus for device, menus in self._private.items() if menus}

    def _show(self, menu: Menu, device: Device) -> None:
        menu.owner, menu.stamp, menu.opened_at = device, next(self._stamps), self._now
        self._stale_at = self._now

    def _look(self) -> None:
        """Work the offers out afresh, if they may have changed."""
        table, on_tv = self.table, self.on_tv
        match = on_tv if isinstance(on_tv, Match) else None
        moment = (on_tv, match and match.beats)
        seen = (moment, match and match.changes, table.seats, table.chosen_host, table.connected)
        if seen == self._seen and (self._stale_at is None or self._now < self._stale_at):
            return
        if moment != self._moment:
            steady = {offer.id for offer in self._game_offers if offer.steady}
            self._moment = moment
            self._since = {id_: since for id_, since in self._since.items() if id_ in steady}
            if isinstance(on_tv, Menu):
                on_tv.shown()
        self._seen = (*seen[:-1], set(table.connected))
        self._stale_at = None if match and not self._private else self._now + _LOOK_AGAIN
        self._offers = {}
        self.revision += 1
        offers = [*match.offers(), *around_the_game(self.evening)] if match else []
        self._since = {
            offer.id: self._since.get(offer.id) or (next(self._stamps), self._now)
            for offer in offers
            if offer.live and not offer.reach.in_pause
        }
        self._game_offers = [
            self._timed(offer, *self._since.get(offer.id, (0, 0)), HOLD)
            for offer in offers
            if not offer.reach.in_pause
        ]

    def _made_for(self, device: Device) -> list[Offer]:
        if private := self._private.get(device):
            return self._listed(private[-1], device)
        return self._public(device)

    def _public(self, device: Device) -> list[Offer]:
        on_tv = self.on_tv
        offers = self._listed(on_tv, device) if isinstance(on_tv, Menu) else self._game_offers
        if device.is_pad and self._shut_out(device, offers):
            return [taking_over(self.evening, device, Action.PAUSE)]
        if device.is_pad:
            return [*offers, *pads.offers(self.evening, on_tv, device)]
        return [*offers, *guests.offers(self.evening, on_tv, device)] if device.is_phone else offers

    def _shut_out(self, pad: Device, offers: list[Offer]) -> bool:
        """Somebody has opened a menu that this player cannot close, and walked away."""
        left_open = self.menus and self._now - self._acted_at >= HOST_GONE
        seated = self.table.on(pad)
        return bool(left_open and seated) and not any(self.table.may(pad, o.who) for o in offers)

    def _listed(self, menu: Menu, device: Device) -> list[Offer]:
        return [self._timed(offer, menu.stamp, menu.opened_at, 0) for offer in menu.offers(device)]

    def _timed(self, offer: Offer, stamp: int, since: int, usual_delay: int) -> Offer:
        works_at = since + (usual_delay if offer.delay is None else offer.delay)
        if self._now >= works_at:
            return replace(offer, stamp=stamp)
        self._stale_at = min(works_at, works_at if self._stale_at is None else self._stale_at)
        return replace(offer, stamp=stamp, do=None)


def _done(offer: Offer, device: Device, text: str, draft: bool) -> object:
    deed = offer.do
    assert deed
    if isinstance(deed, Field):
        require(len(text) <= deed.longest, f"That can have {deed.longest} letters at most.")
        # The letters go unnamed, since the TV may be showing this and the text may be a secret.
        require(not undrawable(text), ONLY_THESE)
        return (deed.typed and deed.typed(text)) if draft else deed.submit(text)
    if isinstance(deed, Setting):
        require(text in map(str, range(len(deed.labels))), NOT_NOW)
        return deed.choose(int(text))
    if isinstance(deed, ToldWho):
        return deed.call(device)
    return Question(offer.caution, deed) if offer.caution else deed()
