"""Has clips made one at a time in the background, and keeps them until they are needed."""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from typing import Protocol

from cachetools import LRUCache

from game.speech.clips import Clip
from game.speech.model import NoModel

log = logging.getLogger(__name__)

LONGEST_TEXT = 500  # characters
_MOST_ORDERS = 100  # the oldest are dropped, since their moment will have passed
_KEPT_BYTES = 30_000_000  # ten minutes of speech
_IDLE_START_SECONDS = 5.0  # the model loads after launch is over, unless it is needed sooner
_SLOWEST_PACE = 2.5  # seconds of making for a second of speech
_STUCK_SECONDS = 20.0


class Maker(Protocol):
    """What makes the clips. `SpeechProcess` is the real one."""

    def wait_until_loaded(self) -> None: ...

    def make(self, text: str) -> Clip | None: ...

    def interrupt(self) -> None: ...

    def close(self) -> None: ...


class Synthesiser:
    """A queue of texts to make into clips, and a cache of those that have been made.

    Only `close` ever waits, so the frame loop may make any other call.
    """

    def __init__(self, start_maker: Callable[[], Maker]) -> None:
        self.trouble = ""  # why it has stopped for good
        self._changed = threading.Condition()
        self._orders: deque[str] = deque(maxlen=_MOST_ORDERS)
        self._making: str | None = None
        self._began = 0.0
        self._made: LRUCache[str, Clip | None] = LRUCache(_KEPT_BYTES, _size)
        self._paces: deque[float] = deque(maxlen=3)  # of the latest clips, as in `_SLOWEST_PACE`
        self._closed = False
        self._maker: Maker | None = None
        self._thread = threading.Thread(target=self._run, args=[start_maker], name="speech")
        self._thread.daemon = True
        self._thread.start()

    @property
    def keeps_up(self) -> bool:
        """Whether clips are being made fast enough for one to be worth a short wait."""
        with self._changed:
            if self._making is None and self._orders and not self._paces:
                return False  # the model is still loading
            is_stuck = bool(self._making) and time.monotonic() - self._began > _STUCK_SECONDS
            return not is_stuck and min(self._paces, default=0) <= _SLOWEST_PACE

    def order(self, texts: Sequence[str]) -> None:
        """Make these next, in this order."""
        with self._changed:
            if self.trouble:
                return
            for text in reversed(texts):
                if text in self._orders:
                    self._orders.remove(text)
                if text not in self._made and text != self._making and len(text) <= LONGEST_TEXT:
                    self._orders.appendleft(text)
            self._changed.notify()

    def is_making(self, text: str) -> bool:
        with self._changed:
            return text == self._making or text in self._orders

    def find(self, text: str) -> Clip | None:
        with self._changed:
            return self._made.get(text)

    def close(self) -> None:
        with self._changed:
            self._closed = True
            if self._maker:
                self._maker.interrupt()
            self._changed.notify()
        self._thread.join(2)

    def _run(self, start_maker: Callable[[], Maker]) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self._orders or self._closed, _IDLE_START_SECONDS)
        if self._closed:
            return
        try:
            self._maker = start_maker()
            self._maker.wait_until_loaded()
            while (text := self._next_order()) is not None:
                self._keep(text, self._maker.make(text))
        except (NoModel, OSError) as reason:
            with self._changed:
                self.trouble = str(reason)
                self._making = None
                self._orders.clear()
            if not self._closed:
                log.warning("Only recordings can be spoken. %s", reason)
        finally:
            if self._maker:
                self._maker.close()

    def _next_order(self) -> str | None:
        with self._changed:
            self._changed.wait_for(lambda: self._orders or self._closed)
            self._making = None if self._closed else self._orders.popleft()
            self._began = time.monotonic()
            return self._making

    def _keep(self, text: str, clip: Clip | None) -> None:
        with self._changed:
            self._made[text] = clip
            self._making = None
            if clip:
                # The model takes as long over the shortest word as over a second of speech.
                self._paces.append((time.monotonic() - self._began) / max(1, clip.ms / 1000))


def _size(clip: Clip | None) -> int:
    return len(clip.sound_file()) + 1 if clip else 1
