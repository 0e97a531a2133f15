"""A cache for sprites of very different sizes, which `lru_cache` could only count.

cachetools can weigh its entries too, but takes four Python calls for each look-up.
"""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Protocol, TypeVar, cast

from pygame import Surface


class _HasSprite(Protocol):
    sprite: Surface


Made = Surface | _HasSprite | tuple[object, ...]
Maker = TypeVar("Maker", bound=Callable[..., Made])


def sprite_cache(megabytes: int) -> Callable[[Maker], Maker]:
    """Keep the most recently used results, up to that much. Arguments go by position.

    A result is a sprite, has one, or is a tuple with some in it. Any thread may ask for one.
    """

    def decorate(make: Maker) -> Maker:
        # Each result with its bytes. The least recently used is first.
        kept: OrderedDict[Hashable, tuple[Made, int]] = OrderedDict()
        room = megabytes * 1_000_000
        storing = threading.Lock()

        @wraps(make)
        def cached(*args: Hashable) -> Made:
            nonlocal room
            try:
                kept.move_to_end(args)
                return kept[args][0]
            except KeyError:
                pass
            made = make(*args)
            with storing:
                if args not in kept:
                    size = _bytes(made)
                    kept[args] = made, size
                    room -= size
                while room < 0:
                    _args, (_made, size) = kept.popitem(last=False)
                    room += size
            return made

        return cast(Maker, cached)

    return decorate


def _bytes(made: Made) -> int:
    if isinstance(made, Surface):
        return 4 * made.width * made.height
    if isinstance(made, tuple):
        return sum(_bytes(each) for each in made if isinstance(each, Surface))
    return _bytes(made.sprite)
