"""What a phone is shown and offered for itself, whatever is on the TV."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.engine.cues import Scores
from game.engine.devices import Device
from game.engine.match import Match
from game.engine.offers import Look, Offer, Tone, on
from game.engine.pages import Page
from game.engine.table import Seat, Wish
from game.party import seating
from game.party.evening import Evening
from game.party.menus import newcomers
from game.party.menus.hosting import taking_over
from game.party.menus.lobby import Lobby
from game.party.menus.menu import Menu
from game.party.menus.players import SeatMenu

_PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th")


def seat_of(evening: Evening, phone: Device) -> Seat | None:
    seats = (seat for seat in evening.table.on(phone) if not seating.has_left(evening, seat))
    return next(seats, None)


def page(evening: Evening, on_tv: Menu | Match, phone: Device) -> Page | None:
    """None leaves it to whatever is on the TV."""
    if not phone.is_phone:
        return None
    seat = seat_of(evening, phone)
    if seat is None:
        if isinstance(on_tv, Lobby) and phone == evening.table.host:
            return Page("You have no seat", "This phone is still the host.")
        return None if _has_a_part(evening, on_tv, phone) else newcomers.page(evening)
    if isinstance(on_tv, Match):
        return _in_a_game(evening, on_tv, seat, phone)
    hosting = phone == evening.table.host
    if evening.match or (not isinstance(on_tv, Lobby) and _has_a_part(evening, on_tv, phone)):
        return None
    note = "You are the host. Choose a game." if hosting else "The show starts soon."
    return Page("You’re in!", note, mood="wave")


def offers(evening: Evening, on_tv: Menu | Match, phone: Device) -> Iterator[Offer]:
    mine = partial(Offer, who=on(phone), look=Look(Tone.QUIET))
    if seat := seat_of(evening, phone):
        if isinstance(on_tv, Match) and _resting(evening, seat):
            back = partial(seating.come_back, evening, seat.seat)
            yield mine("come-back", "Come back", back, look=Look(Tone.GO))
        yield mine("me", "My seat", partial(MySeat, evening, seat.seat))
    elif not _has_a_part(evening, on_tv, phone):
        yield from newcomers.offers(evening, phone, may_ask=not _asking(on_tv))
    elif not _asking(on_tv):
        yield mine("me", "Take a seat", partial(newcomers.Joining, evening))


def _has_a_part(evening: Evening, on_tv: Menu | Match, phone: Device) -> bool:
    table = evening.table
    if phone == table.host or (evening.match and phone == table.passed_phone):
        return True
    offered = on_tv.offers() if isinstance(on_tv, Match) else on_tv.offers(phone)
    return any(table.may(phone, offer.who) for offer in offered)


def _asking(on_tv: Menu | Match) -> bool:
    return isinstance(on_tv, newcomers.SeatRequest)


def _resting(evening: Evening, seat: Seat) -> bool:
    over = evening.match and evening.match.state.winners
    return seating.is_out(evening, seat) and seat.wish is None and not over


def _in_a_game(evening: Evening, match: Match, seat: Seat, phone: Device) -> Page | None:
    cue = match.beat.cue
    if isinstance(cue, Scores) and any(each.seat == seat.seat for each in cue.standings):
        return _placed(cue, seat.seat)
    playing = seat.wish is not Wish.JOIN and not seating.is_out(evening, seat)
    if playing or len(evening.table.on(phone)) > 1:
        return None
    if _resting(evening, seat):
        own = Page("Sitting out", "Your score is kept.", mood="doze")
    else:
        when = "in the next game" if match.state.winners else "at the next turn, if there is one"
        own = Page("You’re next!", f"You are waiting to play, and come in {when}.", mood="wave")
    if any(evening.table.may(phone, offer.who) for offer in match.offers()):
        return replace(match.page(phone), mood=own.mood)  # it is the host, or the passed card
    return own


def _placed(scores: Scores, seat: int) -> Page:
    if seat in scores.winners:
        title = "You share the win!" if scores.winners[1:] else "You win!"
        return Page(title, scores.detail or "Take a bow.", mood="cheer")
    if scores.winners:
        return Page(scores.title, "Thanks for playing.", mood="wave")
    by_seat = {each.seat: each.score for each in scores.standings}
    ahead = sum(score > by_seat[seat] for score in by_seat.values())
    level = "joint " * (list(by_seat.values()).count(by_seat[seat]) > 1)
    return Page(scores.title, f"You are {level}{_PLACES[ahead]}.", mood="" if ahead else "cheer")


class MySeat(SeatMenu):
    """A phone's own seat, on that phone alone. The game goes on meanwhile."""

    private = True

    def __init__(self, evening: Evening, seat: int) -> None:
        super().__init__(evening, seat)
        self._opened_in = evening.match.beats if evening.match else None

    @property
    def _mine(self) -> bool:
        seat = seat_of(self._evening, self.owner)
        return seat is not None and seat.seat == self.seat

    def note(self) -> str:
        wishes = {Wish.SIT_OUT: "You sit out", Wish.LEAVE: "You leave"}
        wish = self._table[self.seat].wish if self._mine else None
        return f"{wishes[wish]} when this turn is over." if wish in wishes else ""

    def rows(self, device: Device) -> Iterator[Offer]:
        if not self._mine:
            return
        yield from (
            replace(offer, look=replace(offer.look, seat=None)) for offer in super().rows(device)
        )
        if device != self._table.host:
            ask = taking_over(self._evening, device)
            assert callable(ask.do)
            yield replace(ask, do=self.closing(ask.do))

    def tick(self, dt: int) -> None:
        super().tick(dt)
        match = self._evening.match
        wanted = match and match.beats != self._opened_in and self.seat in match.beat.waits_for()
        if wanted or not self._mine:  # it must not hide a new card
            self.close()
