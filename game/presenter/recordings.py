"""Finds the recording of a piece of text. tools/speech/make.py makes them.

An archive is whole Ogg Opus files end to end, and the JSON file beside it says where each is.
"""

import json
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from game.files import ASSETS

FOLDER = ASSETS / "speech"
LOUDNESS_STEP_MS = 60

# From the first letter, digit or minus sign, which leaves out an answer's emoji.
_SAYABLE = re.compile(r"-?\w.*")


@dataclass(frozen=True, slots=True)
class Clip:
    archive: Path
    start: int
    size: int
    ms: int
    loudness: str  # a digit for each step

    def opus(self) -> bytes:
        with self.archive.open("rb") as file:
            file.seek(self.start)
            return file.read(self.size)


def sayable(text: str) -> str:
    """The part of the text that is recorded: empty when it holds no word."""
    found = _SAYABLE.search(" ".join(text.replace("’", "'").split()))
    return found[0] if found else ""


def clip_key(text: str) -> str:
    return sayable(text).casefold()


class Recordings:
    def __init__(self, folder: Path = FOLDER) -> None:
        self._indexes = {
            path.with_suffix(".opus"): json.loads(path.read_bytes())
            for path in sorted(folder.glob("*.json"))
        }

    def find(self, text: str) -> Clip | None:
        key = clip_key(text)
        for archive, index in self._indexes.items():
            if key in index:
                start, size, ms, loudness, *_ = index[key]
                return Clip(archive, start, size, ms, loudness)
        return None


@cache
def shipped_recordings() -> Recordings:
    return Recordings()
