"""Frames on a fixed beat. `pygame.Clock` rounds to whole milliseconds and runs fast."""

import time

_LONGEST_GAP_SECONDS = 3.0  # between frames; after a longer one, the machine must have slept
_MOST_FRAMES_TO_CATCH_UP = 4


class Pacer:
    """Sleeps between frames, so that they come at a steady rate."""

    def __init__(self) -> None:
        self._due = self._last = time.perf_counter()
        self._wall = time.time()

    def wait(self, rate: int) -> float | None:
        """Sleep until the next frame, at `rate` a second, whether or not the flip has waited.

        Returns the seconds since the last frame, or None if the machine has slept meanwhile.
        """
        self._due += 1 / rate
        time.sleep(max(0.0, self._due - time.perf_counter()))
        now = time.perf_counter()
        wall = time.time()
        if now - self._due > _MOST_FRAMES_TO_CATCH_UP / rate:
            self._due = now  # too far behind to be worth catching up
        # On some systems only the wall clock runs while the machine sleeps.
        gap = now - self._last
        wall_gap = wall - self._wall
        self._last = now
        self._wall = wall
        return None if max(gap, wall_gap) > _LONGEST_GAP_SECONDS else gap
