"""Render every scene and phase: with three players, with eight, and with the longest texts.

python tools/screenshots.py OUT
"""

import argparse
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.tour import CASTS, tour

# isort: split
import pygame


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--cast", choices=list(CASTS), action="append")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    for name in options.cast or CASTS:
        with tempfile.TemporaryDirectory() as home:
            for number, (stop, rig) in enumerate(tour(Path(home), CASTS[name]), 1):
                path = options.out / f"{name}-{number:02}-{stop}.png"
                pygame.image.save(rig.app.screen.picture, path)
                print(path)


if __name__ == "__main__":
    main()
