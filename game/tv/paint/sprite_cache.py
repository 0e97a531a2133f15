"""A cache for sprites of very different sizes, which `lru_cache` could only count."""

from collections.abc import Callable
from typing import TypeVar, cast

from cachetools import LRUCache, cached
from pygame import Surface

Made = Surface | tuple[object, ...]
Maker = TypeVar("Maker", bound=Callable[..., Made])


def _bytes(made: Made) -> int:
    held = (made,) if isinstance(made, Surface) else made
    return sum(4 * each.width * each.height for each in held if isinstance(each, Surface))


def sprite_cache(megabytes: int) -> Callable[[Maker], Maker]:
    """Keep the most lately used results, up to that much. Arguments go by position."""
    # A plain tuple hashes much faster than the library's own key.
    keeping = cached(LRUCache(megabytes * 1_000_000, _bytes), key=lambda *args: args)
    return cast(Callable[[Maker], Maker], keeping)
