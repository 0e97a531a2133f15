"""What each device is offered at this moment.

An offer is given a stamp as it goes on show. A phone sends the stamp back with its tap, so a late
tap cannot land on something newer. A new offer is also held dead for a moment, so that a second
press cannot land on it.
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.engine.devices import Action, Device
from game.engine.match import Match
from game.engine.offers import Offer
from game.party.evening import Evening
from game.party.menus import guests, pads
from game.party.menus.hosting import HOST_GONE_MS, taking_over
from game.party.menus.menu import Menu
from game.party.menus.pause import around_the_game
from game.party.open_menus import OpenMenus

HOLD_MS = 1000  # for a game's new offer, unless it has a delay of its own
_REFRESH_MENUS_MS = 250  # a menu may list things that change by themselves


class _Shown(NamedTuple):
    stamp: int
    since: int  # ms


class OnOffer:
    """Works the offers out when they may have changed, and keeps them until then."""

    def __init__(self, evening: Evening, menus: OpenMenus, stamps: Iterator[int]) -> None:
        self._evening = evening
        self._table = evening.table
        self._menus = menus
        self._stamps = stamps
        self.now = 0  # ms since launch
        self.last_taken_at = 0
        self.revision = 0  # goes up whenever any device's offers or page may differ
        self._moment: object = None  # the menu or the beat that is on the TV
        self._circumstances: object = None  # all that the kept offers depend on
        self._expires_at: int | None = 0
        self._game_offers: list[Offer] = []
        self._shown: dict[str, _Shown] = {}  # by the id of each of the game's live offers
        self._kept: dict[tuple[Menu | Match, Device], list[Offer]] = {}

    @property
    def from_the_game(self) -> list[Offer]:
        """What the game offers to anyone at all. It is empty while a menu is on the TV."""
        self.refresh()
        return self._game_offers

    def to(self, device: Device, place: Menu | Match) -> list[Offer]:
        """What that device may take in a menu or the game that it has in front of it."""
        self.refresh()
        if (place, device) not in self._kept:
            self._kept[place, device] = self._allowed(device, self._made_for(device, place))
        return self._kept[place, device]

    def still_stands(self, offer: Offer, device: Device, place: Menu | Match) -> bool:
        """Whether an offer would still be made there, with the same warning, were it uncovered."""
        if isinstance(place, Menu):
            offers = place.offers(device)
        else:
            offers = [*place.offers(), *around_the_game(self._evening)]
        offers += self._personal(device, place)
        return any(
            each.id == offer.id and each.live and each.caution == offer.caution for each in offers
        )

    def expire(self) -> None:
        self._expires_at = self.now

    def refresh(self) -> None:
        """Work the offers out afresh, if they may have changed."""
        table = self._table
        on_tv = self._menus.top_of_the_tv
        match = on_tv if isinstance(on_tv, Match) else None
        moment = (on_tv, match.beats if match else None)
        changes = match.changes if match else None
        circumstances = (moment, changes, table.seats, table.chosen_host)
        expired = self._expires_at is not None and self.now >= self._expires_at
        if (circumstances, table.connected) == self._circumstances and not expired:
            return
        self._circumstances = (circumstances, set(table.connected))
        if moment != self._moment:
            self._moment = moment
            self._forget_stamps()
            if isinstance(on_tv, Menu):
                on_tv.shown()
        no_menus = match is not None and not self._menus.on_phones
        self._expires_at = None if no_menus else self.now + _REFRESH_MENUS_MS
        self._kept = {}
        self.revision += 1
        self._stamp_the_game_offers(
            [*match.offers(), *around_the_game(self._evening)] if match else []
        )

    def _forget_stamps(self) -> None:
        """In a new beat every offer is new, except those that are `steady`."""
        steady = {offer.id for offer in self._game_offers if offer.steady}
        self._shown = {name: shown for name, shown in self._shown.items() if name in steady}

    def _stamp_the_game_offers(self, offers: list[Offer]) -> None:
        offers = [offer for offer in offers if not offer.reach.in_pause]
        self._shown = {
            offer.id: self._shown.get(offer.id) or _Shown(next(self._stamps), self.now)
            for offer in offers
            if offer.live
        }
        self._game_offers = [
            self._held(offer, self._shown[offer.id], HOLD_MS) if offer.live else offer
            for offer in offers
        ]

    def _made_for(self, device: Device, place: Menu | Match) -> list[Offer]:
        if isinstance(place, Menu):
            shown = _Shown(place.stamp, place.opened_at)
            offers = [self._held(offer, shown, 0) for offer in place.offers(device)]
            if place.in_the_background:
                offers += [offer for offer in self._game_offers if offer.who.phones]
        elif device.is_phone and not guests.has_joined(self._evening, device):
            # Laughs would push the ways in about under a newcomer's thumb.
            offers = [offer for offer in self._game_offers if not offer.who.phones]
        else:
            offers = self._game_offers
        if device.is_pad and self._is_shut_out(device, offers):
            return [taking_over(self._evening, device, Action.PAUSE)]
        return [*offers, *self._personal(device, place)]

    def _personal(self, device: Device, place: Menu | Match) -> list[Offer]:
        """What a device is offered for itself, such as a seat. A phone's own menu hides these."""
        if device.is_pad:
            return list(pads.offers(self._evening, place, device))
        if device.is_phone and place not in self._menus.on_phones.get(device, ()):
            return list(guests.offers(self._evening, place, device, self._game_offers))
        return []

    def _allowed(self, device: Device, offers: list[Offer]) -> list[Offer]:
        return [offer for offer in offers if self._table.may(device, offer.who)]

    def _is_shut_out(self, pad: Device, offers: list[Offer]) -> bool:
        """Whether somebody has opened a menu that this player cannot close, and walked away."""
        if not (self._menus.on_tv and self._table.on(pad)):
            return False
        return self.now - self.last_taken_at >= HOST_GONE_MS and not self._allowed(pad, offers)

    def _held(self, offer: Offer, shown: _Shown, usual_delay: int) -> Offer:
        """The offer with its stamp, and dead if its delay is not yet over."""
        works_at = shown.since + (usual_delay if offer.delay is None else offer.delay)
        if self.now >= works_at:
            return offer._replace(stamp=shown.stamp)
        if self._expires_at is None or works_at < self._expires_at:
            self._expires_at = works_at
        return offer._replace(stamp=shown.stamp, do=None)
