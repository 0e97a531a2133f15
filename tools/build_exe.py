"""Builds Telly Night as a standalone executable, for the system that it is run on."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from importlib import metadata
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
LARGEST_MB = 100  # of one file


def require_packages() -> None:
    try:
        metadata.version("pyinstaller")
        from tools.exe.contents import libraries

        libraries()
    except metadata.PackageNotFoundError as missing:
        sys.exit(
            f"{missing.name} is not installed. This gets all that the build needs, and builds:\n"
            "    uv run --group exe python tools/build_exe.py"
        )


def build(dist: Path, onedir: bool = False) -> Path:
    """Returns the program to run."""
    require_packages()
    with tempfile.TemporaryDirectory() as scratch:
        built = Path(scratch, "dist")
        command = [sys.executable, "-m", "PyInstaller", "--log-level=WARN"]
        command += [f"--distpath={built}", f"--workpath={scratch}", "tools/exe/telly-night.spec"]
        command += ["--", "--onedir"] if onedir else []
        environment = {**os.environ, "PYTHONPATH": str(ROOT), "PYINSTALLER_CONFIG_DIR": scratch}
        if subprocess.run(command, cwd=ROOT, env=environment).returncode:
            sys.exit("The build failed, for the reason above.")
        made = next(built.glob("*.app" if sys.platform == "darwin" else "telly-night*"))
        target = _replace(dist / made.name, made)
    if sys.platform == "darwin":
        return target / "Contents" / "MacOS" / "telly-night"
    return next(target.glob("telly-night*")) if onedir else target


def _replace(target: Path, made: Path) -> Path:
    """Put the new build where the last one was, keeping any decks and voice that were beside it."""
    for kept in (target / "decks", target / "voice"):
        if kept.is_dir():
            if not made.is_dir():
                sys.exit(f"Move {kept} first: the new executable goes in that folder's place.")
            shutil.copytree(kept, made / kept.name)
    if target.is_dir():
        if not any((target / part).is_dir() for part in ("_internal", "Contents")):
            sys.exit(f"{target} is in the way, and is not an earlier build. Choose another --dist.")
        shutil.rmtree(target)
    target.unlink(missing_ok=True)
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.move(made, target)
    return target


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--onedir", action="store_true", help="build a folder, which antivirus programs mind less")
    add("--dist", type=Path, default=ROOT / "dist", metavar="DIR", help="where it goes (dist)")
    options = parser.parse_args()
    program = build(options.dist, options.onedir)
    if options.onedir or sys.platform == "darwin":
        print(f"Built {program}")
        return 0
    megabytes = program.stat().st_size / 1e6
    print(f"Built {program}: {megabytes:.1f} MB, of the {LARGEST_MB} allowed")
    return int(megabytes > LARGEST_MB)


if __name__ == "__main__":
    sys.path.insert(0, str(ROOT))  # it is run as a file, and `tools` is not installed
    sys.exit(main())
