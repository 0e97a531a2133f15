"""What the room has made of this evening, and the file that carries it through a crash."""

import json
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

from game.engine.devices import Device
from game.engine.guest_cards import GuestCard
from game.engine.occasion import Occasion
from game.engine.table import Seat
from game.files import replace_file
from game.party.storage.disk import Damage, Disk, too_new
from game.party.storage.records import from_record, to_record

FORMAT = "telly-night-tonight"
VERSION = 1
KEPT_FOR_SECONDS = 24 * 3600  # since it last changed


@dataclass(frozen=True)
class Watcher:
    """A phone that has joined the audience."""

    phone: Device
    name: str = ""  # asked for only when they write a card


@dataclass
class Tonight:
    """All that the room has added to this evening. It is stored whole, by field name."""

    occasion: Occasion = field(default_factory=Occasion)
    occasion_to_come: bool = False  # no show has been finished since it was filled in
    audience: tuple[Watcher, ...] = ()
    waiting: tuple[GuestCard, ...] = ()  # oldest first
    played: tuple[GuestCard, ...] = ()  # in the order played
    kept: int = 0  # how many of those have been saved as a deck

    def rename(self, old: str, new: str) -> None:
        """Someone has changed their name, and stays the same person."""

        def now(name: str) -> str:
            return new if name == old else name

        def follow(cards: tuple[GuestCard, ...]) -> tuple[GuestCard, ...]:
            return tuple(replace(c, about=now(c.about), writer=now(c.writer)) for c in cards)

        guest = self.occasion.guest_of_honour
        champions = self.occasion.champions
        self.occasion = replace(
            self.occasion, guest_of_honour=now(guest), champions=tuple(map(now, champions))
        )
        self.waiting, self.played = follow(self.waiting), follow(self.played)


def renaming(before: tuple[Seat, ...], after: tuple[Seat, ...]) -> tuple[str, str] | None:
    """The old name and the new, if the only change to the seats is one person's name."""
    changed = [(old, new) for old, new in zip(before, after, strict=False) if old != new]
    if len(before) != len(after) or len(changed) != 1:
        return None
    old, new = changed[0]
    if new == replace(old, name=new.name):
        return old.name, new.name
    if old.partner and new.partner and new == replace(old, partner=new.partner):
        return old.partner, new.partner
    return None


class TonightFile:
    """The file that keeps `Tonight` through a crash or a restart.

    After a day all is forgotten, except an occasion whose show is still to come.
    """

    def __init__(self, path: Path, disk: Disk, tell: Callable[[str], None]) -> None:
        self.tonight = Tonight()
        self._path = path
        self._disk = disk
        self._must_not_write = False  # writing would destroy something that could not be read
        self._damage: Damage | None = None
        try:
            self._read(path.read_bytes(), tell)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._must_not_write = True
            tell(f"{path.name} cannot be read: {error.strerror}.")
        self._stored = None if self._damage else replace(self.tonight)

    def store(self) -> None:
        """Write it soon, if it has changed."""
        if self.tonight == self._stored or self._must_not_write:
            return
        self._stored = tonight = replace(self.tonight)

        def write() -> None:
            if self._damage:
                self._damage.set_aside()
                self._damage = None
            heading = {"format": FORMAT, "version": VERSION, "changed_at": int(time.time())}
            replace_file(self._path, json.dumps(heading | to_record(tonight), indent=1).encode())

        self._disk.later(self._path, write)

    def _read(self, data: bytes, tell: Callable[[str], None]) -> None:
        try:
            record = json.loads(data)
            if record["version"] > VERSION:
                self._must_not_write = True
                tell(too_new(self._path))
                return
            stored: Tonight = from_record(Tonight, record)
            is_stale = time.time() - record["changed_at"] > KEPT_FOR_SECONDS
        except (ValueError, KeyError, TypeError, RecursionError):
            self._damage = Damage(self._path, data)
            tell(self._damage.notice)
            return
        if not is_stale:
            self.tonight = stored
        elif stored.occasion_to_come:
            self.tonight = Tonight(replace(stored.occasion, champions=()), occasion_to_come=True)
