"""A file that only grows: a line with its format, then a checksummed JSON record a line."""

import contextlib
import json
import os
import sys
import threading
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from game.party.storage.disk import Disk, set_aside
from game.rules.refusal import Refused

_FLAGS = os.O_RDWR | os.O_CREAT | os.O_APPEND | getattr(os, "O_BINARY", 0)


class TooNew(Exception):
    """The file was written by a later release."""


class Journal:
    """A record reaches the system before `append` returns, and the disk soon after.

    What cannot be written is kept, in order, until it can be.
    """

    def __init__(self, path: Path, kind: str, version: int, disk: Disk, alone: bool) -> None:
        self.path = path
        self._format = {"format": kind, "version": version}
        self._disk = disk
        self._alone = alone  # other copies of the game must keep out
        self._file: int | None = None
        self._unwritten = b""
        self._lock = threading.Lock()

    def read(self, take: Callable[[Any], None]) -> str | None:
        """Hand each good record to `take`, cut off the rest, and return a word about any damage.

        Raises `TooNew`, or BlockingIOError if another copy of the game has the file.
        """
        try:
            self._open()
        except BlockingIOError:
            raise
        except OSError:
            pass  # a read-only file can still be read
        data = self.path.read_bytes()
        *lines, _torn = data.split(b"\n")
        good, notice = 0, None
        try:
            for line in lines:
                if good:
                    take(_checked(line))
                else:
                    self._check_format(json.loads(line))
                good += len(line) + 1
        except (ValueError, KeyError, TypeError, RecursionError, Refused):
            notice = f"{self.path.name} is damaged. What could be read is in use."
        if good < len(data) and self._file is not None:
            # The tail goes only if it is a torn line, or once a copy has been made.
            with contextlib.suppress(OSError):
                if notice or not (lines or b'{"format"'.startswith(data[:9])):
                    notice = set_aside(self.path)
                os.ftruncate(self._file, good)
        return notice

    def append(self, record: object) -> None:
        text = json.dumps(record, separators=(",", ":")).encode()
        with self._lock:
            self._unwritten += b"%08x %s\n" % (zlib.crc32(text), text)
            with contextlib.suppress(OSError):  # the disk thread tries again, and reports it
                self._write()
        self._disk.later(self.path, self._sync)

    def close(self) -> None:
        with self._lock:
            if self._file is not None:
                os.close(self._file)
            self._file = None

    def delete(self) -> None:
        def chore() -> None:
            self.close()
            with contextlib.suppress(FileNotFoundError, NotADirectoryError):
                self.path.unlink()

        self._disk.later(self.path, chore)

    def _check_format(self, found: Any) -> None:
        if found["format"] == self._format["format"] and found["version"] > self._format["version"]:
            raise TooNew
        if found != self._format:
            raise ValueError("another format")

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
            heading = json.dumps(self._format).encode() + b"\n"
            self._unwritten = heading + self._unwritten.removeprefix(heading)
        while self._unwritten:
            self._unwritten = self._unwritten[os.write(file, self._unwritten) :]
        return file

    def _sync(self) -> None:
        with self._lock:
            file = self._write()
        os.fsync(file)


def _checked(line: bytes) -> Any:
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
