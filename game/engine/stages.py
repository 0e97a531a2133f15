"""The stages that both games have."""

from dataclasses import dataclass

from game.cards.kinds import Kind


@dataclass(frozen=True)
class Dealing:
    """The game waits for a card."""

    kind: Kind


@dataclass(frozen=True)
class Standings:
    """The scoreboard is on show, between cards."""


@dataclass(frozen=True)
class Over:
    """The game has been won."""

    winners: tuple[int, ...]
