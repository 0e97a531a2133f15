"""Finds the recording of a piece of text. tools/speech/make.py makes them.

An archive is whole Ogg Opus files end to end, and the JSON file beside it says where each is.
"""

import json
import re
from functools import cache
from pathlib import Path

from game.files import ASSETS
from game.speech.clips import Clip, Stored

FOLDER = ASSETS / "speech"

# From the first letter, digit, currency or minus sign, which leaves out an answer's emoji.
_SAYABLE = re.compile(r"[-£$€]?\w.*")


def sayable(text: str) -> str:
    """The part of the text that is recorded: empty when it holds no word."""
    found = _SAYABLE.search(" ".join(text.replace("’", "'").split()))
    return found[0] if found else ""


def clip_key(text: str) -> str:
    """What a text's recording is listed under."""
    return sayable(text).casefold()


class Recordings:
    """The indexes of every archive in a folder."""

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
                return Clip(key, ms, loudness, Stored(archive, start, size))
        return None


@cache
def shipped_recordings() -> Recordings:
    return Recordings()
