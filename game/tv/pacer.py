"""Frames on a fixed beat. `pygame.Clock` rounds to whole milliseconds and runs fast."""

import time

_ASLEEP = 3.0  # seconds: a longer gap between frames is no frame, but a nap


class Pacer:
    def __init__(self) -> None:
        self._due = self._last = time.perf_counter()
        self._wall = time.time()

    def wait(self, rate: int) -> float | None:
        """Sleep until the next frame. Returns the seconds since the last, or None after a nap."""
        self._due += 1 / rate
        time.sleep(max(0.0, self._due - time.perf_counter()))
        now, wall = time.perf_counter(), time.time()
        if now - self._due > 4 / rate:
            self._due = now  # too far behind to be worth catching up
        # On some systems only the wall clock runs while the machine sleeps.
        gap, wall_gap = now - self._last, wall - self._wall
        self._last, self._wall = now, wall
        return None if max(gap, wall_gap) > _ASLEEP else gap
