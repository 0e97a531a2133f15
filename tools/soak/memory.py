"""Game after game in one process, with the real mixer, watching its resident memory."""

import gc
import logging
import multiprocessing
import random
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import psutil

from tools.rigs.rig import Rig

# isort: split
from game.engine.devices import KEYBOARD
from game.engine.players import MOST_SEATS
from game.games.catalogue import GAMES
from game.tv.audio import Audio
from game.tv.warm_up import warm_up
from tools.benchmarks.frames import peak_memory
from tools.soak.regulars import Regulars, begin


def memory(home: Path, games: int, seed: int) -> tuple[list[int], int]:
    """Bytes after each game, and at the peak, in a fresh process."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(_play, home, games, seed).result()


def _play(home: Path, games: int, seed: int) -> tuple[list[int], int]:
    chance, sizes = random.Random(seed), []
    logging.disable(logging.WARNING)
    with Rig(home, seed) as rig:
        rig.tv.audio = audio = Audio()
        for _ in warm_up(rig.tv, rig.evening.household, lambda: None):  # as a launch does
            time.sleep(0.001)
        players = Regulars(rig)
        for number in range(games):
            for device in list(rig.pads):
                rig.unplug(device)
            for _ in range(MOST_SEATS):
                rig.plug_in()
            begin(rig, chance, GAMES[number % len(GAMES)])
            players.finish()
            rig.take("lobby", KEYBOARD)
            rig.evening.explained.clear()  # so that later games show all that the first did
            gc.collect()
            sizes.append(psutil.Process().memory_info().rss)
        audio.close()
    return sizes, peak_memory()
