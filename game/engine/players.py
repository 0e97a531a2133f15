"""Who is playing, and which way is left."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

FEWEST_SEATS = 3
MOST_SEATS = 8


@dataclass(frozen=True, slots=True)
class Player:
    """A person, a team or a computer panellist, as a game's rules know them."""

    seat: int  # 0 to 7, for good: it picks a colour, symbol and sound, not a place at the table
    name: str
    panellist: bool = False


def clockwise(seats: Sequence[int], first: int) -> tuple[int, ...]:
    """Every seat, from `first` round to the left."""
    at = seats.index(first)
    return (*seats[at:], *seats[:at])


def left_of(seats: Sequence[int], seat: int) -> int:
    return seats[(seats.index(seat) + 1) % len(seats)]


def nearest_left(seats: Sequence[int], seat: int, among: Collection[int]) -> int:
    """The first of `among` to the left of `seat`, which comes last itself."""
    return next(each for each in clockwise(seats, left_of(seats, seat)) if each in among)


def renamed(players: Sequence[Player], seat: int, name: str) -> tuple[Player, ...]:
    return tuple(replace(each, name=name) if each.seat == seat else each for each in players)


def name_of(players: Sequence[Player], seat: int) -> str:
    return next(player.name for player in players if player.seat == seat)


def listed(names: Sequence[str]) -> str:
    """Names as they are spoken: "Ann, Bob and Cy"."""
    if len(names) < 2:
        return "".join(names)
    return f"{', '.join(names[:-1])} and {names[-1]}"
