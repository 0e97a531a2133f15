"""How long the game takes to reach a lobby that takes presses.

    python -m tools.benchmarks.launch                               against a bare window
    uv run --group exe python -m tools.benchmarks.launch --built    executables against the source

The second builds both kinds, launches each on a 1920 by 1080 Xvfb, and watches for the lobby.
It exits with status 1 if a ratio is over its target.
"""

import argparse
import compileall
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from tools.build_exe import ROOT, build

BARE_TARGET, BUILT_TARGET = 3, 2.5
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
    if app.party.table.people:
        os._exit(0)
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0))
game.tv.app.App.flip = flip
game.cli.main([])
"""


def compare(launches: dict[str, Callable[[], float]], target: float) -> bool:
    """Each round makes every launch, so that all meet the same noise. The first is the measure."""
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


def against_a_bare_window() -> bool:
    def launch(code: str, bytecode: str) -> float:
        with tempfile.TemporaryDirectory() as home:
            # Bytecode is cached, as it is once the game is installed.
            settings = {"TELLY_NIGHT_HOME": home, "PYTHONPYCACHEPREFIX": bytecode}
            settings |= {"PYTHONDONTWRITEBYTECODE": ""}
            drivers = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
            environment, command = (
                {**drivers, **os.environ, **settings},
                [sys.executable, "-c", code],
            )
            began = time.perf_counter()
            subprocess.run(command, cwd=ROOT, env=environment, check=True, capture_output=True)
            return time.perf_counter() - began

    codes = {
        "A bare pygame-ce and pygame-gui window": _BARE,
        "The lobby, with a seat taken": _LOBBY,
    }
    with tempfile.TemporaryDirectory() as bytecode:
        launches = {name: partial(launch, code, bytecode) for name, code in codes.items()}
        return compare({**launches}, BARE_TARGET)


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
    met = built_against_the_source() if parser.parse_args().built else against_a_bare_window()
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
