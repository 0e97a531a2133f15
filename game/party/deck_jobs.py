"""Reading and writing decks in the background, while the frames go on."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, TypeVar

from game.cards.deck import Deck
from game.cards.worker import Worker, WorkerDied
from game.engine.refusal import Refused

T = TypeVar("T")

TIME_LIMIT_SECONDS = 120


class DeckJobs:
    """Jobs run one at a time, and their results are handed over in order, by `poll` alone."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "decks")
        self._worker = Worker()
        self._queue: deque[tuple[Future[Any], Callable[[], object]]] = deque()

    @property
    def busy(self) -> bool:
        return bool(self._queue)

    def on_thread(self, job: Callable[[], T], done: Callable[[T], object]) -> None:
        """Run a job that only waits for the disk."""
        future = self._thread.submit(job)
        self._queue.append((future, lambda: done(future.result())))

    def in_worker(
        self,
        job: Callable[[], Deck],
        done: Callable[[Deck], object],
        failed: Callable[[str], object],
    ) -> None:
        """Run a job that reads or saves a deck in the worker process, so it must be picklable."""

        def hand_over() -> None:
            try:
                deck = future.result()
            except WorkerDied:
                failed("the deck could not be worked on; try again")
            except (OSError, Refused) as error:
                failed(getattr(error, "strerror", None) or str(error))
            else:
                done(deck)

        future = self._thread.submit(self._worker.call, TIME_LIMIT_SECONDS, job)
        self._queue.append((future, hand_over))

    def poll(self) -> None:
        while self._queue and self._queue[0][0].done():
            _, hand_over = self._queue.popleft()
            hand_over()

    def finish(self) -> None:
        """Wait for every job, including any that a finished one starts."""
        while self._queue:
            wait([self._queue[0][0]])
            self.poll()

    def close(self) -> None:
        """Stop, once every save that has been asked for is made."""
        self._thread.shutdown()
        self._worker.close()
