"""The acts that make up a running order."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from game.games.show.rules.settings import MOST_ON_ONE_SIDE


@dataclass(frozen=True)
class Spot:
    """Blank cards about one person, and then their mime."""

    star: int


@dataclass(frozen=True)
class SuperMatch:
    """Super Match cards that everyone answers, just before half time."""


@dataclass(frozen=True)
class GrandFinal:
    """The last blank cards, on which every match scores."""


Act = Spot | SuperMatch | GrandFinal


def running_order(stars: Sequence[int]) -> tuple[Act, ...]:
    """Every act of a show, for these people in this order."""
    spots = [Spot(star) for star in stars]
    if len(stars) <= MOST_ON_ONE_SIDE:
        spots += spots
    half = math.ceil(len(spots) / 2)
    return (*spots[:half], SuperMatch(), *spots[half:], GrandFinal())
