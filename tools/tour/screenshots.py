"""Render every scene and phase: with three players, with eight, and with the longest texts.

python -m tools.tour.screenshots OUT [--area AREA] [--cast CAST]
python -m tools.tour.screenshots docs/pictures --stills
"""

import argparse
import io
import tempfile
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path

from tools.rigs.rig import Rig
from tools.tour import AREAS, CASTS, tour

# isort: split
import pygame

# The manual's pictures, by the stop that each is taken at.
STILLS = {
    "lobby": "lobby",
    "calling-down": "spot",
    "grand-final-reveal": "grand-final",
    "acting": "acting",
    "champion": "champion",
    "souvenir": "souvenir",
}
_STILL_HEIGHT = 720


def _stops(casts: Sequence[str], areas: Sequence[str]) -> Iterator[tuple[str, str, Rig]]:
    for cast, area in product(casts, areas):
        with tempfile.TemporaryDirectory() as home:
            for number, (stop, rig) in enumerate(tour(Path(home), CASTS[cast], area), 1):
                yield f"{cast}-{area}-{number:02}", stop, rig


def _still(stop: str, rig: Rig) -> pygame.Surface:
    picture = rig.app.screen.picture
    if stop == "souvenir":
        # The picture itself is shown, since its screen names a folder on this computer.
        assert rig.evening.souvenir
        picture = pygame.image.load(io.BytesIO(rig.evening.souvenir.picture.data))
    return pygame.transform.smoothscale_by(picture, _STILL_HEIGHT / picture.height)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("out", type=Path)
    parser.add_argument("--cast", choices=list(CASTS), action="append")
    parser.add_argument("--area", choices=AREAS, action="append")
    parser.add_argument("--stills", action="store_true", help="only the manual's, as small JPEGs")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    casts = options.cast or (["eight"] if options.stills else list(CASTS))
    for place, stop, rig in _stops(casts, options.area or AREAS):
        picture, path = rig.app.screen.picture, options.out / f"{place}-{stop}.png"
        if options.stills:
            if stop not in STILLS:
                continue
            picture = _still(stop, rig)
            path = options.out / f"{STILLS[stop]}.jpg"
        pygame.image.save(picture, path)
        print(path)


if __name__ == "__main__":
    main()
