"""How long frames take, as ratios to a floor that is measured in the same run.

    python -m tools.benchmarks.frames               every demo with eight players, then the launch
    python -m tools.benchmarks.frames --game show   one demo alone

The floor is a loop at the same pace whose whole frame is one opaque 1920 by 1080 blit. A frame's
time is the CPU time of its thread for input, update, drawing and warming up, without the flip.
"""

import argparse
import multiprocessing
import os
import random
import statistics
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from unittest import mock

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

from game import cli
from game.games.catalogue import GAMES
from game.tv.app import App
from game.tv.demo import demo
from game.tv.pacer import Pacer
from tools.benchmarks import launch

# isort: split
import psutil
import pygame

FRAME = 1 / 60
TARGETS = (3, 10, 20)  # floors: the median, the 99th percentile and the worst
_FLOOR_FRAMES = 180


@dataclass
class Record:
    floor: list[float] = field(default_factory=list)
    sets: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    voiced: int = 0  # frames in which a recording was playing
    seconds: float = 0
    cpu: float = 0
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


def run_timed(app: App, step: Callable[[], bool], note: Callable[[float, float], object]) -> None:
    """The real loop, until `step` says False. `note` gets each frame's CPU and wall seconds."""
    frame, warm_up = app.frame, app.warm_up

    def timed(seconds: float) -> None:
        cpu, wall = time.thread_time(), time.perf_counter()
        frame(seconds)
        warm_up()
        note(time.thread_time() - cpu, time.perf_counter() - wall)

    # On a busy machine a stall would pause the game, with nobody here to carry on.
    with mock.patch.multiple(app, frame=timed, warm_up=lambda: None, wake=lambda: None):
        app.run(lambda: None if step() else app.evening.quit(), forgiving=False)


def play(game: str, options: argparse.Namespace, record: Record) -> Record:
    chosen = cli.parse(f"--demo {game} --speed {options.speed} --seed {options.seed}".split())
    with cli.switched_on(chosen) as app:
        app.frame(0)  # the first is part of the launch
        record.floor += measure_floor(app.screen.picture)
        players = demo(app, chosen.demo, 8, random.Random(options.seed))
        floor = statistics.median(record.floor)

        def note(cost: float, _: float) -> None:
            record.sets[app.stack.scenes[0].set_name].append(cost)
            record.voiced += bool(app.evening.presenter.speech)
            if options.worst and cost > options.worst * floor:
                scene, match = app.stack.top, app.evening.match
                cue = type(match.beat.cue).__name__ if match else ""
                print(f"{cost / floor:5.1f}× {type(scene).__name__} {cue} at {scene.age} ms")

        began, cpu = time.perf_counter(), time.process_time()
        run_timed(app, players.step, note)
        record.seconds += time.perf_counter() - began
        record.cpu += time.process_time() - cpu
        record.memory = max(record.memory, peak_memory())
        record.floor += measure_floor(app.screen.picture)
    return record


def peak_memory() -> int:
    if sys.platform == "win32":
        return psutil.Process().memory_info().peak_wset
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak if sys.platform == "darwin" else peak * 1024


def report(record: Record) -> None:
    floor = statistics.median(record.floor)
    frames = [cost for costs in record.sets.values() for cost in costs]
    print(f"The floor is {1000 * floor:.2f} ms.\n")
    print("| Set | Frames | Median | 99th percentile | Worst |\n|---|---|---|---|---|")
    print("| Target | |", *(f"{target}× |" for target in TARGETS))
    for name, costs in {"All": frames, **record.sets}.items():
        ratios = (statistics.median(costs), percentile(costs, 0.99), max(costs))
        print(f"| {name} | {len(costs)} |", *(f"{cost / floor:.1f}× |" for cost in ratios))
    print(f"\nThe voice was playing in {record.voiced / len(frames):.0%} of the frames.")
    print(f"Pace: {len(frames) / record.seconds:.2f} frames a second (target 60.0 ± 0.5)")
    print(f"Busy: {record.cpu / record.seconds:.0%} of one core, with the flip and every thread")
    print(f"Peak memory over one game: {record.memory / 1e6:.0f} MB (target 300)")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    games = [game.id for game in GAMES]
    parser.add_argument("--game", choices=games)
    parser.add_argument("--speed", type=float, default=5)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--worst", type=float, metavar="N", help="list frames over N floors")
    options = parser.parse_args()
    record = Record()
    for game in [options.game] if options.game else games:
        # A process for each, as when a user runs it, or their memory would add up.
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            record = pool.submit(play, game, options, record).result()
    report(record)
    if not options.game:
        launch.against_a_bare_window()


if __name__ == "__main__":
    main()
