"""The notices of everything in the executable that others wrote."""

import json
import platform
import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from importlib import metadata
from pathlib import Path

from tools.exe.contents import ROOT, Entry, libraries

_LICENCES = Path(__file__).parent / "licences"
_IS_NOTICE = re.compile(r"licen[cs]e|copying|notice|lgpl", re.IGNORECASE)
_FONTS_LEFT_OUT = "reportlab/fonts/"
_WITH_THEIR_OWN_NOTICES = {"pillow.libs", "PIL", "numpy.libs", "numpy", "onnxruntime"}

# By file in licences/: the libraries that it covers, in lower case and without "lib".
_NATIVE = {
    "alsa": "asound*",
    "brotli": "brotli*",
    "expat": "expat*",
    "ffi": "ffi*",
    "flac": "flac*",
    "fluidsynth": "fluidsynth*",
    "freetype": "freetype*",
    "harfbuzz": "harfbuzz* sdl2_ttf.dll",
    "jpeg": "jpeg*",
    "mpg123": "mpg123*",
    "ogg-vorbis": "ogg* vorbis*",
    "openssl": "crypto* ssl*",
    "opus": "opus[-.]*",
    "opusfile": "opusfile*",
    "png": "png*",
    "portmidi": "portmidi*",
    "python-parts": "python* vcruntime* msvcp*",
    "sdl2": "sdl2[-.]*",
    "sdl2_image": "sdl2_image*",
    "sdl2_mixer": "sdl2_mixer*",
    "sdl2_ttf": "sdl2_ttf*",
    "sndfile": "sndfile*",
    "tiff": "tiff*",
    "wavpack": "wavpack*",
    "webp": "webp* sharpyuv*",
    "xmp": "xmp*",
    "zlib": "z.* zlib*",
}
_COMPILED_IN = ("python-parts", "sdl_gfx", "sse2neon-h")  # to Python and to pygame-ce

_PREFACE = """\
Telly Night's executable holds the software below, unchanged. Portions are copyright The FreeType
Project (www.freetype.org), and it is based in part on the work of the Independent JPEG Group.

pygame-ce and some of its libraries are under the GNU LGPL. Their source, and the scripts that
fetch and build those libraries, are at https://github.com/pygame-community/pygame-ce. To use your
own versions, install them and build Telly Night with tools/build_exe.py from its source, which is
under the MIT licence below. The same goes for libquadmath, which comes with NumPy.

pygame-gui brings the fonts Noto Sans and Fira Code. Both are under the SIL Open Font License 1.1,
and each file holds its copyright notice.
"""


def notices(binaries: Iterable[Entry]) -> str:
    ours = "Telly Night", _read(ROOT / "LICENSE")
    parts = [ours, _python(), *_distributions(), _rust_crates(), *_native(binaries)]
    rule = "-" * 80
    return _PREFACE + "".join(f"\n{rule}\n{title}\n{rule}\n{text}" for title, text in parts)


def _read(path: Path) -> str:
    return path.read_text("utf-8", errors="replace")


def _python() -> tuple[str, str]:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(folder).glob("LICENSE*.txt"):
            return f"Python {platform.python_version()}", _read(path)
    raise SystemExit(f"The Python in {sys.base_prefix} has no LICENSE.txt; build with another.")


def _distributions() -> Iterator[tuple[str, str]]:
    # PyInstaller's loader is the first part of the executable.
    bundled = {**libraries(), "pyinstaller": metadata.distribution("pyinstaller")}
    for name, library in sorted(bundled.items()):
        files = [
            file
            for file in library.files or ()
            if _IS_NOTICE.search(file.name)
            and file.suffix.lower() in ("", ".txt", ".md", ".rst", ".apache", ".bsd")
            and not file.as_posix().startswith(_FONTS_LEFT_OUT)
        ]
        if not files:
            raise SystemExit(f"{name} is installed without its licence, so it cannot be shipped.")
        for file in files:
            yield f"{name} {library.version}: {file.name}", _read(Path(file.locate()))


def _rust_crates() -> tuple[str, str]:
    """What is compiled into the workbook reader, from the bill of materials in its wheel."""
    files = metadata.files("python-calamine") or ()
    bills = [file for file in files if file.name.endswith(".cyclonedx.json")]
    if not bills:
        raise SystemExit("python-calamine is installed without the list of its Rust crates.")
    rows = [
        f"{crate['name']} {crate['version']} ({crate['licenses'][0]['expression']}), "
        f"by {crate.get('author', 'its contributors')}\n"
        for crate in json.loads(bills[0].read_binary())["components"]
        if crate["scope"] == "required"
    ]
    texts = _read(_LICENCES / "rust-crates.txt")
    return "The Rust crates in python-calamine", f"{''.join(rows)}\n{texts}"


def _native(binaries: Iterable[Entry]) -> Iterator[tuple[str, str]]:
    covered: dict[str, list[str]] = {licence: [] for licence in _COMPILED_IN}
    for place, source, kind in sorted(binaries):
        # An extension is covered by its package. So are some packages' libraries, but not pygame's.
        if kind != "BINARY" or _WITH_THEIR_OWN_NOTICES & set(Path(source).parts):
            continue
        name = Path(place).name
        short = name.lower().removeprefix("lib")
        licences = [
            licence
            for licence, patterns in _NATIVE.items()
            if any(fnmatchcase(short, pattern) for pattern in patterns.split())
        ]
        if not licences:
            raise SystemExit(f"{source} has no notice. Add one to {_LICENCES} and {__file__}.")
        for licence in licences:
            covered.setdefault(licence, []).append(name)
    for licence, names in sorted(covered.items()):
        title = f"{licence}: {', '.join(names)}" if names else licence
        yield title, _read(_LICENCES / f"{licence}.txt")
