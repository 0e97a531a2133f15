"""What the lobby can do without, loaded behind it so that no later frame has to wait."""

import gc
import string
import threading
from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from functools import partial
from itertools import product

from game.engine.players import MOST_SEATS
from game.party.household import Household
from game.tv import theme
from game.tv.equipment import Tv
from game.tv.paint import art, emoji, parts, text
from game.tv.paint.text import Face
from game.tv.scenes.game_scene import CORNER_LOGO_WIDTH
from game.tv.widgets import cast, confetti, timer
from game.tv.widgets.poses import Mood, poses_of

# The commonest letters are first, and so are the commonest sizes.
_LETTERS = (string.ascii_lowercase, string.ascii_uppercase, string.digits + ".,:;?!'’“”()")
_LETTERS_A_STEP = 7
_LAUGH_SIZES = (34, 40, 64)
_TEXT_SIZES = {
    Face.BODY: (40, 30, 26, 34, 48, 56, 64, 80),
    Face.SCRIPT: (40, 48, 56, 64, 80, 96),
    Face.BLOCK: (30, 34, 40, 48, 56, 80, 96),
}


def warm_up(
    tv: Tv, household: Household, scenes: Callable[[], object]
) -> Generator[bool, None, None]:
    """Take a step after each easy frame. It is a millisecond or so, and a thread does the rest.

    Each step yields True, so that `next(steps, False)` says whether loading is still going on.
    """
    closing = threading.Event()
    jobs = _jobs(tv, household, scenes)
    loader = threading.Thread(target=_load, args=(jobs, closing), name="warm-up")
    loader.start()
    try:
        yield from _glyphs()
        while loader.is_alive():
            yield True
    finally:
        closing.set()
        loader.join()
    gc.freeze()  # the collector need never look again at what has been loaded


def _load(jobs: Iterator[Callable[[], object]], closing: threading.Event) -> None:
    for job in jobs:
        if closing.is_set():
            return
        with suppress(Exception):  # whatever fails here is tried again when it is wanted
            job()


def _jobs(
    tv: Tv, household: Household, scenes: Callable[[], object]
) -> Iterator[Callable[[], object]]:
    """What another thread can do, in the order in which it will be needed."""
    yield from _for_the_first_to_join()
    for path in parts.FOLDER.glob("*.png"):
        if not path.stem.startswith("phone-"):
            yield partial(parts.whole, path.stem)
    yield household.library.stock_behind_the_lobby
    yield scenes
    yield partial(art.picture, "set-board")  # the show opens on it
    yield confetti.pieces
    for game in household.games:
        yield from (game.load_rules, game.load_former, game.director)
    # The jobs that need most room go first, so that later ones reuse the memory that they free.
    yield tv.gui.warm_up
    for path in (*art.FOLDER.glob("*.jpg"), *art.FOLDER.glob("*.png")):
        if path.stem != "icon" and not path.stem.startswith("how-"):  # those are seldom shown
            yield partial(art.picture, path.stem)
    for path in art.FOLDER.glob("logo-*.png"):
        yield partial(art.sized, path.stem, CORNER_LOGO_WIDTH)
    for colour in (theme.GOLD, theme.ALARM):
        yield partial(timer.warm_up, colour)
    for size, moods in cast.CROWD_MOODS.items():
        for mood, seat in product(moods, range(MOST_SEATS)):
            yield partial(cast.warm_up, seat, mood, size)
    for size in _LAUGH_SIZES:
        yield partial(emoji.picture, "😂", size)
    yield partial(emoji.lifted, "😂✓")  # to find which is an emoji, it opens their archives
    yield partial(poses_of, Mood.MIME)
    yield _load_the_judge


def _for_the_first_to_join() -> Iterator[Callable[[], object]]:
    """Someone may do so at once. They cheer at the first desk, and a game's tile lights up."""
    for name in ("bulb-on", "bulb-off", "symbol-0"):
        yield partial(art.picture, name)
    yield partial(cast.warm_up, 0, Mood.CHEER, cast.PODIUM)


def _glyphs() -> Iterator[bool]:
    """Fill each font's cache of letters. That holds the GIL, so another thread would be no help."""
    for letters, (face, sizes) in product(_LETTERS, _TEXT_SIZES.items()):
        for size, at in product(sizes, range(0, len(letters), _LETTERS_A_STEP)):
            text.font(face, size).render(letters[at : at + _LETTERS_A_STEP], True, theme.WHITE)
            yield True


def _load_the_judge() -> None:
    from game.answers import judge

    judge.load()
