"""What a controller is offered for itself: a seat that has lost its own, or a new one."""

from collections.abc import Iterator
from functools import partial

from game.engine.cues import Change, SeatChanged
from game.engine.devices import ARROWS, CHOICES, FACES, Action, Device
from game.engine.match import Match
from game.engine.offers import Offer, Reach, Who, on
from game.engine.pages import Page
from game.engine.players import listed
from game.engine.refusal import Refused
from game.engine.table import Seat, Wish
from game.party import seating
from game.party.evening import Evening
from game.party.menus import names
from game.party.menus.menu import DOUBLE_TAP_MS, Menu
from game.party.menus.players import SeatMenu

_TO_ANSWER_MS = 20_000
# The button that each seat's desk shows when its controller has gone, by seat number.
_FACES_FIRST = (Action.SOUTH, Action.EAST, Action.WEST, Action.NORTH, *ARROWS)
_ARROWS_FIRST = (*ARROWS, Action.NORTH, Action.EAST, Action.WEST, Action.SOUTH)


def claim_choice(evening: Evening, seat: Seat) -> int:
    """The button that claims a seat whose controller has gone, as a place in CHOICES.

    While only resting seats are unclaimed, a strange controller is as likely to be a late guest's.
    They will press a face button, so the desks then show arrows as far as possible.
    """
    buttons = _ARROWS_FIRST if _only_resting_are_lost(evening) else _FACES_FIRST
    return CHOICES.index(buttons[seat.seat])


def _only_resting_are_lost(evening: Evening) -> bool:
    waiting = lost(evening)
    return bool(waiting) and all(seating.is_out(evening, seat) for seat in waiting)


def lost(evening: Evening) -> list[Seat]:
    """The first seat of each controller that has gone, even if that seat is sitting out."""
    firsts: dict[Device, Seat] = {}
    for seat in seating.seated(evening):
        if seat.device and seat.device.is_pad and seat.device not in evening.table.connected:
            firsts.setdefault(seat.device, seat)
    return list(firsts.values())


def offers(evening: Evening, on_tv: Menu | Match, pad: Device) -> Iterator[Offer]:
    """What a controller is offered for itself, beside whatever is on the TV."""
    table = evening.table
    if isinstance(on_tv, WhoIsIt):
        return
    if pad not in table.devices:
        yield from _to_a_stranger(evening, on_tv, pad)
    elif isinstance(on_tv, Match):
        seat = next((each for each in seating.seated(evening) if each.device == pad), None)
        if seat and _is_arriving(evening, on_tv, seat):
            yield from names.stepping(table, evening.preferences, seat.seat, pad)
        elif pad not in table.attended and not on_tv.state.winners:
            yield from _to_play_again(evening, seat, pad)


def _to_play_again(evening: Evening, seat: Seat | None, pad: Device) -> Iterator[Offer]:
    """For the controller of someone who is sitting out, or who has left and so has no seat."""
    # North, since whoever has just gone to sit down may still be pressing South.
    north = Reach((Action.NORTH,))
    if seat is None and seating.has_room(evening):
        yield Offer("join", "Join", partial(seating.join, evening, pad), on(pad), reach=north)
    elif seat and seat.wish is None:
        come_back = partial(seating.come_back, evening, seat.seat)
        yield Offer("come-back", "Come back", come_back, on(pad), reach=north)
    else:
        return
    how = f"{evening.table.describe(pad)}: to play again, press the top one of the four buttons."
    others = tuple(face for face in FACES if face is not Action.NORTH)
    yield Offer("how", "How?", partial(evening.announce, how), on(pad), reach=Reach(others))


def _is_arriving(evening: Evening, match: Match, seat: Seat) -> bool:
    """Whether a seat is waiting to join or being welcomed, so its arrows are free for a name."""
    welcomed = match.beat.cue == SeatChanged(seat.seat, Change.JOINED)
    return (welcomed or seat.wish is Wish.JOIN) and evening.table.picks_a_name(seat)


def _to_a_stranger(evening: Evening, on_tv: Menu | Match, pad: Device) -> Iterator[Offer]:
    """For a controller with no seat: each lost seat's own button, and any other button to join."""
    any_button = Reach((*FACES, Action.PAUSE))
    if isinstance(on_tv, SeatMenu) and on_tv.needs_a_device:
        move = partial(evening.table.give, on_tv.seat, pad)
        yield Offer("join", "Join", move, on(pad), reach=any_button)
        return
    for seat in lost(evening):
        claim = partial(_claim, evening, seat, pad)
        reach = Reach(choice=claim_choice(evening, seat))
        yield Offer(f"claim/{seat.seat}", seat.name, claim, on(pad), reach=reach)
    yield Offer("join", "Join", partial(_seat_a_stranger, evening, pad), on(pad), reach=any_button)


def _seat_a_stranger(evening: Evening, pad: Device) -> Menu | None:
    """Work out whose a strange controller is, when it has pressed no seat's own button."""
    waiting = lost(evening)
    if _only_resting_are_lost(evening):
        return WhoIsIt(evening, pad)
    if len(waiting) > 1 and evening.match:
        raise Refused("Pause shows a button by each name. Press yours, or add a newcomer there.")
    if not waiting and not seating.has_room(evening):
        waiting = _without_their_own(evening)
    if waiting:
        seating.claim(evening, waiting[0], pad)
    else:
        seating.join(evening, pad)
    return None


def _without_their_own(evening: Evening) -> list[Seat]:
    """The seats that would be glad of a controller of their own."""
    table = evening.table
    sharers = [seat for seat in table.people if seat.device and table.on(seat.device)[0] != seat]
    # Otherwise eight absent phones would shut every controller out.
    return [*sharers, *table.adrift] if seating.nobody_is_here(evening) else sharers


def _claim(evening: Evening, seat: Seat, pad: Device) -> None:
    seating.claim(evening, seat, pad)
    if seating.is_resting(evening, seat):
        seating.come_back(evening, seat.seat)


class WhoIsIt(Menu):
    """Asks whether a strange controller is a resting player's or a late guest's."""

    title = "Who is that?"
    back = ""

    def __init__(self, evening: Evening, pad: Device) -> None:
        self._evening = evening
        self._pad = pad
        self._left_ms = _TO_ANSWER_MS

    def note(self) -> str:
        resting = listed([seat.name for seat in lost(self._evening)])
        note = f"{resting}: press the button by your name."
        if seating.has_room(self._evening):
            note += "\nSomeone new: press that button again."
        return note

    def page(self, device: Device) -> Page:
        return Page(self.title, "A controller has been switched on. You can say whose it is.")

    def rows(self, device: Device) -> Iterator[Offer]:
        evening = self._evening
        its_own = device == self._pad
        who = Who(host=True, devices=(self._pad,))
        for seat in lost(evening):
            yield Offer(
                f"is/{seat.seat}",
                f"It’s {seat.name}",
                self.closing(partial(_claim, evening, seat, self._pad)),
                who,
                delay=DOUBLE_TAP_MS,
                reach=Reach(choice=claim_choice(evening, seat) if its_own else None),
            )
        if seating.has_room(evening):
            join = self.closing(partial(seating.join, evening, self._pad))
            reach = Reach(FACES if its_own else ())
            yield Offer("new", "Someone new", join, who, delay=DOUBLE_TAP_MS, reach=reach)
        yield self.leaving(label="Never mind", who=Who(host=True))

    def tick(self, dt: int) -> None:
        self._left_ms -= dt
        if self._left_ms <= 0:
            self.close()
