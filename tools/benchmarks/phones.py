"""How soon a tap reaches the TV, and what phones cost its frames.

    python -m tools.benchmarks.phones

The real game switches phones on. An audience of forty phones arrives, and then eight more join and
play Tonight's show, all from other processes over 127.0.0.1. A player's tap is timed from leaving
its phone to the end of the frame that acted on it.
"""

import argparse
import contextlib
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from typing import IO, Any
from unittest import mock

from tools.benchmarks.frames import FRAME, measure_floor, percentile, run_timed

# isort: split
from game import cli
from game.engine.devices import KEYBOARD, Device
from game.tv.app import App
from tools.rigs.lounge import take_a_usual_offer

_WARM_UP_SECONDS = 5
_JOIN_WITHIN_SECONDS = 60
_FRAMES_BETWEEN_THE_HOSTS_PRESSES = 120


class Bench:
    def __init__(self, app: App) -> None:
        self._app, self._evening = app, app.evening
        self._acted: list[Device] = []  # in the frame being made
        self.shown: list[tuple[Device, float]] = []

    def frames(self, until: Callable[[], object]) -> list[tuple[float, float]]:
        """Run frames until something is true. Returns the CPU and wall seconds of each."""
        costs, act = [], self._app.gate.act

        def noting(device: Device, *rest: Any, **named: Any) -> None:
            if device.is_phone:
                self._acted.append(device)
            act(device, *rest, **named)

        def note(cpu: float, wall: float) -> None:
            costs.append((cpu, wall))
            self.shown += [(device, time.monotonic()) for device in self._acted]
            self._acted.clear()

        with mock.patch.object(self._app.gate, "act", noting):
            run_timed(self._app, lambda: not until(), note)
        self._evening.over = False
        return costs

    def admit(self, all_in: Callable[[], bool]) -> list[tuple[float, float]]:
        too_late = after(_JOIN_WITHIN_SECONDS)
        costs = self.frames(lambda: all_in() or too_late())
        if not all_in():
            sys.exit("Some phones could not join.")
        return costs

    def play(self, seconds: float, seed: int) -> list[tuple[float, float]]:
        evening, chance, ended, frames = self._evening, random.Random(seed), after(seconds), 0
        evening.table.chosen_host = KEYBOARD
        evening.start(evening.games[0])

        def host() -> bool:
            nonlocal frames
            frames += 1
            if frames % _FRAMES_BETWEEN_THE_HOSTS_PRESSES == 0:
                take_a_usual_offer(self._app.gate, chance, [KEYBOARD])
            return ended() or not evening.match or evening.match.beat.final

        return self.frames(host)

    def delays(self, log: Iterable[str]) -> list[float]:
        """The seconds that each tap in the players' log took to be shown."""
        sent: dict[str, deque[float]] = defaultdict(deque)
        for line in log:
            phone, _, left = line.split("\t")
            sent[phone].append(float(left))
        return [at - sent[phone.id].popleft() for phone, at in self.shown if phone.id in sent]


def after(seconds: float) -> Callable[[], bool]:
    end = time.monotonic() + seconds
    return lambda: time.monotonic() > end


@contextlib.contextmanager
def crowd(address: str | None, players: int, audience: int, log: IO[str]) -> Iterator[None]:
    size = ["--phones", str(players), "--audience", str(audience)]
    command = [sys.executable, "-m", "tools.rigs.phone_crowd", str(address), *size]
    with subprocess.Popen(command, stdout=log) as process:
        try:
            yield
        finally:
            process.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--seconds", type=float, default=90, help="of play, at most")
    parser.add_argument("--audience", type=int, default=40, choices=range(43), metavar="0..42")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    chosen = f"--demo show --speed 5 --seed {options.seed} --host 127.0.0.1 --port 0"
    with cli.switched_on(cli.parse(chosen.split())) as app, tempfile.TemporaryFile("w+") as log:
        bench, phones, costs = Bench(app), app.evening.phones, {}
        assert phones
        bench.frames(after(_WARM_UP_SECONDS))
        floor = statistics.median(measure_floor(app.screen.picture))
        costs["Lobby, phones off"] = bench.frames(after(2))
        phones.start()
        costs["Switching on"] = bench.frames(lambda: phones.address) + bench.frames(after(0.5))
        table = app.evening.table
        with crowd(phones.address, 0, options.audience, log):
            costs["The audience arrives"] = bench.admit(
                lambda: sum(device.is_phone for device in table.connected) == options.audience
            )
            with crowd(phones.address, 8, 0, log):
                costs["Players join"] = bench.admit(lambda: len(table.seats) == 8)
                costs["Playing"] = bench.play(options.seconds, options.seed)
                audience_taps = sum(not table.on(phone) for phone, _ in bench.shown)
        log.seek(0)
        delays = bench.delays(log)

    print(f"The floor is {1000 * floor:.2f} ms.\n")
    print("| While | Frames | Median | 99th percentile | Worst | Late |\n" + "|---" * 6 + "|")
    for name, frames in costs.items():
        cpu, late = [each for each, _ in frames], sum(wall > FRAME for _, wall in frames)
        ratios = (statistics.median(cpu), percentile(cpu, 0.99), max(cpu))
        print(f"| {name} | {len(cpu)} |", *(f"{each / floor:.1f}× |" for each in ratios), late, "|")
    median, most = statistics.median(delays) / FRAME, percentile(delays, 0.95) / FRAME
    print(f"\nAn audience of {options.audience} tapped {audience_taps} times.")
    print(f"{len(delays)} players' taps: median {median:.2f} frames,", end=" ")
    print(f"95th percentile {most:.2f} (target 2)")
    if hasattr(os, "getloadavg"):
        print(f"Load: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")


if __name__ == "__main__":
    main()
