"""The clock of one card, in whole milliseconds of game time."""

import math
from dataclasses import dataclass, replace

_CHANGE_OF_MIND_MS = 2000  # that the clock runs on for after the last answer is locked


def whole_seconds(ms: int) -> int:
    """A time as a countdown shows it: in seconds, rounded up."""
    return math.ceil(ms / 1000)


@dataclass(frozen=True)
class Clock:
    """How much of a card's time has been spent, and when it runs out. Every figure is in ms."""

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
        """The time left as the room sees it: in seconds, rounded up."""
        return None if self.left is None else whole_seconds(self.left)

    @property
    def run_out(self) -> bool:
        return self.ends is not None and self.spent >= self.ends

    def at(self, spent: int) -> "Clock":
        return Clock(self.length, self.ends, spent)

    def closing(self) -> "Clock":
        """The clock once everyone has locked in, when it has only a moment more to run."""
        return replace(self, ends=self.spent + _CHANGE_OF_MIND_MS)
