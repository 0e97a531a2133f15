"""A limit on how often something may be tried."""

import time
from collections.abc import Callable
from typing import NamedTuple


class Rate(NamedTuple):
    """How many tries are allowed in a burst, and how many a second after that."""

    at_once: int
    each_second: float  # after those


class Allowance:
    """A token bucket: each try spends a token, and they come back at a steady rate."""

    def __init__(self, rate: Rate, now: Callable[[], float] = time.monotonic) -> None:
        self._rate = rate
        self._now = now
        self._tokens = float(rate.at_once)
        self._counted_at = now()

    @property
    def left(self) -> float:
        regained = (self._now() - self._counted_at) * self._rate.each_second
        return min(self._rate.at_once, self._tokens + regained)

    def spend(self) -> bool:
        """Use up one try. False if there is none left."""
        left = self.left
        if left < 1:
            return False
        self._tokens, self._counted_at = left - 1, self._now()
        return True
