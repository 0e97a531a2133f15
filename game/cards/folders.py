"""Finding deck files, and telling when one has changed."""

import os
from collections.abc import Iterable
from pathlib import Path

from game.cards.deck import Stamp

_HIDDEN = (".", "~$")  # the latter marks the lock file of an open spreadsheet
_LITTER = ("~", "thumbs.db", "desktop.ini")  # what editors and Windows leave about


def deck_files(folders: Iterable[Path]) -> list[Path]:
    """The files in each folder in turn, by name. A folder given twice counts once."""
    found: dict[Path, Path] = {}
    for folder in folders:
        try:
            home = folder.resolve()
            paths = sorted(folder.iterdir(), key=lambda path: (path.name.casefold(), path.name))
        except (OSError, RuntimeError):  # the latter is a loop of links
            continue
        for path in paths:
            is_litter = path.name.startswith(_HIDDEN) or path.name.casefold().endswith(_LITTER)
            if not is_litter and not os.path.isdir(path):  # noqa: PTH112 (Path.is_dir can raise)
                found.setdefault(home / path.name, path)
    return list(found.values())


def stamp(path: Path) -> Stamp:
    """Facts about a file that change whenever it does, or None if it is not there."""
    try:
        about = path.stat()
    except (OSError, ValueError):
        return None
    return about.st_mtime_ns, about.st_size, about.st_mode, about.st_ino
