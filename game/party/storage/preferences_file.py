"""Preferences on disk. Two copies of the game may share the file, so each writes its changes."""

import dataclasses
import json
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any
from unicodedata import normalize

from game.engine.names import tidy
from game.engine.players import MOST_SEATS
from game.engine.refusal import Refused
from game.engine.table import Seat, Table
from game.files import replace_file
from game.party.preferences import Preferences
from game.party.storage.disk import Damage, Disk, too_new
from game.party.storage.records import field_types, from_record, to_record

VERSION = 3
_HEADING: dict[str, Any] = {"format": "telly-night-preferences", "version": VERSION}


class PreferencesFile:
    """The file that holds the preferences and each game's options, side by side."""

    def __init__(
        self, path: Path, options: Sequence[type], disk: Disk, tell: Callable[[str], None]
    ) -> None:
        self.preferences = Preferences()
        self.options: dict[type, Any] = {kind: kind() for kind in options}
        self._parts = (self.preferences, *self.options.values())
        self._path = path
        self._disk = disk
        self._must_not_write = False  # writing would destroy something that could not be read
        self._damage: Damage | None = None
        try:
            if not self._read(data := path.read_bytes()):
                self._damage = Damage(path, data)
                tell(self._damage.notice)
            elif self._must_not_write:
                tell(too_new(path))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._must_not_write = True
            tell(f"{path.name} cannot be read: {error.strerror}.")
        self._stored = self._record()  # as it was when last handed to the disk's thread
        self._written = self._stored  # as it was when that thread last wrote it
        if self._damage:
            self._write_later(self._stored)

    def store(self) -> None:
        record = self._record()
        if record != self._stored and not self._must_not_write:
            self._stored = record
            self._write_later(record)

    def _record(self) -> dict[str, Any]:
        fields = {name: value for part in self._parts for name, value in to_record(part).items()}
        del fields["is"]
        return _HEADING | fields

    def _write_later(self, record: dict[str, Any]) -> None:
        self._disk.later(self._path, partial(self._write, record))

    def _write(self, record: dict[str, Any]) -> None:
        """On the disk's thread: write this copy's changes over whatever the file holds now."""
        if self._damage:
            self._damage.set_aside()
            on_disk = {}
        else:
            on_disk = self._on_disk()
        if _is_newer(on_disk):
            return
        theirs = {name: on_disk.get(name, value) for name, value in record.items()}
        merged = _merged(self._written, record, theirs) | _HEADING
        replace_file(self._path, json.dumps(merged, indent=1).encode())
        self._written = record
        self._damage = None

    def _on_disk(self) -> dict[str, Any]:
        try:
            return _leading_fields(self._path.read_bytes())[0]
        except FileNotFoundError:
            return {}

    def _read(self, data: bytes) -> bool:
        """Take every value that is sound. False if any was not."""
        stored, whole = _leading_fields(data)
        if _is_newer(stored):
            self._must_not_write = True
            return True
        sound = [
            _take(part, field, stored[field.name])
            for part in self._parts
            for field in dataclasses.fields(part)
            if field.name in stored
        ]
        return whole and all(sound)


def _is_newer(stored: dict[str, Any]) -> bool:
    version = stored.get("version")
    return isinstance(version, int) and version > VERSION


def _take(part: Any, field: dataclasses.Field[Any], record: object) -> bool:
    """Set a field if its stored value is sound. Any `allowed` metadata lists the sound ones."""
    try:
        value = from_record(field_types(type(part))[field.name], record)
    except ValueError:
        return False
    if field.name == "seats":
        value = tuple(map(_visibly_named, value))
        sound = _seatable(value)
    else:
        sound = value in field.metadata.get("allowed", [value])
    if sound:
        setattr(part, field.name, value)
    return sound


def _visibly_named(seat: Seat) -> Seat:
    """Version 2 allowed a name that draws as nothing, such as a lone emoji selector."""
    is_invisible = bool(seat.name) and not tidy(seat.name)
    return dataclasses.replace(seat, name=f"Player {seat.seat + 1}") if is_invisible else seat


def _merged(before: dict[str, Any], mine: dict[str, Any], theirs: dict[str, Any]) -> dict[str, Any]:
    """`theirs`, with each change that was made from `before` to `mine`."""
    merged = dict(theirs)
    for name in before.keys() - mine.keys():
        merged.pop(name, None)
    for name, value in mine.items():
        if all(isinstance(each.get(name), dict) for each in (before, mine, theirs)):
            merged[name] = _merged(before[name], value, theirs[name])
        elif name not in before or value != before[name]:
            merged[name] = value
    return merged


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
        data = data.replace(b"\r", b"").rpartition(b',\n "')[0]
        whole = False
    return {}, False
