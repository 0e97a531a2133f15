"""What a phone is offered for itself, whatever is on the TV. Its words are in `phone_pages`."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.engine.devices import Device
from game.engine.match import Match
from game.engine.offers import Look, Offer, Tone, on
from game.engine.table import Seat, Wish
from game.party import seating
from game.party.evening import Evening
from game.party.menus import card_writing, last_picture, newcomers
from game.party.menus.hosting import taking_over
from game.party.menus.menu import Menu
from game.party.menus.players import SeatMenu
from game.party.menus.wanted import is_wanted

_QUIET = Look(Tone.QUIET)


def seat_of(evening: Evening, phone: Device) -> Seat | None:
    seats = (seat for seat in evening.table.on(phone) if not seating.has_left(evening, seat))
    return next(seats, None)


def has_joined(evening: Evening, phone: Device) -> bool:
    """Whether a phone is a player's, the host's or in the audience."""
    is_host = phone == evening.table.host
    return bool(is_host or seat_of(evening, phone) or evening.night.watcher(phone))


def has_a_part(evening: Evening, on_tv: Menu | Match, phone: Device) -> bool:
    """Whether a phone with no seat has another job, as the host, a watcher or the mime's card."""
    table = evening.table
    if has_joined(evening, phone) or (evening.match and phone == table.passed_phone):
        return True
    if evening.shows_a_souvenir:
        return True  # it may have come just to save that
    offered = on_tv.offers() if isinstance(on_tv, Match) else on_tv.offers(phone)
    return any(table.may(phone, offer.who) for offer in offered if not offer.who.phones)


def offers(
    evening: Evening, on_tv: Menu | Match, phone: Device, game_offers: Sequence[Offer]
) -> Iterator[Offer]:
    if has_joined(evening, phone) and not is_wanted(evening, on_tv, phone, game_offers):
        yield from card_writing.offer(evening, phone)
        yield from last_picture.offer(evening, phone)
    host_is_being_asked = isinstance(on_tv, newcomers.SeatRequest)
    if seat := seat_of(evening, phone):
        if isinstance(on_tv, Match) and seating.is_resting(evening, seat):
            come_back = partial(seating.come_back, evening, seat.seat)
            yield Offer("come-back", "Come back", come_back, on(phone), look=Look(Tone.GO))
        yield Offer("me", "My seat", partial(MySeat, evening, seat.seat), on(phone), look=_QUIET)
    elif not has_a_part(evening, on_tv, phone):
        yield from newcomers.offers(evening, phone, may_ask=not host_is_being_asked)
        look = Look(detail="Give laughs and write cards. You can take a seat later.")
        yield Offer(
            "watch", "Just watch", partial(evening.night.watch, phone), on(phone), look=look
        )
    elif not host_is_being_asked:
        joining = partial(newcomers.Joining, evening)
        yield Offer("me", "Take a seat", joining, on(phone), look=_QUIET)


class MySeat(SeatMenu):
    """A phone's own seat, on that phone alone. The game goes on meanwhile."""

    private = True

    def __init__(self, evening: Evening, seat: int) -> None:
        super().__init__(evening, seat)
        self._opened_in_beat = evening.match.beats if evening.match else None

    @property
    def _is_still_mine(self) -> bool:
        seat = seat_of(self._evening, self.owner)
        return seat is not None and seat.seat == self.seat

    def note(self) -> str:
        wishes = {Wish.SIT_OUT: "You sit out", Wish.LEAVE: "You leave"}
        wish = self._table[self.seat].wish if self._is_still_mine else None
        return f"{wishes[wish]} when this turn is over." if wish in wishes else "This is your seat."

    def rows(self, device: Device) -> Iterator[Offer]:
        if not self._is_still_mine:
            return
        for offer in super().rows(device):
            yield offer._replace(look=offer.look._replace(seat=None))
        if device != self._table.host:
            ask = taking_over(self._evening, device)
            assert callable(ask.do)
            yield ask._replace(do=self.closing(ask.do))

    def tick(self, dt: int) -> None:
        super().tick(dt)
        if self._hides_a_new_move() or not self._is_still_mine:
            self.close()

    def _hides_a_new_move(self) -> bool:
        match = self._evening.match
        if not match or match.beats == self._opened_in_beat:
            return False
        return self.seat in match.beat.waits_for()
