"""Lets a scene work out or draw something once for each change in the game, not in every frame."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Protocol, TypeVar, cast

from game.tv.equipment import Tv
from game.tv.paint.canvas import Canvas
from game.tv.scenes.controls import Controls
from game.tv.scenes.cursor import Cursor

Method = TypeVar("Method", bound=Callable[..., object])
WorkedOut = dict[object, tuple[object, object, object]]  # when, from what, and the result


class _Scene(Protocol):
    """The parts of a `GameScene` or a `DeskRow` that are used here."""

    tv: Tv
    gate: Controls
    cursor: Cursor
    worked_out: WorkedOut


def until_changed(method: Method) -> Method:
    """Keep a game scene's result until the gate's revision or the host's device changes.

    The method may read its arguments, the cue, the view, the offers and the table. It must not read
    the time or anything of the scene's own. Its callers must alter neither arguments nor result.
    """

    @wraps(method)
    def kept(scene: _Scene, *args: object) -> object:
        moment = (scene.gate.revision, scene.tv.keys_in_use)
        if method in scene.worked_out:
            kept_at, kept_for, result = scene.worked_out[method]
            if kept_at == moment and kept_for == args:
                return result
        result = method(scene, *args)
        scene.worked_out[method] = (moment, args, result)
        return result

    return cast(Method, kept)


def drawn_until_changed(method: Method) -> Method:
    """The same for a method that draws on a canvas, once in a frame. It may read the cursor too.

    Whatever moves it must be handed as an argument, or left out: characters, bulbs and the clock.
    """

    @wraps(method)
    def drawn(scene: _Scene, canvas: Canvas, *args: object) -> object:
        inputs = (scene, scene.gate.revision, scene.tv.keys_in_use, scene.cursor.offer_id, args)
        return canvas.section(method, inputs, partial(method, scene, canvas, *args))

    return cast(Method, drawn)
