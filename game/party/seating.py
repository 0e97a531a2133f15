"""Coming and going. In the lobby it happens at once, and in a game between turns."""

from game.engine.devices import KEYBOARD, Device
from game.engine.players import MOST_SEATS
from game.engine.refusal import Refused
from game.engine.table import Seat, Wish
from game.party.evening import Evening
from game.presenter import common
from game.presenter.lines import Name

FULL = "All eight seats are taken, but two people can share one: choose Team up under Players."


def room_for_one_more(evening: Evening) -> int | None:
    """The seat that a newcomer would get: an empty one, a leaver's, or a panellist's."""
    table, match = evening.table, evening.match
    players = {player.seat for player in match.state.players} if match else set()
    held = {seat.seat for seat in table.people if not has_left(evening, seat)}
    free = [number for number in range(MOST_SEATS) if number not in held]
    return min(free, key=lambda number: (number in players, number in table), default=None)


def nobody_is_here(evening: Evening) -> bool:
    """No player's device is. Seats left on the keyboard by another evening prove nothing."""
    table = evening.table
    remembered = evening.match is None and table.chosen_host is None
    return all(remembered and device == KEYBOARD for device in table.attended)


def has_left(evening: Evening, seat: Seat) -> bool:
    return bool(
        evening.match and seat.wish is not Wish.JOIN and seat.seat not in evening.match.people
    )


def is_out(evening: Evening, seat: Seat) -> bool:
    return bool(evening.match and seat.seat in evening.match.state.out)


def join(evening: Evening, device: Device, name: str | None = None) -> Seat:
    table, number = evening.table, room_for_one_more(evening)
    if number is None:
        raise Refused(FULL)
    # Someone who left may come again under their own name, or on their own device.
    gone = [seat for seat in table.people if has_left(evening, seat)]
    former = [seat for seat in gone if seat.device == device or seat.name == name]
    if name is not None and all(seat.name != name for seat in former):
        table.checked(name)
    number = former[0].seat if former else number
    for each in (number, *(seat.seat for seat in former)):
        table.remove(each)
    table.add(device, name, [number])
    if evening.match:
        table.change(number, wish=Wish.JOIN)
        table.absent -= {number}
        presenter = evening.presenter
        if not (presenter.busy or evening.match.clock_running or evening.match.state.winners):
            presenter.say(common.WAITING_TO_JOIN, name=Name(table[number].name, number))
    return table[number]


def cannot_go(evening: Evening, seat: Seat) -> str | None:
    """Why that seat can neither sit out nor leave, if it cannot."""
    match = evening.match
    if not match or match.state.winners or seat.wish is Wish.JOIN or is_out(evening, seat):
        return None
    fewest = match.director.fewest_people
    staying = sum(_will_play(evening, each) for each in evening.table.people if each != seat)
    if staying >= fewest:
        return None
    return "Too few would be left to play. To end the game, choose Last round in Pause."


def sit_out(evening: Evening, seat: int) -> None:
    _ask(evening, evening.table[seat], Wish.SIT_OUT)


def come_back(evening: Evening, seat: int) -> None:
    """Or think better of sitting out or leaving."""
    out = is_out(evening, evening.table[seat])
    evening.table.change(seat, wish=Wish.COME_BACK if out else None)


def leave(evening: Evening, seat: int) -> None:
    if evening.match and seat in evening.match.people:
        _ask(evening, evening.table[seat], Wish.LEAVE)
    else:
        evening.table.remove(seat)


def _ask(evening: Evening, seat: Seat, wish: Wish) -> None:
    if reason := cannot_go(evening, seat):
        raise Refused(reason)
    already = wish is Wish.SIT_OUT and is_out(evening, seat)
    evening.table.change(seat.seat, wish=None if already else wish)


def _will_play(evening: Evening, seat: Seat) -> bool:
    if seat.wish:
        return seat.wish in (Wish.JOIN, Wish.COME_BACK)
    return seat.seat not in evening.table.absent
