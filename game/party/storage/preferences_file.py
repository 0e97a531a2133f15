"""Preferences on disk."""

import dataclasses
import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any
from unicodedata import normalize

from game.engine.players import MOST_SEATS
from game.engine.refusal import Refused
from game.engine.table import Seat, Table
from game.files import replace_file
from game.party.preferences import Preferences
from game.party.storage.disk import Damage, Disk, too_new
from game.party.storage.records import field_types, from_record, to_record

VERSION = 2


class PreferencesFile:
    """The preferences and each game's options are stored side by side, as one record."""

    def __init__(
        self, path: Path, options: Sequence[type], disk: Disk, tell: Callable[[str], None]
    ) -> None:
        self.preferences = Preferences()
        self.options: dict[type, Any] = {kind: kind() for kind in options}
        self._parts = (self.preferences, *self.options.values())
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
        fields = {name: value for part in self._parts for name, value in to_record(part).items()}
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
        sound = [
            _take(part, field, stored[field.name])
            for part in self._parts
            for field in dataclasses.fields(part)
            if field.name in stored
        ]
        return whole and all(sound)


def _take(part: Any, field: dataclasses.Field[Any], record: object) -> bool:
    """A field's `allowed` metadata lists its values, where its type does not say."""
    try:
        value = from_record(field_types(type(part))[field.name], record)
    except ValueError:
        return False
    allowed = field.metadata.get("allowed", [value])
    if sound := _seatable(value) if field.name == "seats" else value in allowed:
        setattr(part, field.name, value)
    return sound


def _seatable(seats: tuple[Seat, ...]) -> bool:
    """Whether the lobby could have made these seats."""
    table = Table()
    try:
        if any(table.add(None, s.name).name != normalize("NFC", s.name) for s in seats):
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
