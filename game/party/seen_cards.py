"""The log of the cards that this household has seen, on any evening."""

from collections.abc import Callable
from pathlib import Path

from game.party.storage.disk import Disk, too_new
from game.party.storage.journal import Journal, TooNew
from game.party.storage.records import from_record

SEEN_VERSION = 1


class SeenCards:
    """The file of seen cards' keys. It is read at launch, and added to at each deal."""

    def __init__(self, path: Path, disk: Disk, tell: Callable[[str], None]) -> None:
        self.earlier: list[str] = []  # the keys that were in the log at launch, oldest first
        journal = Journal(path, "telly-night-seen-cards", SEEN_VERSION, disk, alone=False)
        self._journal: Journal | None = journal
        try:
            if path.exists() and (notice := journal.read(self._take, salvage=True)):
                tell(notice)
        except TooNew:  # a newer release's log is left as it is
            tell(too_new(path))
            self.close()
        except OSError as error:
            tell(f"{path.name} cannot be read: {error.strerror}.")

    def add(self, key: str) -> None:
        if self._journal:
            self._journal.append(key)

    def close(self) -> None:
        if self._journal:
            self._journal.close()
            self._journal = None

    def _take(self, record: object) -> None:
        self.earlier.append(from_record(str, record))
