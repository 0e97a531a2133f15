"""The clock of one card, in whole milliseconds of game time."""

import math
from dataclasses import dataclass, replace

AFTER_THE_LAST_LOCK = 2000


@dataclass(frozen=True)
class Clock:
    length: int | None = None  # None when the table plays without clocks
    ends: int | None = None  # the length, until everyone has locked
    spent: int = 0

    @classmethod
    def of(cls, seconds: int | None) -> "Clock":
        return cls() if seconds is None else cls(seconds * 1000, seconds * 1000)

    @property
    def left(self) -> int | None:
        return None if self.length is None else max(0, self.length - self.spent)

    @property
    def seconds_left(self) -> int | None:
        """As the room sees it: rounded up."""
        return None if self.left is None else math.ceil(self.left / 1000)

    @property
    def run_out(self) -> bool:
        return self.ends is not None and self.spent >= self.ends

    def at(self, spent: int) -> "Clock":
        return Clock(self.length, self.ends, spent)

    def closing(self) -> "Clock":
        return replace(self, ends=self.spent + AFTER_THE_LAST_LOCK)
