"""What the executable needs, and what PyInstaller would add that it does not."""

import subprocess
import tomllib
from collections.abc import Iterable
from fnmatch import fnmatchcase
from importlib import metadata
from pathlib import Path, PurePath

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]

# As PyInstaller lists a file: its place in the bundle, where it is now, and its kind.
Entry = tuple[str, str, str]

_UNUSED_MODULES = """
    _bz2 _lzma _zstd _uuid _decimal readline curses sqlite3 tkinter
    distutils doctest pdb pydoc unittest multiprocessing
    pygame.camera pygame.midi pygame.pypm
    PIL._avif PIL._webp PIL._imagingcms PIL._imagingft PIL._imagingtk
    reportlab.graphics reportlab.platypus
    numpy.f2py numpy.fft numpy.polynomial numpy.random numpy.testing
    flatbuffers google
"""
_UNUSED_FILES = (
    "pygame_gui/data/NotoSans[A-Z]*",  # 40 MB of fonts for languages that we never select
    "pygame_gui/data/NotoSans-[BI]*",  # bold and italic
    # It falls back on its plain builds, and we use only its distances.
    "rapidfuzz/*_avx2.*",
    "rapidfuzz/*_x86_64_v3.*",
    "rapidfuzz/fuzz_cpp*",
    "rapidfuzz/process_cpp_impl*",
    "game/assets/words/synonyms/*",  # the word tables are built from these
    "game/assets/art/icon.ic*",  # these are built into the program itself
    "pygame/freesansbold.ttf",
    # Spare copies of those in pygame/. ctypes would load them as a second SDL, and lose all sound.
    "SDL2*.dll",
    "freetype.dll",
    "reportlab/fonts/*",
    # A second copy of all of onnxruntime, for programs in C.
    "*libonnxruntime.*",
    "onnxruntime/capi/onnxruntime.dll",
    # Every system has these, and an older copy of ours would break its graphics drivers.
    "libstdc++.so*",
    "libgcc_s.so*",
    "api-ms-win-*",
    "ucrtbase.dll",
)


def own_files() -> list[tuple[str, str]]:
    """Each, and its folder in the bundle: as in the wheel, which is where game/files.py looks."""
    beside_the_code = [
        (str(path), str(path.parent.relative_to(ROOT)))
        for path in (ROOT / "game").rglob("*.*")
        if path.suffix not in (".py", ".pyc")
    ]
    return [*beside_the_code, *((str(ROOT / name), f"game/{name}") for name in ("assets", "decks"))]


def libraries() -> dict[str, metadata.Distribution]:
    """The game's dependencies, and theirs. Raises `PackageNotFoundError` if one is missing."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted, found = list(project["dependencies"]), dict[str, metadata.Distribution]()
    while wanted:
        need = Requirement(wanted.pop())
        name = canonicalize_name(need.name)
        if name not in found and (not need.marker or need.marker.evaluate({"extra": ""})):
            found[name] = metadata.distribution(name)
            wanted += found[name].requires or ()
    return found


def unused_modules() -> list[str]:
    """With all else that is installed, so that a developer's own packages cannot creep in."""
    needed = {*libraries(), "telly-night", "pyinstaller"}
    strangers = [
        module
        for module, owners in metadata.packages_distributions().items()
        if needed.isdisjoint(map(canonicalize_name, owners))
    ]
    return [*_UNUSED_MODULES.split(), "PyInstaller", *strangers]


def used(entries: Iterable[Entry]) -> list[Entry]:
    def is_unused(place: str) -> bool:
        return any(fnmatchcase(PurePath(place).as_posix(), each) for each in _UNUSED_FILES)

    return [entry for entry in entries if not is_unused(entry[0])]


def stripped(entry: Entry, folder: Path) -> Entry:
    """A library without its symbols. PyInstaller's own option would also strip NumPy's OpenBLAS,
    which then fails to load."""
    place, source, kind = entry
    if kind == "SYMLINK" or "numpy.libs" in Path(source).parts:
        return entry
    copy = folder / place
    copy.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["strip", "-o", copy, source], check=True)
    return place, str(copy), kind
