"""Makes the poses that a character is about to need, in frames that have little else to do."""

from collections import deque
from collections.abc import Iterable, Sequence

from game.tv.widgets import cast
from game.tv.widgets.poses import Mood, Pose, poses_of

_MOST_WAITING = 200  # the oldest are dropped, since their moment will have passed


class Rehearsal:
    """A queue of poses. One that is wanted before its turn is simply made then."""

    def __init__(self) -> None:
        self._waiting: deque[tuple[int, Pose, int]] = deque(maxlen=_MOST_WAITING)

    def add(self, seats: Sequence[int], moods: Iterable[Mood], size: int) -> None:
        for mood in moods:
            self._waiting.extend((seat, pose, size) for pose in poses_of(mood) for seat in seats)

    def step(self) -> None:
        if self._waiting:
            cast.rehearse(*self._waiting.popleft())
