"""Keeps Python's garbage collector from holding up a game's frames."""

import gc

_USUAL_THRESHOLDS = gc.get_threshold()


def hold_off() -> None:
    """Stop collecting unasked, until `follow` is called. A launch makes little garbage."""
    gc.set_threshold(0)


def follow(playing: bool) -> None:
    """Left alone, it would run in a game's busiest frames, since they make the most objects."""
    if playing:
        hold_off()
    else:
        gc.set_threshold(*_USUAL_THRESHOLDS)


def collect_the_young() -> None:
    """Look at what is new since the last call. Older garbage waits for a menu or the lobby."""
    gc.collect(generation=1)
