"""Game after game in one process, with the real mixer, watching its resident memory."""

import gc
import logging
import multiprocessing
import random
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import psutil

from tools.rig import Rig

# isort: split
from game.answers import judge
from game.engine.players import MOST_SEATS
from game.party.controls import Action
from game.party.either_game import Game
from game.tv.audio import Audio
from tools.soaking.regulars import Regulars, lay_table


def memory(home: Path, games: int, seed: int) -> list[int]:
    """Bytes after each game, in a fresh process."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(_play, home, games, seed).result()


def _play(home: Path, games: int, seed: int) -> list[int]:
    chance, sizes = random.Random(seed), []
    logging.disable(logging.WARNING)
    judge.load()  # as a launch does
    with Rig(home, seed) as rig:
        rig.studio.audio = audio = Audio()
        players = Regulars(rig, chance)
        for number in range(games):
            for device in list(rig.pads):
                rig.unplug(device)
            for _ in range(MOST_SEATS):
                rig.plug_in()
            lay_table(rig, chance, [*Game][number % 2])
            rig.choose("Start")
            players.finish()
            rig.settle()
            rig.tap(Action.WEST)  # back to the lobby
            gc.collect()
            sizes.append(psutil.Process().memory_info().rss)
        audio.close()
    return sizes
