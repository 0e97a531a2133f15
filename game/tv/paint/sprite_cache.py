"""A cache for sprites of very different sizes, which `lru_cache` could only count."""

from collections import OrderedDict
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

from pygame import Surface

P = ParamSpec("P")
Made = TypeVar("Made", bound=Surface | tuple[Surface, int, int, bool])


def _bytes(made: Surface | tuple[Surface, int, int, bool]) -> int:
    sprite = made if isinstance(made, Surface) else made[0]
    return 4 * sprite.width * sprite.height


def sprite_cache(megabytes: int) -> Callable[[Callable[P, Made]], Callable[P, Made]]:
    """Keep the most lately used results, up to that much. Arguments go by position."""

    def decorate(make: Callable[P, Made]) -> Callable[P, Made]:
        kept: OrderedDict[object, Made] = OrderedDict()
        room = megabytes * 1_000_000

        @wraps(make)
        def cached(*args: P.args, **kwargs: P.kwargs) -> Made:
            nonlocal room
            assert not kwargs
            made = kept.get(args)
            if made is not None:
                kept.move_to_end(args)
                return made
            made = kept[args] = make(*args, **kwargs)
            room -= _bytes(made)
            while room < 0 and len(kept) > 1:
                room += _bytes(kept.popitem(last=False)[1])
            return made

        return cached

    return decorate
