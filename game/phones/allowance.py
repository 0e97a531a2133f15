"""A limit on how often something may be tried."""

import time
from collections.abc import Callable


class Allowance:
    """A token bucket."""

    def __init__(
        self, most: int, a_second: float, now: Callable[[], float] = time.monotonic
    ) -> None:
        self._most, self._a_second, self._now = most, a_second, now
        self._left, self._at = float(most), now()

    @property
    def left(self) -> float:
        return min(self._most, self._left + (self._now() - self._at) * self._a_second)

    def spend(self) -> bool:
        if (left := self.left) < 1:
            return False
        self._left, self._at = left - 1, self._now()
        return True
