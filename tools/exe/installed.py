"""A built Telly Night on somebody else's computer: in a strange folder, with no Python."""

import contextlib
import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import psutil

from tools.rigs.desktop import PATIENCE, Desktop, desktop, running

UNSEEN = {"SDL_VIDEODRIVER": "dummy"}
SCREEN = (1280, 720)

Process = subprocess.Popen[str]


def expect(holds: object, otherwise: str) -> None:
    if not holds:
        sys.exit(f"Failed: {otherwise}")


class Installed:
    def __init__(self, built: Path, scratch: Path, screen: Desktop | None) -> None:
        self.screen = screen
        self.folder, self.home = scratch / "Soirée télé", scratch / "home"
        self.folder.mkdir()
        self.home.mkdir()
        copy = self.folder / built.name
        if built.is_dir():
            shutil.copytree(built, copy, symlinks=True)
            program = next(copy.glob("Contents/MacOS/telly-night"), None) or next(
                copy.glob("telly-night*")
            )
        else:
            program = Path(shutil.copy(built, copy))
        self.beside = self.folder if built.suffix == ".app" else program.parent
        self.command = [str(program)]
        # A killed executable leaves what it unpacked in TMPDIR.
        self.environment = {"HOME": str(self.home), "TMPDIR": str(scratch)}
        self.environment |= {"SDL_AUDIODRIVER": "dummy", **(screen.settings if screen else {})}
        if os.name == "nt":  # which starts nothing without these
            self.environment |= {name: os.environ[name] for name in ("SYSTEMROOT", "TEMP")}
        if built.suffix == ".exe" or os.name == "nt":  # Windows takes no notice of HOME
            self.environment["TELLY_NIGHT_HOME"] = str(self.home / "default")

    @contextlib.contextmanager
    def launched(self, *arguments: str, **settings: str) -> Iterator[Process]:
        with running(
            [*self.command, *arguments],
            env=self.environment | settings,
            cwd=self.home,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            errors="replace",
            start_new_session=True,
        ) as game:
            try:
                yield game
            finally:
                # As a pulled plug would, and both the processes of a one-file executable.
                if sys.platform != "win32" and game.poll() is None:
                    os.killpg(game.pid, signal.SIGKILL)
                    self._kill_under_wine()

    def _kill_under_wine(self) -> None:
        """There the second process has a group of its own, so it is known by our folder."""
        ours = f"Z:{self.folder}/".replace("/", "\\")
        for process in psutil.process_iter(["cmdline"]):
            if "".join(process.info["cmdline"] or ()).startswith(ours):
                with contextlib.suppress(psutil.NoSuchProcess):
                    process.kill()

    def says(self, *arguments: str, status: int = 0) -> str:
        with self.launched(*arguments, **UNSEEN) as done:
            said, trouble = done.communicate(timeout=5 * PATIENCE)
        fine = done.returncode == status and "Traceback" not in trouble
        expect(fine, f"{arguments} exited with {done.returncode}:\n{said}{trouble}")
        return said

    def files(self) -> dict[Path, int]:
        return {path: path.stat().st_mtime_ns for path in self.folder.rglob("*")}


@contextlib.contextmanager
def installed(built: Path, scratch: Path) -> Iterator[Installed]:
    """Only on Linux has it a screen. There an .exe runs under the Wine that WINEPREFIX names."""
    if sys.platform != "linux":
        yield Installed(built, scratch, None)
        return
    with desktop(*SCREEN) as screen:
        copy = Installed(built, scratch, screen)
        with _under_wine(copy) if built.suffix == ".exe" else contextlib.nullcontext():
            yield copy


@contextlib.contextmanager
def _under_wine(copy: Installed) -> Iterator[None]:
    expect("WINEPREFIX" in os.environ, "an .exe needs the Wine that .ci/windows sets up")
    copy.command.insert(0, "wine")
    for name in ("WINEPREFIX", "WINEDEBUG", "WINEDLLOVERRIDES", "LC_ALL"):
        copy.environment[name] = os.environ[name]

    def run(*command: str) -> None:
        subprocess.run(command, env=copy.environment, stderr=subprocess.DEVNULL, timeout=PATIENCE)

    # Started once, and first: Wine's services would hold open the pipes of whatever started them.
    run("wineserver", "--wait")
    run("wineserver", "--persistent")
    try:
        run("wine", "hostname")
        yield
    finally:
        run("wineserver", "--kill")
