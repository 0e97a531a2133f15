"""Record what both demos really play, and check it for clipping and for even loudness.

python tools/check_sound.py
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from game.party.either_game import Game  # noqa: E402
from tools.sound.loudness import loudness  # noqa: E402

RATE = 44100
STRETCH = 10 * RATE


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--speed", default="3", help="faster play piles more sounds together")
    speed, clipped = parser.parse_args().speed, 0
    for game in Game:
        with tempfile.TemporaryDirectory() as folder:
            tape = Path(folder) / "tape.raw"
            drivers = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "disk"}
            subprocess.run(
                [
                    sys.executable,
                    "-m",
                    "game",
                    f"--demo={game}",
                    "--players=8",
                    "--seed=1",
                    f"--speed={speed}",
                ],
                cwd=ROOT,
                env={**os.environ, **drivers, "SDL_DISKAUDIOFILE": str(tape)},
                check=True,
                capture_output=True,
            )
            samples = np.fromfile(tape, "<i2").reshape(-1, 2) / 32768
        starts = range(0, len(samples) - STRETCH, STRETCH)
        levels = [loudness(samples[start : start + STRETCH], RATE) for start in starts]
        clipped += (over := int(np.sum(np.abs(samples) > 0.999)))
        print(
            f"{game.billing}: {len(samples) / RATE:.0f} s, "
            f"peak {20 * np.log10(np.abs(samples).max()):.1f} dBFS, {over} clipped samples, "
            f"{loudness(samples, RATE):.1f} LUFS "
            f"(ten-second stretches from {min(levels):.1f} to {max(levels):.1f})"
        )
    return int(clipped > 0)


if __name__ == "__main__":
    sys.exit(main())
