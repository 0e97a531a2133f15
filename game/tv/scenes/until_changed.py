"""Lets a scene work something out once for each change in the game, and not in every frame."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import TYPE_CHECKING, Any, TypeVar, cast

if TYPE_CHECKING:
    from game.tv.scenes.game_scene import GameScene

Method = TypeVar("Method", bound=Callable[..., object])


def until_changed(method: Method) -> Method:
    """Keep a game scene's result until the gate's revision or the host's device changes.

    The method may read its arguments, the cue, the view, the offers and the table. It must not read
    the time or anything of the scene's own, and its callers must not alter the result.
    """

    @wraps(method)
    def kept(scene: "GameScene[Any]", *args: Hashable) -> object:
        moment = (scene.gate.revision, scene.tv.keys_in_use)
        result = scene.worked_out.get(method)
        if result is None or result[0] != moment or result[1] != args:
            result = scene.worked_out[method] = (moment, args, method(scene, *args))
        return result[2]

    return cast(Method, kept)
