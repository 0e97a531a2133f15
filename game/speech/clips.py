"""A clip is a stretch of speech that is ready to play."""

from dataclasses import dataclass, field
from pathlib import Path

LOUDNESS_STEP_MS = 60
BLEEP = "_bleep_"  # in a text, it stands for a word that is replaced by a tone


@dataclass(frozen=True, slots=True)
class Stored:
    """Where a sound file lies within an archive."""

    archive: Path
    start: int
    size: int


@dataclass(frozen=True, slots=True)
class Clip:
    """A sound file of some words, in memory or in an archive."""

    words: str
    ms: int
    loudness: str  # a digit for each step, which moves the presenter's mouth
    source: bytes | Stored = field(default=b"", repr=False)

    def sound_file(self) -> bytes:
        if isinstance(self.source, bytes):
            return self.source
        with self.source.archive.open("rb") as file:
            file.seek(self.source.start)
            return file.read(self.source.size)
