"""Keeps Python's garbage collector from holding up a game's frames."""

import gc

_USUAL_THRESHOLDS = gc.get_threshold()
# Young objects are looked at often, a few at a time, and old ones never.
_THRESHOLDS_IN_PLAY = (700, 1, 2**30)


def hold_off() -> None:
    """Collect nothing until `follow` is called. A launch makes many objects and little garbage."""
    gc.set_threshold(0)


def follow(playing: bool) -> None:
    """A full collection takes some milliseconds, so it waits for a menu or the lobby."""
    gc.set_threshold(*(_THRESHOLDS_IN_PLAY if playing else _USUAL_THRESHOLDS))
