"""The thread that waits for the disk, so that no frame has to."""

import logging
import threading
from collections.abc import Callable
from itertools import count
from pathlib import Path

from game.files import replace_file

log = logging.getLogger(__name__)

_EVERY = 0.25  # seconds


class Disk:
    """Runs chores in the background, and keeps trying those that fail."""

    def __init__(self) -> None:
        self.trouble: str | None = None  # why nothing is being saved
        self._chores: dict[Path, Callable[[], None]] = {}
        self._lock = threading.Lock()
        self._working = threading.Lock()
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._run, name="disk", daemon=True)
        self._thread.start()

    def later(self, path: Path, chore: Callable[[], None]) -> None:
        """Do this soon, in place of whatever was waiting for that file."""
        with self._lock:
            self._chores[path] = chore

    def catch_up(self) -> None:
        with self._working:
            with self._lock:
                chores, self._chores = self._chores, {}
            trouble = None
            for path, chore in chores.items():
                try:
                    chore()
                except OSError as error:
                    trouble = error.strerror or str(error)
                    with self._lock:
                        self._chores.setdefault(path, chore)
            if trouble and not self.trouble:
                log.warning("Not saving: %s", trouble)
            self.trouble = trouble

    def close(self) -> None:
        self._closed.set()
        self._thread.join()
        self.catch_up()

    def _run(self) -> None:
        while not self._closed.wait(_EVERY):
            self.catch_up()


class Damage:
    """What a damaged file held. Nothing may change that file until `set_aside` has returned."""

    def __init__(self, path: Path, data: bytes) -> None:
        copies = (path.with_name(f"{path.name}.damaged-{n}") for n in count(1))
        self._copy = next(copy for copy in copies if not copy.exists())
        self._data = data
        self.notice = (
            f"{path.name} was damaged. What could be read is in use,"
            f" and all of it is kept as {self._copy.name}."
        )

    def set_aside(self) -> None:
        replace_file(self._copy, self._data)


def too_new(path: Path) -> str:
    return f"{path.name} is from a newer Telly Night. It has been left as it is."
