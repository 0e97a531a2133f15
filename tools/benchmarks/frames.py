"""How long frames take, as ratios to a floor that is measured in the same run.

    python -m tools.benchmarks.frames               every game's demo, with eight players
    python -m tools.benchmarks.frames --game show   one demo alone

The floor is a loop at the same pace whose whole frame is one opaque 1920 by 1080 blit. A frame's
time is the CPU time of its thread for input, update, drawing and warming up, without the flip.
Every frame counts, from the first in the lobby to the last of the game.

The demo runs at five times the speed of play, so each frame has five times as much to show: every
character moves in every frame. `--speed 1 --seconds 90` gives the frames that a room sees.
"""

import argparse
import math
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

# isort: split
import psutil
import pygame

FRAME = 1 / 60  # seconds
TARGETS = (3, 10, 20)  # floors: the median, the 99th percentile and the worst
_FLOOR_FRAMES = 180


@dataclass
class Record:
    floor: list[float] = field(default_factory=list)  # CPU seconds, as are the frames of each set
    sets: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    voiced_frames: int = 0
    wall_seconds: float = 0
    cpu_seconds: float = 0  # of the whole process
    peak_bytes: int = 0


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
    """Run the real loop until `step` says False. `note` gets each frame's CPU and wall seconds."""
    frame, warm_up = app.frame, app.warm_up

    def timed(seconds: float) -> None:
        cpu, wall = time.thread_time(), time.perf_counter()
        frame(seconds)
        warm_up()
        note(time.thread_time() - cpu, time.perf_counter() - wall)

    def before_frame() -> None:
        if not step():
            app.evening.quit()

    # On a busy machine a stall would pause the game, with nobody here to carry on.
    with mock.patch.multiple(app, frame=timed, warm_up=lambda: None, wake=lambda: None):
        app.run(before_frame, forgiving=False)


def play(game: str, options: argparse.Namespace, record: Record) -> Record:
    """Add one demo's frames to the record."""
    chosen = cli.parse(f"--demo {game} --speed {options.speed} --seed {options.seed}".split())
    with cli.switched_on(chosen) as app:
        app.frame(0)  # the first is part of the launch
        record.floor += measure_floor(app.screen.picture)
        players = demo(app, chosen.demo, 8, random.Random(options.seed))
        floor = statistics.median(record.floor)

        def note(cost: float, _wall: float) -> None:
            record.sets[app.stack.scenes[0].set_name].append(cost)
            if app.evening.presenter.speech:
                record.voiced_frames += 1
            if cost > options.worst * floor:
                scene, match = app.stack.top, app.evening.match
                cue = type(match.beat.cue).__name__ if match else ""
                print(f"{cost / floor:5.1f}× {type(scene).__name__} {cue} at {scene.age} ms")

        began, cpu = time.perf_counter(), time.process_time()
        ends = began + options.seconds
        run_timed(app, lambda: players.step() and time.perf_counter() < ends, note)
        record.wall_seconds += time.perf_counter() - began
        record.cpu_seconds += time.process_time() - cpu
        record.peak_bytes = max(record.peak_bytes, peak_memory())
        record.floor += measure_floor(app.screen.picture)
    return record


def peak_memory() -> int:
    """The most bytes that this process has had in memory."""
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
    busy = record.cpu_seconds / record.wall_seconds
    print(f"\nFrames that cost over 1/60 s: {sum(cost > FRAME for cost in frames)}")
    print(f"The voice was playing in {record.voiced_frames / len(frames):.0%} of the frames.")
    print(f"Pace: {len(frames) / record.wall_seconds:.2f} frames a second (target 60.0 ± 0.5)")
    print(f"Busy: {busy:.0%} of one core, with the flip and every thread")
    print(f"Peak memory over one game: {record.peak_bytes / 1e6:.0f} MB (target 300)")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    add, games = parser.add_argument, [game.id for game in GAMES]
    add("--game", choices=games)
    add("--speed", type=float, default=5)
    add("--seed", type=int, default=1)
    add("--seconds", type=float, default=math.inf, help="stop each game after so long")
    add("--worst", type=float, default=math.inf, metavar="N", help="list frames over N floors")
    options = parser.parse_args()
    record = Record()
    for game in [options.game] if options.game else games:
        # A process for each, as when a user runs it, or their memory would add up.
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            record = pool.submit(play, game, options, record).result()
    report(record)


if __name__ == "__main__":
    main()
