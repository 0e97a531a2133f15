"""The thread that waits for the disk, so that no frame has to."""

import logging
import threading
from collections.abc import Callable
from itertools import count
from pathlib import Path

from game.files import replace_file

log = logging.getLogger(__name__)

_CATCH_UP_EVERY_SECONDS = 0.25


class Disk:
    """Runs jobs in the background, and keeps trying those that fail."""

    def __init__(self) -> None:
        self.trouble: str | None = None  # why nothing is being saved
        self._jobs: dict[Path, Callable[[], None]] = {}
        self._lock = threading.Lock()
        self._working = threading.Lock()
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._run, name="disk", daemon=True)
        self._thread.start()

    def later(self, path: Path, job: Callable[[], None]) -> None:
        """Do this soon, in place of whatever was waiting for that file."""
        with self._lock:
            self._jobs[path] = job

    def catch_up(self) -> None:
        with self._working:
            with self._lock:
                jobs = self._jobs
                self._jobs = {}
            trouble = None
            for path, job in jobs.items():
                try:
                    job()
                except OSError as error:
                    trouble = error.strerror or str(error)
                    with self._lock:
                        self._jobs.setdefault(path, job)
            if trouble and not self.trouble:
                log.warning("Not saving: %s", trouble)
            self.trouble = trouble

    def close(self) -> None:
        self._closed.set()
        self._thread.join()
        self.catch_up()

    def _run(self) -> None:
        while not self._closed.wait(_CATCH_UP_EVERY_SECONDS):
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
