"""Where the game's own files and the user's files live, and how they are safely replaced."""

import contextlib
import os
import subprocess
import sys
import threading
from functools import cache
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parent
# A wheel or an executable carries these inside the package; a checkout has them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent
ASSETS = _ROOT / "assets"
SHIPPED_DECKS = _ROOT / "decks"


def user_folder() -> Path:
    """Where saves, preferences and the user's decks are kept. It may not exist yet."""
    if home := os.environ.get("TELLY_NIGHT_HOME"):
        return Path(os.path.expanduser(home))  # noqa: PTH111 (Path's raises on "~nobody-here")
    return platformdirs.user_data_path("telly-night", appauthor=False)


def user_deck_folders() -> list[Path]:
    """The user's deck folder, then the one beside a standalone executable."""
    folders = [user_folder() / "decks"]
    if getattr(sys, "frozen", False):
        program = Path(sys.executable)
        bundle = next((path for path in program.parents if path.suffix == ".app"), program)
        folders.append(_where_it_was_put(bundle).parent / "decks")
    return folders


@cache
def _where_it_was_put(app: Path) -> Path:
    """Where the user put an app. macOS runs a downloaded one from a hidden copy of it."""
    if "AppTranslocation" not in app.parts:
        return app
    question = ["/usr/bin/security", "translocate-original-path", str(app)]
    try:
        answer = subprocess.check_output(question, encoding="utf-8", timeout=5)
    except (OSError, subprocess.SubprocessError):
        return app
    return Path(answer.partition("\n")[2].strip() or app)  # under a heading


def notices() -> str:
    """The licences of the fonts and word lists and, in an executable, of its software."""
    paths = sorted([*ASSETS.rglob("*-OFL.txt"), *ASSETS.rglob("*-NOTICE.txt")], key=str)
    return "\n".join(f"===== {path.stem} =====\n\n{path.read_text('utf-8')}" for path in paths)


def replace_file(path: Path, data: bytes, original: Path | None = None) -> None:
    """Write a file so that a crash leaves either the old one or the new one, whole.

    It keeps the old file's mode, and lets nobody in who is kept out of the `original` of a copy.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}-{threading.get_ident()}.tmp")
    try:
        with draft.open("wb") as file:
            with contextlib.suppress(OSError):  # there may be no old file
                draft.chmod(path.stat().st_mode | 0o200)  # or Windows could not delete it
            if original:
                with contextlib.suppress(OSError):
                    draft.chmod(draft.stat().st_mode & (original.stat().st_mode | 0o700))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
