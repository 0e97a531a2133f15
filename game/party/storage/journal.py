"""A file that only grows: a line with its format, then a checksummed JSON record a line."""

import contextlib
import json
import os
import re
import sys
import threading
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.engine.refusal import Refused
from game.party.storage.disk import Damage, Disk

_FLAGS = os.O_RDWR | os.O_CREAT | os.O_APPEND | getattr(os, "O_BINARY", 0)
_RECORD = re.compile(rb"(?=([0-9a-f]{8} .{1,200}))")  # even one that follows a torn one on its line
_VERSION = re.compile(rb'"version":\s*(\d+)')
_UNFINISHED_LINE = re.compile(rb"[ -~]*\r?")


class TooNew(Exception):
    """The file was written by a later release."""


@dataclass(frozen=True)
class _DamagedEnd:
    """A torn line or damage, which must go before anything is added."""

    good: int  # bytes before it
    size: int
    damage: Damage | None


class Journal:
    """A file of records, which are only ever added to its end.

    A record reaches the system before `append` returns, and the disk soon after.
    What cannot be written is kept, in order, until it can be.
    """

    def __init__(self, path: Path, kind: str, version: int, disk: Disk, alone: bool) -> None:
        assert version < 10, "_raise_version has room for one digit"
        self.path = path
        self._kind = kind
        self._version = version
        self._heading = _heading(kind, version)
        self._disk = disk
        self._alone = alone  # other copies of the game must keep out
        self._file: int | None = None
        self._unwritten = b""
        self._damaged_end: _DamagedEnd | None = None
        self._old_version_at: int | None = None  # where an older file's first line gives it
        self._listed = False  # the folder's entry for the file is on the disk
        self._lock = threading.Lock()

    def read(self, take: Callable[[Any], None], salvage: bool = False) -> str | None:
        """Hand each good record to `take`, cut off the rest, and return a word about any damage.

        With `salvage`, records do not depend on each other, so those past the damage are kept too.
        Raises `TooNew`, or BlockingIOError if another copy of the game has the file.
        """
        try:
            self._open()
        except BlockingIOError:
            raise
        except OSError:
            pass  # a read-only file can still be read
        data = self.path.read_bytes()
        good, damaged = read_records(data, self._kind, self._version, take)
        version = _VERSION.search(data[:good].partition(b"\n")[0])
        if version and int(version[1]) < self._version:
            self._old_version_at = version.start(1)
        damage = Damage(self.path, data) if damaged else None
        if good < len(data):
            self._damaged_end = _DamagedEnd(good, len(data), damage)
            try:
                self._mend()
            except OSError:
                self._disk.later(self.path, self._sync)
        if damage and salvage:
            for found in _RECORD.finditer(data, good):
                with contextlib.suppress(ValueError, RecursionError):
                    record = _checked(found[1])
                    take(record)
                    self.append(record)
        return damage.notice if damage else None

    def append(self, record: object) -> None:
        text = json.dumps(record, separators=(",", ":")).encode()
        with self._lock:
            self._unwritten += b"%08x %s\n" % (zlib.crc32(text), text)
            if not self._damaged_end:
                with contextlib.suppress(OSError):  # the disk thread tries again, and reports it
                    self._write()
        self._disk.later(self.path, self._sync)

    def close(self) -> None:
        with self._lock:
            if self._file is not None:
                os.close(self._file)
            self._file = None

    def delete(self) -> None:
        def close_and_delete() -> None:
            self._mend()
            self.close()
            with contextlib.suppress(FileNotFoundError, NotADirectoryError):
                self.path.unlink()

        self._disk.later(self.path, close_and_delete)

    def _mend(self) -> None:
        """Cut off any damaged end, once a copy of it has been set aside."""
        if not (end := self._damaged_end):
            return
        if end.damage:
            end.damage.set_aside()
        with self._lock:
            file = self._open()
            if os.fstat(file).st_size == end.size:  # or another copy of the game has seen to it
                os.ftruncate(file, end.good)
            self._damaged_end = None

    def _open(self) -> int:
        if self._file is None:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            file = os.open(self.path, _FLAGS, 0o600)
            if self._alone and not _claim(file):
                os.close(file)
                raise BlockingIOError(0, "another copy of the game has the file")
            self._file = file
        return self._file

    def _write(self) -> int:
        file = self._open()
        if self._unwritten and not os.fstat(file).st_size:
            self._unwritten = self._heading + self._unwritten.removeprefix(self._heading)
        if self._unwritten:
            self._raise_version()
        while self._unwritten:
            self._unwritten = self._unwritten[os.write(file, self._unwritten) :]
        return file

    def _raise_version(self) -> None:
        """Mark an older file as this version's before it gains a record that only this one reads.

        The version is one digit, changed in place, so no crash can cost the file or any of it.
        """
        if self._old_version_at is None:
            return
        with self.path.open("r+b") as file:  # the journal's own handle can only append
            file.seek(self._old_version_at)
            file.write(b"%d" % self._version)
        self._old_version_at = None

    def _sync(self) -> None:
        self._mend()
        with self._lock:
            file = self._write()
        os.fsync(file)
        if not self._listed:
            _sync_folder(self.path.parent)
            self._listed = True


def read_records(
    data: bytes, kind: str, version: int, take: Callable[[Any], None]
) -> tuple[int, bool]:
    """Hand each good record to `take`. Returns how many bytes were good, and if damage follows."""
    good = 0
    try:
        _check_heading(data, kind, version)
        *lines, rest = data.split(b"\n")
        for line in lines:
            # Two copies of the game that begin a file together may each give it a heading.
            if line != lines[0]:
                take(_checked(line))
            good += len(line) + 1
    except (ValueError, KeyError, TypeError, RecursionError, Refused):
        return good, True
    return good, not _UNFINISHED_LINE.fullmatch(rest)


def _heading(kind: str, version: int) -> bytes:
    return json.dumps({"format": kind, "version": version}).encode() + b"\n"


def _check_heading(data: bytes, kind: str, version: int) -> None:
    if any(_heading(kind, each + 1).startswith(data) for each in range(version)):
        return  # the file had hardly been begun
    found = json.loads(data.partition(b"\n")[0])
    if found["format"] == kind and found["version"] > version:
        raise TooNew
    if found["format"] != kind or found["version"] < 1:
        raise ValueError("another format")


def _sync_folder(path: Path) -> None:
    """Without this, a power cut can lose the whole of a new file."""
    with contextlib.suppress(OSError):  # Windows cannot open a folder, and has no need to
        folder = os.open(path, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _checked(line: bytes) -> Any:
    """The record on a line. Raises ValueError if its checksum is wrong."""
    checksum, _, text = line.rstrip(b"\r").partition(b" ")
    if int(checksum, 16) != zlib.crc32(text):
        raise ValueError("wrong checksum")
    return json.loads(text)


def _claim(file: int) -> bool:
    """Lock the file until it is closed or the process ends; False if someone else has."""
    try:
        if sys.platform == "win32":
            import msvcrt

            os.lseek(file, 1 << 30, os.SEEK_SET)  # far out, since a locked byte cannot be read
            msvcrt.locking(file, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    except OSError:
        pass  # some network folders have no locks
    return True
