"""What a controller is offered for itself: a seat that has lost its own, or a new one."""

from collections.abc import Callable, Iterator
from functools import partial

from game.engine.cues import Change, SeatChanged
from game.engine.devices import CHOICES, FACES, Action, Device
from game.engine.match import Match
from game.engine.offers import Offer, Reach, Who, on
from game.engine.players import listed
from game.engine.refusal import Refused
from game.engine.table import Seat, Wish
from game.party import seating
from game.party.evening import Evening
from game.party.menus import names
from game.party.menus.menu import THINK, Menu
from game.party.menus.players import SeatMenu

_TO_ANSWER = 20_000  # ms


def claim_choice(seat: Seat) -> int:
    """The button that claims a seat. The first four seats get face buttons, South first."""
    return (6, 5, 7, 4, 0, 1, 2, 3)[seat.seat]


def lost(evening: Evening) -> list[Seat]:
    """The first seat of each controller that has gone. One often sleeps while its seat rests."""
    firsts: dict[Device, Seat] = {}
    for seat in evening.table.people:
        gone = seat.device and seat.device.is_pad and seat.device not in evening.table.connected
        if seat.device and gone and not seating.has_left(evening, seat):
            firsts.setdefault(seat.device, seat)
    return list(firsts.values())


def offers(evening: Evening, on_tv: Menu | Match, pad: Device) -> Iterator[Offer]:
    table = evening.table
    seats = [seat for seat in table.on(pad) if not seating.has_left(evening, seat)]
    if isinstance(on_tv, WhoIsIt):
        return
    if pad not in table.devices:
        yield from _to_a_stranger(evening, on_tv, pad)
    elif isinstance(on_tv, Match) and seats and _is_arriving(evening, on_tv, seats[0]):
        yield from names.stepping(evening, seats[0].seat, pad)
    elif isinstance(on_tv, Match) and pad not in table.attended and not on_tv.state.winners:
        # North, since whoever has just gone to sit down may still be pressing South.
        north = partial(Offer, who=on(pad), reach=Reach((Action.NORTH,)))
        if not seats and seating.room_for_one_more(evening) is None:
            return
        if not seats:
            yield north("join", "Join", partial(seating.join, evening, pad))
        elif seats[0].wish is None:
            yield north(
                "come-back", "Come back", partial(seating.come_back, evening, seats[0].seat)
            )
        else:
            return
        how = f"{table.describe(pad)}: to play again, press the top one of the four buttons."
        others = tuple(face for face in FACES if face is not Action.NORTH)
        yield Offer("how", "How?", partial(evening.announce, how), on(pad), reach=Reach(others))


def _is_arriving(evening: Evening, match: Match, seat: Seat) -> bool:
    """From the press that joins until the welcome is over, it has no other use for its buttons."""
    welcomed = match.beat.cue == SeatChanged(seat.seat, Change.JOINED)
    return (welcomed or seat.wish is Wish.JOIN) and evening.table.picks_a_name(seat)


def _to_a_stranger(evening: Evening, on_tv: Menu | Match, pad: Device) -> Iterator[Offer]:
    table, waiting = evening.table, lost(evening)
    enter: Callable[[], object] = partial(seating.join, evening, pad)
    buttons: tuple[Action, ...] = (*FACES, Action.PAUSE)
    if isinstance(on_tv, SeatMenu) and on_tv.offered:
        enter, waiting = partial(table.give, on_tv.seat, pad), []
    elif waiting and all(seating.is_out(evening, seat) for seat in waiting):
        buttons += tuple(CHOICES[claim_choice(seat)] for seat in waiting)  # as their desks say
        enter, waiting = partial(WhoIsIt, evening, pad), []
    elif waiting and (evening.match is None or len(waiting) == 1):
        enter = partial(_claim, evening, waiting[0], pad)
    elif waiting:
        enter = _which_one
    elif seating.room_for_one_more(evening) is None and (glad := next(_in_need(evening), None)):
        enter = partial(_take, evening, glad, pad)
    # Each lost seat has a button of its own, so controllers may come back in any order.
    for seat in waiting:
        claim = partial(_claim, evening, seat, pad)
        yield Offer(
            f"claim/{seat.seat}", seat.name, claim, on(pad), reach=Reach(choice=claim_choice(seat))
        )
    yield Offer("join", "Join", enter, on(pad), reach=Reach(buttons))


class WhoIsIt(Menu):
    """A resting player's controller that has woken looks just like a late guest's."""

    title = "Who is that?"
    back = ""

    def __init__(self, evening: Evening, pad: Device) -> None:
        self._evening, self._pad, self._left = evening, pad, _TO_ANSWER

    @property
    def _room(self) -> bool:
        return seating.room_for_one_more(self._evening) is not None

    def note(self) -> str:
        resting = listed([seat.name for seat in lost(self._evening)])
        new = "\nSomeone new: press another of the four." * self._room
        return f"{resting}: press the button by your name.{new}"

    def rows(self, device: Device) -> Iterator[Offer]:
        theirs = partial(Offer, who=Who(host=True, devices=(self._pad,)), delay=THINK)
        own = device == self._pad
        for seat in lost(self._evening):
            back, choice = self.closing(partial(self._come_back, seat)), claim_choice(seat)
            yield theirs(
                f"is/{seat.seat}",
                f"It’s {seat.name}",
                back,
                reach=Reach(choice=choice if own else None),
            )
        if self._room:
            join = self.closing(partial(seating.join, self._evening, self._pad))
            yield theirs("new", "Someone new", join, reach=Reach(FACES * own))
        yield self.leaving(label="Never mind", who=Who(host=True))

    def tick(self, dt: int) -> None:
        self._left -= dt
        if self._left <= 0:
            self.close()

    def _come_back(self, seat: Seat) -> None:
        _claim(self._evening, seat, self._pad)
        seating.come_back(self._evening, seat.seat)


def _in_need(evening: Evening) -> Iterator[Seat]:
    """Those who would be glad of a controller of their own."""
    table = evening.table
    yield from (seat for seat in table.people if seat.device and table.on(seat.device)[0] != seat)
    if seating.nobody_is_here(evening):  # or absent phones would shut every controller out
        yield from table.adrift


def _take(evening: Evening, seat: Seat, pad: Device) -> None:
    evening.table.host_if_first(pad)
    evening.table.give(seat.seat, pad)


def _claim(evening: Evening, seat: Seat, pad: Device) -> None:
    evening.table.host_if_first(pad)
    evening.table.hand_over(seat.device, pad)


def _which_one() -> None:
    raise Refused("Pause shows a button by each name. Press yours, or add a newcomer there.")
