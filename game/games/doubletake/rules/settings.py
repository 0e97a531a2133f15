"""What the table chooses before a game."""

from dataclasses import dataclass

ACTING_SECONDS = 90


@dataclass(frozen=True, slots=True)
class DoubleTakeSettings:
    """How a game is played. In a `short` one, everyone is Co-Star only once."""

    short: bool = False
    take: int | None = None  # the worth of a guess; None is 2 with three players, otherwise 1
