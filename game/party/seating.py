"""Every way of getting, moving and giving up a seat, for any kind of device.

In the lobby a change happens at once. In a game it is a wish, which is granted between turns.
"""

from collections.abc import Collection

from game.engine.devices import KEYBOARD, Device
from game.engine.players import MOST_SEATS
from game.engine.refusal import Refused
from game.engine.table import Seat, Wish
from game.party.evening import Evening
from game.presenter import common
from game.presenter.lines import Name

FULL = "All eight seats are taken, but two people can share one: choose Team up under Players."


# Who is where


def seated(evening: Evening) -> list[Seat]:
    """The people at the table, without those who have left the game in play."""
    return [seat for seat in evening.table.people if not has_left(evening, seat)]


def free_seat(evening: Evening) -> int | None:
    """The seat that a newcomer would get: an empty one, or else a leaver's or a panellist's."""
    table = evening.table
    match = evening.match
    players = {player.seat for player in match.state.players} if match else set()
    held = {seat.seat for seat in seated(evening)}
    free = [number for number in range(MOST_SEATS) if number not in held]
    return min(free, key=lambda number: (number in players, number in table), default=None)


def has_room(evening: Evening) -> bool:
    return free_seat(evening) is not None


def nobody_is_here(evening: Evening) -> bool:
    """Whether no player's device is connected.

    Seats that another evening left on the keyboard do not count, since it is always connected.
    """
    table = evening.table
    from_another_evening = evening.match is None and table.chosen_host is None
    return not table.attended or (from_another_evening and table.attended == [KEYBOARD])


def has_left(evening: Evening, seat: Seat) -> bool:
    match = evening.match
    return match is not None and seat.wish is not Wish.JOIN and seat.seat not in match.people


def is_out(evening: Evening, seat: Seat) -> bool:
    return evening.match is not None and seat.seat in evening.match.state.out


def is_resting(evening: Evening, seat: Seat) -> bool:
    """Whether a seat is sitting out of a game that is still on, and has asked for nothing."""
    return _game_is_on(evening) and is_out(evening, seat) and seat.wish is None


def is_playing(evening: Evening, seat: Seat) -> bool:
    """Whether a seat is in a game that is still on, and is staying in it."""
    return _game_is_on(evening) and seat.wish is None and seat.seat not in evening.table.absent


# Getting a seat


def join(evening: Evening, device: Device, name: str | None = None) -> Seat:
    """Seat a newcomer. Someone who left, and has the same name or device, gets their old seat."""
    table = evening.table
    number = free_seat(evening)
    if number is None:
        raise Refused(FULL)
    leavers = [seat for seat in table.people if has_left(evening, seat)]
    former = [seat for seat in leavers if seat.device == device or seat.name == name]
    if name is not None and all(seat.name != name for seat in former):
        table.checked_name(name)  # before anything is changed
    if former:
        number = former[0].seat
    for each in (number, *(seat.seat for seat in former)):
        table.remove(each)
    table.add(device, name, [number])
    if match := evening.match:
        table.change(number, wish=Wish.JOIN)
        table.absent -= {number}
        presenter = evening.presenter
        if not (presenter.busy or match.clock_running or match.state.winners):
            presenter.say(common.WAITING_TO_JOIN, name=Name(table[number].name, number))
    return table[number]


def claim(evening: Evening, seat: Seat, device: Device) -> None:
    """Someone says that an existing seat is theirs, and plays it on this device from now on.

    The host's role moves with a device that is replaced. A controller that replaces a lost one
    also takes every seat that shared it.
    """
    table = evening.table
    old = seat.device
    assert old
    table.host_if_first(device)
    replaces_a_lost_pad = device.is_pad and old.is_pad and old not in table.connected
    if replaces_a_lost_pad or len(table.on(old)) == 1:
        table.hand_over(old, device)
    else:
        table.give(seat.seat, device)


# Giving one up


def why_must_stay(evening: Evening, *going: Seat) -> str | None:
    """Why those seats can neither sit out nor leave, if they cannot."""
    match = evening.match
    playing = [seat for seat in going if seat.wish is not Wish.JOIN and not is_out(evening, seat)]
    if not match or match.state.winners or not playing:
        return None
    if _how_many_stay(evening, going) >= match.director.fewest_people:
        return None
    if match.state.last_round:
        return "Too few would be left. This is the last round, so the game ends soon."
    return "Too few would be left. To end the game, the host can choose Last round in Pause."


def sit_out(evening: Evening, seat: int) -> None:
    _ask(evening, evening.table[seat], Wish.SIT_OUT)


def go_on_without(evening: Evening, seat: int) -> None:
    """Sit a seat out until its device is back."""
    sit_out(evening, seat)
    evening.table.change(seat, away=True)


def come_back(evening: Evening, seat: int) -> None:
    """Bring back a seat that is sitting out, or take back its wish to sit out or leave."""
    out = is_out(evening, evening.table[seat])
    evening.table.change(seat, wish=Wish.COME_BACK if out else None, away=False)


def leave(evening: Evening, seat: int) -> None:
    if evening.match and seat in evening.match.people:
        _ask(evening, evening.table[seat], Wish.LEAVE)
    else:
        evening.table.remove(seat)


def _ask(evening: Evening, seat: Seat, wish: Wish) -> None:
    """Note a seat's wish to sit out or leave, or raise `Refused` if it must stay."""
    if reason := why_must_stay(evening, seat):
        raise Refused(reason)
    already = wish is Wish.SIT_OUT and is_out(evening, seat)
    evening.table.change(seat.seat, wish=None if already else wish, away=False)


def _game_is_on(evening: Evening) -> bool:
    return evening.match is not None and not evening.match.state.winners


def _how_many_stay(evening: Evening, going: Collection[Seat]) -> int:
    others = [seat for seat in evening.table.people if seat not in going]
    arriving = [seat for seat in others if seat.wish in (Wish.JOIN, Wish.COME_BACK)]
    return len(arriving) + sum(is_playing(evening, seat) for seat in others)
