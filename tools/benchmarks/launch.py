"""How long the game takes to reach a lobby that takes presses.

    python -m tools.benchmarks.launch                               against a bare window
    python -m tools.benchmarks.launch --against COMMIT              against an earlier version
    uv run --group exe python -m tools.benchmarks.launch --built    executables against the source

The first two launch with the speech model installed, and download it if need be. The last
builds both kinds of executable, launches each on a 1920 by 1080 Xvfb, and watches for the lobby.
It exits with status 1 if a ratio is over its target.
"""

import argparse
import compileall
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from game.speech.model import FILE_NAME
from tools.build_exe import ROOT, build
from tools.speech.cache import cached_model

BARE_TARGET, EARLIER_TARGET, BUILT_TARGET = 3, 1, 2.5
ROUNDS = 11

_BARE = """
import os, pygame, pygame_gui
pygame.init()
pygame.display.set_mode((1920, 1080), pygame.SCALED | pygame.FULLSCREEN)
pygame_gui.UIManager((1920, 1080))
pygame.display.flip()
os._exit(0)
"""
# Through the real command line. Enter is pressed as soon as there is a picture, and it ends with
# the picture in which that press has taken a seat.
_LOBBY = """
import os, game.cli, game.tv.app, pygame
def flip(app):
    pygame.display.flip()
    if app.stack.top.table.people:
        os._exit(0)
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0))
game.tv.app.App.flip = flip
game.cli.main([])
"""


def compare(launches: dict[str, Callable[[], float]], target: float) -> bool:
    """Print each launch's time as a ratio to the first one's, and say if all meet the target.

    Each round makes every launch, so that all meet the same noise.
    """
    rounds = [[launch() for launch in launches.values()] for _ in range(1 + ROUNDS)][1:]
    print(f"\n| Launch, median of {ROUNDS} | Time | Ratio (target {target}×) | Range |")
    print("|---|---|---|---|")
    worst = 0.0
    for at, name in enumerate(launches):
        seconds = statistics.median(times[at] for times in rounds)
        ratios = [times[at] / times[0] for times in rounds]
        ratio, spread = statistics.median(ratios), f"{min(ratios):.1f} to {max(ratios):.1f}"
        print(f"| {name} | {seconds:.2f} s | {ratio:.2f}× | {spread} |")
        worst = max(worst, ratio)
    return worst <= target


def against_a_bare_window(scratch: Path) -> bool:
    launches: dict[str, Callable[[], float]] = {
        "A bare pygame-ce and pygame-gui window": partial(_launch, _BARE, ROOT, scratch),
        "The lobby, with a seat taken": partial(_launch, _LOBBY, ROOT, scratch),
    }
    return compare(launches, BARE_TARGET)


def against_a_commit(commit: str, scratch: Path) -> bool:
    archive, earlier = scratch / "earlier.tar", scratch / "earlier"
    subprocess.run(["git", "archive", "--output", archive, commit], cwd=ROOT, check=True)
    shutil.unpack_archive(archive, earlier)
    launches: dict[str, Callable[[], float]] = {
        f"The lobby of {commit}": partial(_launch, _LOBBY, earlier, scratch),
        "This lobby": partial(_launch, _LOBBY, ROOT, scratch),
    }
    return compare(launches, EARLIER_TARGET)


def _launch(code: str, source: Path, scratch: Path) -> float:
    """The seconds that `code` takes in that source folder, for a new user who has the model."""
    with tempfile.TemporaryDirectory(dir=scratch) as home:
        Path(home, "voice").mkdir()
        Path(home, "voice", FILE_NAME).symlink_to(_model())
        environment = {
            "SDL_VIDEODRIVER": "dummy",
            "SDL_AUDIODRIVER": "dummy",
            **os.environ,
            "TELLY_NIGHT_HOME": home,
            # Bytecode is cached, as it is once the game is installed.
            "PYTHONPYCACHEPREFIX": str(scratch / "bytecode"),
            "PYTHONDONTWRITEBYTECODE": "",
        }
        command = [sys.executable, "-c", code]
        began = time.perf_counter()
        subprocess.run(command, cwd=source, env=environment, check=True, stdout=subprocess.DEVNULL)
        return time.perf_counter() - began


_model = cache(cached_model)  # which checks the file's hash


def built_against_the_source() -> bool:
    from tools.rigs.desktop import desktop, missing_programs, running, until

    def launch(command: list[str]) -> float:
        until("a dark screen", lambda: not screen.is_lit())
        environment = {"HOME": folder, "SDL_AUDIODRIVER": "dummy", **screen.settings}
        began = time.perf_counter()
        with running(command, cwd=ROOT, env=environment, stdout=subprocess.DEVNULL):
            until("the lobby", screen.is_lit, every=0.005)
            return time.perf_counter() - began

    if missing := missing_programs():
        sys.exit(f"This needs {', '.join(missing)}.")
    compileall.compile_dir(ROOT / "game", quiet=1)  # or the source would be slowed by compiling
    with tempfile.TemporaryDirectory() as folder, desktop() as screen:
        one_file = build(Path(folder, "file"))
        commands = {
            "Source": [sys.executable, "-m", "game"],
            f"One file, of {one_file.stat().st_size / 1e6:.1f} MB": [str(one_file)],
            "One folder": [str(build(Path(folder, "folder"), onedir=True))],
        }
        return compare({name: partial(launch, c) for name, c in commands.items()}, BUILT_TARGET)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--built", action="store_true")
    parser.add_argument("--against", metavar="COMMIT")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if options.built:
            met = built_against_the_source()
        elif options.against:
            met = against_a_commit(options.against, Path(scratch))
        else:
            met = against_a_bare_window(Path(scratch))
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
