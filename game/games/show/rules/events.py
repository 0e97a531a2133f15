"""What a move brought about in the show. Events are public: none carries a secret."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.games.shared.rules.cards import Groups


@dataclass(frozen=True)
class BlankScored:
    """A blank card's points have been added to the scores."""

    star: int | None  # None in the Grand Final
    groups: Groups
    for_matches: Mapping[int, int]  # the points that each person won by matching
    for_laughs: tuple[int, ...]  # who won the point for the biggest laugh


@dataclass(frozen=True)
class SuperMatchScored:
    """A Super Match card's points have been added to the scores."""

    points: Mapping[int, int]
