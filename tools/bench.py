"""How long frames take, as ratios to a floor that is measured in the same run.

    python tools/bench.py            both demos, with eight controllers
    python tools/bench.py --phones   the same games, played from eight phones

The floor is a loop at the same pace whose whole frame is one opaque 1920 by 1080 blit. A frame's
time is the CPU time of its thread for input, update and drawing, without the flip.
"""

import argparse
import multiprocessing
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from unittest import mock

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))
os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

from game import cli  # noqa: E402
from game.party.either_game import Game  # noqa: E402
from game.tv.demo import demo  # noqa: E402
from game.tv.pacer import Pacer  # noqa: E402
from tools.bench_phones import Crowd  # noqa: E402

# isort: split
import psutil  # noqa: E402
import pygame  # noqa: E402

FRAME = 1 / 60
_FLOOR_FRAMES = 240
_LAUNCHES = 12

# Each stops after so many flips. Ours goes through the real command line.
_STOP = (
    "import os, pygame; flip, left = pygame.display.flip, [0] * {}; "
    "pygame.display.flip = lambda: (flip(), left.pop(), left or os._exit(0))"
)
_OURS = f"import game.tv; {_STOP}; from game.cli import main; main([])"
_BARE = (
    f"{_STOP}; import pygame_gui; pygame.init(); pygame.display.set_mode((1920, 1080), "
    "pygame.SCALED | pygame.FULLSCREEN); pygame_gui.UIManager((1920, 1080)); pygame.display.flip()"
)
_LAUNCHED = {
    "A bare window": _BARE.format(1),
    "The title card": _OURS.format(1),
    "The lobby": _OURS.format(2),
}


@dataclass
class Record:
    floor: list[float] = field(default_factory=list)
    scenes: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    taps: list[float] = field(default_factory=list)
    seconds: float = 0
    cpu: float = 0
    late: int = 0
    memory: int = 0


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def measure_floor(screen: pygame.Surface) -> list[float]:
    backdrop, pacer, costs = screen.copy(), Pacer(), []
    for _ in range(_FLOOR_FRAMES):
        began = time.thread_time()
        screen.blit(backdrop)
        costs.append(time.thread_time() - began)
        pygame.display.flip()
        pacer.wait(60)
    return costs


def play(game: Game, options: argparse.Namespace, record: Record) -> Record:
    arguments = f"--demo {game} --speed {options.speed} --seed {options.seed} --host 127.0.0.1"
    with cli.evening(cli.parse([*arguments.split(), "--port", "0"])) as app:
        record.floor += measure_floor(app.screen.picture)
        chance = random.Random(options.seed)
        crowd = Crowd(app, game, chance) if options.phones else None
        players = crowd.players if crowd else demo(app.studio, game, 8, chance)
        frame, process = app.frame, psutil.Process()

        def timed(seconds: float) -> None:
            began, wall = time.thread_time(), time.perf_counter()
            frame(seconds)
            cost = time.thread_time() - began
            record.late += time.perf_counter() - wall > FRAME
            record.scenes[app.studio.stack[0].set_name].append(cost)
            if options.worst and cost > options.worst * statistics.median(record.floor):
                scene = app.studio.stack[-1]
                step = getattr(getattr(scene, "view", None), "step", "")
                print(f"{1000 * cost:5.1f} ms  {type(scene).__name__} {step} at {scene.age} ms")
            if crowd:
                crowd.frame_done()

        began, cpu = time.perf_counter(), time.process_time()
        with mock.patch.object(app, "frame", timed):
            app.run(lambda: None if players.step() else app.studio.quit(), forgiving=False)
        record.seconds += time.perf_counter() - began
        record.cpu += time.process_time() - cpu
        record.memory = max(record.memory, peak_memory(process))
        record.taps += crowd.close() if crowd else []
        record.floor += measure_floor(app.screen.picture)
    return record


def peak_memory(process: psutil.Process) -> int:
    if sys.platform == "win32":
        return process.memory_info().peak_wset
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak if sys.platform == "darwin" else peak * 1024


def launch_times() -> dict[str, float]:
    """Median seconds to each picture, taken in turn, with bytecode cached as if installed."""
    times: dict[str, list[float]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as home:
        environment = {**os.environ, "TELLY_NIGHT_HOME": home, "PYTHONPYCACHEPREFIX": home}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        for name, code in [*_LAUNCHED.items()] * _LAUNCHES:
            began = time.perf_counter()
            command = [sys.executable, "-c", code]
            subprocess.run(command, cwd=ROOT, env=environment, check=True, capture_output=True)
            times[name].append(time.perf_counter() - began)
    return {name: statistics.median(each[1:]) for name, each in times.items()}


def presses_shown() -> tuple[int, int]:
    """Of the presses in two games, how many changed the picture with no time passing."""
    from tools.rig import Rig

    shown = []
    for game in Game:
        with tempfile.TemporaryDirectory() as home, Rig(Path(home)) as rig:
            players = demo(rig.studio, game, 8, random.Random(1))
            while players.step():
                if pygame.event.peek(pygame.CONTROLLERBUTTONDOWN):
                    before = rig.pixels()
                    rig.frame(0)
                    shown.append(rig.pixels() != before)
                rig.frame(100)
    return sum(shown), len(shown)


def report(record: Record) -> None:
    floor = statistics.median(record.floor)
    frames = sum(map(len, record.scenes.values()))
    print(f"Floor: {1000 * floor:.2f} ms. Targets: median 3.5, 99th percentile 10, worst 28.\n")
    print("| Scene | Frames | Median | 99th percentile | Worst |\n|---|---|---|---|---|")
    for scene, costs in record.scenes.items():
        ratios = (statistics.median(costs), percentile(costs, 0.99), max(costs))
        print(f"| {scene} | {len(costs)} |", *(f"{cost / floor:.1f}× |" for cost in ratios))
    print(f"\nPace: {frames / record.seconds:.2f} frames a second (target 60.0 ± 0.5)")
    print(f"Busy: {record.cpu / record.seconds:.0%} of one core, with the flip and every thread")
    print(f"Frames that took longer than a sixtieth of a second by the wall clock: {record.late}")
    print(f"Peak memory: {record.memory / 1e6:.0f} MB (target 300)")
    if record.taps:
        lag, taps = percentile(record.taps, 0.95) / FRAME, len(record.taps)
        print(f"Tap to TV: {lag:.2f} frames at the 95th percentile of {taps} (target 2)")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--phones", action="store_true")
    parser.add_argument("--speed", type=float, default=5)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--worst", type=float, metavar="N", help="list frames over N floors")
    options = parser.parse_args()
    record = Record()
    for game in Game:
        # A process for each, as when a user runs it, or their memory would add up.
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            record = pool.submit(play, game, options, record).result()
    report(record)
    if not options.phones:
        times = launch_times()
        print("From launch (the target for the first frame is 2×):")
        for name, seconds in times.items():
            print(f"  {name}: {seconds:.2f} s, {seconds / times['A bare window']:.2f}×")
        print("Presses shown in the frame that read them: {} of {}".format(*presses_shown()))


if __name__ == "__main__":
    main()
