"""Reading and writing decks while the frames go on."""

import gc
import pickle
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from typing import Any, TypeVar

from game.cards.apart import Apart, Died
from game.cards.deck import Deck
from game.engine.refusal import Refused

T = TypeVar("T")

_MOST_SECONDS = 120
_PARCEL = 50  # cards or problems, which take about a millisecond to unpack
_SECONDS_A_FRAME = 0.002


class DeckChores:
    """Chores run one at a time, and their results are handed over in order, by `poll` alone."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "decks")
        self._apart = Apart()
        self._waiting: deque[tuple[Future[Any], Iterator[bool]]] = deque()
        self._litter: list[object] = []

    @property
    def busy(self) -> bool:
        return bool(self._waiting or self._litter)

    def look(self, look: Callable[[], T], then: Callable[[T], object]) -> None:
        """For work that only waits for the disk."""

        def steps() -> Iterator[bool]:
            then(future.result())
            yield from ()

        future = self._thread.submit(look)
        self._waiting.append((future, steps()))

    def fetch(
        self,
        chore: Callable[[], Deck],
        then: Callable[[Deck], object],
        failed: Callable[[str], object],
    ) -> None:
        """The chore is pickled, and run in the other process. `failed` is told why."""

        def steps() -> Iterator[bool]:
            try:
                deck, card_parcels, problem_parcels = future.result()
            except Died:
                failed("the deck could not be worked on; try again")
            except (OSError, Refused) as error:
                failed(getattr(error, "strerror", None) or str(error))
            else:
                cards: list[Any] = []
                problems: list[Any] = []
                for unpacked, parcels in ((cards, card_parcels), (problems, problem_parcels)):
                    for parcel in parcels:
                        unpacked += pickle.loads(parcel)
                        if len(unpacked) > 10 * _PARCEL:
                            gc.freeze()  # or the collector stops a frame to walk them all
                        yield True
                then(replace(deck, cards=tuple(cards), problems=tuple(problems)))

        future = self._thread.submit(self._apart.call, _MOST_SECONDS, _packed, chore)
        self._waiting.append((future, steps()))

    def let_go(self, deck: Deck) -> None:
        """Free its cards a few at a time: a large deck's would take a whole frame."""
        self._litter += deck.cards

    def poll(self) -> None:
        del self._litter[-10 * _PARCEL :]
        until = time.perf_counter() + _SECONDS_A_FRAME
        while self._waiting and self._waiting[0][0].done() and time.perf_counter() < until:
            first = self._waiting.popleft()  # and stays off if it raises
            if next(first[1], False):
                self._waiting.appendleft(first)

    def finish(self) -> None:
        while self._waiting:
            self._waiting[0][0].exception()
            self.poll()
        self._litter.clear()

    def close(self) -> None:
        """A save that has been asked for is still made."""
        self._thread.shutdown()
        self._apart.close()


def _packed(chore: Callable[[], Deck]) -> tuple[Deck, list[bytes], list[bytes]]:
    deck = chore()
    cards, problems = (
        [pickle.dumps(many[at : at + _PARCEL]) for at in range(0, len(many), _PARCEL)]
        for many in (deck.cards, deck.problems)
    )
    return replace(deck, cards=(), problems=()), cards, problems
