"""What a move brought about in the show. Events are public: none carries a secret."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.games.shared.rules.cards import Groups


@dataclass(frozen=True)
class BlankScored:
    star: int | None  # None in the Grand Final
    groups: Groups
    for_matches: Mapping[int, int]  # the points that each person won by matching
    for_laughs: tuple[int, ...]  # who won the point for the biggest laugh


@dataclass(frozen=True)
class SuperMatchScored:
    points: Mapping[int, int]
