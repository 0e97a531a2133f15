"""What the lobby can do without, loaded behind it so that no later frame has to wait."""

import gc
import string
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import product

from game.engine.players import MOST_SEATS
from game.party.household import Household
from game.tv import theme
from game.tv.equipment import Tv
from game.tv.paint import art, parts, text
from game.tv.paint.text import Face
from game.tv.widgets import cast, confetti, timer
from game.tv.widgets.poses import POSES, Mood

_LETTERS = string.ascii_letters + string.digits + ".,:;?!’“”()"
_LETTERS_A_STEP = 26
_USUAL_MOODS = (Mood.IDLE, Mood.THINKING, Mood.LOCKED, Mood.CHEER, Mood.LAUGH)
_SIZES = {
    Face.BODY: (26, 30, 34, 40, 48, 56, 64, 80),
    Face.SCRIPT: (40, 48, 56, 64, 80, 96),
    Face.BLOCK: (30, 34, 40, 48, 56, 80, 96),
}


def warm_up(
    tv: Tv, household: Household, scenes: Callable[[], object]
) -> Generator[None, None, None]:
    """Take one step after each frame. A step is a millisecond or so."""
    loader = ThreadPoolExecutor(1, "warm-up")  # whatever fails here is tried again when wanted
    try:
        for path in parts.FOLDER.glob("*.png"):  # first, since someone may join at once
            if not path.stem.startswith("phone-"):
                loader.submit(parts.whole, path.stem)
        loader.submit(household.library.stock)
        for load in (scenes, *(game.director for game in household.games)):
            loader.submit(load)
        # The sets first, so that smaller pictures reuse the memory that they were decoded in.
        for path in (*art.FOLDER.glob("*.jpg"), *art.FOLDER.glob("*.png")):
            if path.stem != "icon":
                loader.submit(art.picture, path.stem)
        for colour in (theme.GOLD, theme.ALARM):
            loader.submit(timer.warm_up, colour)
        last = loader.submit(_load_the_words)
        yield from _glyphs()
        while not last.done():
            yield
    finally:
        loader.shutdown(cancel_futures=True)
    yield from tv.gui.warm_up()
    gc.freeze()
    for size, mood, seat in product((cast.PODIUM, cast.SMALL), _USUAL_MOODS, range(MOST_SEATS)):
        cast.figure(seat, 0, 0, POSES[mood](0), size)
        yield
    confetti.pieces()


def _glyphs() -> Iterator[None]:
    """FreeType is not safe on a second thread."""
    for face, sizes in _SIZES.items():
        for size, at in product(sizes, range(0, len(_LETTERS), _LETTERS_A_STEP)):
            text.font(face, size).render(_LETTERS[at : at + _LETTERS_A_STEP], True, theme.WHITE)
            yield


def _load_the_words() -> None:
    from game.answers import judge

    judge.load()
