"""What the table chooses before a game."""

from dataclasses import dataclass

ACTING_SECONDS = 90
TOO_FEW_PEOPLE = (
    "DoubleTake needs three people: two to act and one to guess. Panellists cannot play it."
)


@dataclass(frozen=True, slots=True)
class DoubleTakeSettings:
    """How a game is played. In a `short` one, everyone is Co-Star only once."""

    short: bool = False
    take: int | None = None  # the worth of a guess; None is 2 with three players, otherwise 1


def cards_each(people: int) -> int:
    """How many cards everyone must hold to end a game by the book."""
    return 3 if people <= 5 else 2
