"""Lets a scene work something out once for each change in the game, and not in every frame."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Protocol, TypeVar, cast

from game.tv.equipment import Tv
from game.tv.scenes.controls import Controls

Method = TypeVar("Method", bound=Callable[..., object])


class _Scene(Protocol):
    """The parts of a `GameScene` that are used here. It imports this file, so cannot be named."""

    tv: Tv
    gate: Controls
    worked_out: dict[object, tuple[object, object, object]]  # when, from what, and the result


def until_changed(method: Method) -> Method:
    """Keep a game scene's result until the gate's revision or the host's device changes.

    The method may read its arguments, the cue, the view, the offers and the table. It must not read
    the time or anything of the scene's own, and its callers must not alter the result.
    """

    @wraps(method)
    def kept(scene: _Scene, *args: Hashable) -> object:
        moment = (scene.gate.revision, scene.tv.keys_in_use)
        if method in scene.worked_out:
            kept_at, kept_for, result = scene.worked_out[method]
            if kept_at == moment and kept_for == args:
                return result
        result = method(scene, *args)
        scene.worked_out[method] = (moment, args, result)
        return result

    return cast(Method, kept)
