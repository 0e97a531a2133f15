"""Reads and writes the archives of recordings that game/presenter/recordings.py plays from."""

import json
from pathlib import Path

from game.files import replace_file
from game.speech.clips import Clip, Stored


def read_archives(folder: Path) -> dict[str, dict[str, Clip]]:
    """Each archive's clips, by key."""
    return {
        path.stem: {
            key: Clip(key, ms, loudness, Stored(path.with_suffix(".opus"), start, size))
            for key, (start, size, ms, loudness, *_) in json.loads(path.read_bytes()).items()
        }
        for path in sorted(folder.glob("*.json"))
    }


def write_archives(folder: Path, archives: dict[str, dict[str, Clip]]) -> None:
    """An archive with no clips is deleted."""
    # All are packed before any is written, since a clip may come from another's file.
    packed = {name: _packed(clips) for name, clips in archives.items()}
    for name, contents in packed.items():
        for suffix, data in zip((".opus", ".json"), contents, strict=True):
            if archives[name]:
                replace_file(folder / f"{name}{suffix}", data)
            else:
                (folder / f"{name}{suffix}").unlink(missing_ok=True)


def _packed(clips: dict[str, Clip]) -> tuple[bytes, bytes]:
    """The archive and its index: sorted, a clip to a row, so a small change is a small diff."""
    archive, rows = bytearray(), []
    for key, clip in sorted(clips.items()):
        sound = clip.sound_file()
        entry = len(archive), len(sound), clip.ms, clip.loudness
        rows.append(json.dumps({key: entry}, separators=(",", ":"))[1:-1])
        archive += sound
    return bytes(archive), ("{\n" + ",\n".join(rows) + "\n}\n").encode()
