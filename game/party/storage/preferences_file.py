"""Preferences on disk."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any
from unicodedata import normalize

from game.engine.players import MOST_SEATS
from game.engine.refusal import Refused
from game.files import replace_file
from game.party.preferences import ALLOWED, Preferences
from game.party.storage.disk import Damage, Disk, too_new
from game.party.storage.records import field_types, from_record, to_record
from game.party.table import Seat, Table

VERSION = 1


class PreferencesFile:
    def __init__(self, path: Path, disk: Disk, tell: Callable[[str], None]) -> None:
        self.preferences = Preferences()
        self._path, self._disk = path, disk
        self._hands_off = False  # writing would destroy something that could not be read
        self._damage: Damage | None = None
        try:
            if not self._read(data := path.read_bytes()):
                self._damage = Damage(path, data)
                tell(self._damage.notice)
                self._write(self._record())
            elif self._hands_off:
                tell(too_new(path))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._hands_off = True
            tell(f"{path.name} cannot be read: {error.strerror}.")
        self._stored = self._record()

    def store(self) -> None:
        record = self._record()
        if record != self._stored and not self._hands_off:
            self._stored = record
            self._write(record)

    def _record(self) -> dict[str, Any]:
        fields = to_record(self.preferences)
        del fields["is"]
        return {"format": "telly-night-preferences", "version": VERSION, **fields}

    def _write(self, record: dict[str, Any]) -> None:
        data = json.dumps(record, indent=1).encode()

        def chore() -> None:
            if self._damage:
                self._damage.set_aside()
                self._damage = None
            replace_file(self._path, data)

        self._disk.later(self._path, chore)

    def _read(self, data: bytes) -> bool:
        """Take every value that is sound. False if any was not."""
        stored, whole = _leading_fields(data)
        version = stored.get("version")
        if isinstance(version, int) and version > VERSION:
            self._hands_off = True
            return True
        for name, kind in field_types(Preferences).items():
            if name not in stored:
                continue
            try:
                value = from_record(kind, stored[name])
            except ValueError:
                whole = False
                continue
            if _seatable(value) if name == "seats" else value in ALLOWED.get(name, [value]):
                setattr(self.preferences, name, value)
            else:
                whole = False
        return whole


def _seatable(seats: tuple[Seat, ...]) -> bool:
    """Whether the lobby could have made these seats."""
    table = Table()
    try:
        if any(
            s.device == "" or table.add(None, s.name).name != normalize("NFC", s.name)
            for s in seats
        ):
            return False
    except Refused:
        return False
    return len({seat.seat for seat in seats} & set(range(MOST_SEATS))) == len(seats)


def _leading_fields(data: bytes) -> tuple[dict[str, Any], bool]:
    """The fields that come before any damage, and whether that is all of them."""
    whole = True
    while data:
        try:
            if isinstance(stored := json.loads(data if whole else data + b"}"), dict):
                return stored, whole
        except (ValueError, RecursionError):
            pass
        # Each field starts a line that is indented by one space.
        data, whole = data.replace(b"\r", b"").rpartition(b',\n "')[0], False
    return {}, False
