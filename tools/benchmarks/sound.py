"""Record what the demos really play, voice and all, and check it for clipping and even loudness.

    python -m tools.benchmarks.sound
    python -m tools.benchmarks.sound --game blankety-blank --speed 1 --seconds 90 --keep DIR

Every volume is at its highest, unless the recording is kept: that is the mix as it is shipped.
At any speed but 1 the presenter's lines are cut short.
"""

import argparse
import os
import random
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np
import soundfile

os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "disk"}

from game import cli
from game.games.catalogue import GAMES
from game.party.preferences import VOLUME_RANGE
from game.presenter.presenter import Speech
from game.tv.demo import demo
from tools.benchmarks.frames import run_timed
from tools.sound.loudness import loudness

RATE = 44100
STRETCH = 10 * RATE
_BYTES_A_SECOND = 4 * RATE


class Line(NamedTuple):
    at: float  # seconds into the recording
    speech: Speech


def record(game: str, options: argparse.Namespace, tape: Path) -> list[Line]:
    os.environ["SDL_DISKAUDIOFILE"] = str(tape)
    chosen = cli.parse(["--demo", game, "--seed", "1", "--speed", options.speed])
    lines: list[Line] = []
    with cli.switched_on(chosen) as app:
        if not options.keep:
            volumes = app.evening.preferences
            volumes.music = volumes.effects = volumes.voice = max(VOLUME_RANGE)
        players, end = demo(app, chosen.demo, 8, random.Random(1)), time.time() + options.seconds

        def step() -> bool:
            speech = app.evening.presenter.speech
            if speech and not (lines and lines[-1].speech is speech):
                lines.append(Line(tape.stat().st_size / _BYTES_A_SECOND, speech))
            return players.step() and time.time() < end

        run_timed(app, step, lambda *_: None)
    return lines


def keep(stem: Path, samples: np.ndarray, lines: list[Line]) -> None:
    stem.parent.mkdir(parents=True, exist_ok=True)
    soundfile.write(stem.with_suffix(".wav"), samples, RATE)
    rows = (
        f"{at:.2f}\t{at + speech.ms / 1000:.2f}\t{speech.caption or '(a card)'}\n"
        for at, speech in lines
    )
    stem.with_suffix(".tsv").write_text("".join(rows), "utf-8")


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    add, games = parser.add_argument, [game.id for game in GAMES]
    add("--game", choices=games)
    add("--speed", default="3", help="faster play piles more sounds together")
    add("--seconds", type=float, default=3600, help="stop each game after so long")
    add("--keep", type=Path, metavar="DIR", help="write GAME.wav, and GAME.tsv for its lines")
    options, failed = parser.parse_args(), False
    for game in [options.game] if options.game else games:
        with tempfile.TemporaryDirectory() as folder:
            lines = record(game, options, tape := Path(folder, "tape.raw"))
            samples = np.fromfile(tape, "<i2").reshape(-1, 2) / 32768
        if options.keep:
            keep(options.keep / game, samples, lines)
        starts = range(0, max(1, len(samples) - STRETCH), STRETCH)
        levels = [loudness(samples[start : start + STRETCH], RATE) for start in starts]
        clipped = int(np.sum(np.abs(samples) > 0.999))
        print(
            f"{game}: {len(samples) / RATE:.0f} s, {len(lines)} lines spoken, "
            f"peak {20 * np.log10(np.abs(samples).max()):.1f} dBFS, {clipped} clipped samples, "
            f"{loudness(samples, RATE):.1f} LUFS "
            f"(ten-second stretches from {min(levels):.1f} to {max(levels):.1f})"
        )
        failed |= clipped > 0 or not lines
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
