"""Curves from 0 to 1."""

import math


def out(t: float) -> float:
    """Fast at first, and then slowing to a stop."""
    return 1 - (1 - t) ** 3


def in_out(t: float) -> float:
    """Slow at both ends."""
    return t * t * (3 - 2 * t)


def overshoot(t: float) -> float:
    """A little past the end, and back."""
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def hop(t: float) -> float:
    """Up and down again: 0 at both ends."""
    return math.sin(math.pi * t)
