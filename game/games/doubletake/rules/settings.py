"""What the table chooses before a game."""

from dataclasses import dataclass

ACTING_SECONDS = 90


@dataclass(frozen=True, slots=True)
class DoubleTakeSettings:
    short: bool = False
    take: int | None = None  # the worth of a guess; None is 2 with three players, otherwise 1
