"""A take is one recording of a text. The best of each is kept in an archive."""

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.files import replace_file
from game.speech.clips import LOUDNESS_STEP_MS
from tools.speech.script import for_the_voice

Samples = NDArray[np.float32]

VOICE = "bm_fable"
RATE = 24_000
SPEEDS = (1.05, 0.95, 1.12, 0.87)  # of each take in turn: the model has no other chance in it


@dataclass(frozen=True)
class Take:
    opus: bytes
    ms: int
    loudness: str
    recipe: str
    tries: int  # how many takes this is the best of
    heard: str


def recipe(text: str) -> str:
    """It changes when the recording should."""
    return hashlib.sha256(f"{VOICE} {for_the_voice(text)}".encode()).hexdigest()[:12]


def loudness_digits(samples: Samples) -> str:
    steps = np.array_split(samples, max(1, len(samples) * 1000 // RATE // LOUDNESS_STEP_MS))
    levels = np.array([np.sqrt(np.mean(step**2)) for step in steps])
    return "".join(str(round(9 * level / levels.max())) for level in levels)


def read_archives(folder: Path) -> dict[str, Take]:
    takes = {}
    for path in folder.glob("*.json"):
        archive = path.with_suffix(".opus").read_bytes()
        for key, (start, size, *rest) in json.loads(path.read_bytes()).items():
            takes[key] = Take(archive[start : start + size], *rest)
    return takes


def write_archive(path: Path, takes: dict[str, Take]) -> None:
    """Sorted, and a clip to a row, so that a small change is a small difference."""
    archive, rows = bytearray(), []
    for key, take in sorted(takes.items()):
        place = len(archive), len(take.opus)
        entry = *place, take.ms, take.loudness, take.recipe, take.tries, take.heard
        rows.append(json.dumps({key: entry}, separators=(",", ":"))[1:-1])
        archive += take.opus
    replace_file(path.with_suffix(".opus"), bytes(archive))
    replace_file(path.with_suffix(".json"), ("{\n" + ",\n".join(rows) + "\n}\n").encode())
