"""The moves that every game has. Chance comes in with a move, never from the rules.

Saves store moves by class and field name, so renaming one needs a migration.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class StartClock:
    """The card has been read or seen, and its time begins."""

    seconds: int | None  # None when the table plays without clocks
    on_paper: tuple[int, ...] = ()


@dataclass(frozen=True)
class Settle:
    """Accept the verdicts on show, and score them."""


@dataclass(frozen=True)
class CarryOn:
    """Go on from a card that has been scored, or from the scoreboard."""


@dataclass(frozen=True)
class CallLastRound:
    """The host asks for the game to end as soon as it fairly can."""


@dataclass(frozen=True)
class Leave:
    """A person gives up their seat and their score."""

    seat: int
    stand_in: str = "Panellist"  # who takes the seat, if one is needed


@dataclass(frozen=True)
class Join:
    """A latecomer takes a seat."""

    seat: int
    name: str


@dataclass(frozen=True)
class SitOut:
    """A person stops playing for a while, and keeps their score."""

    seat: int
    stand_in: str = "Panellist"  # who makes up the numbers, if anyone must


@dataclass(frozen=True)
class ComeBack:
    """Someone who was sitting out plays again."""

    seat: int


@dataclass(frozen=True)
class Rename:
    """A seat's name has been changed at the table."""

    seat: int
    name: str


ComingOrGoing = Join | SitOut | ComeBack | Leave
CommonMove = StartClock | Settle | CarryOn | CallLastRound | ComingOrGoing | Rename
