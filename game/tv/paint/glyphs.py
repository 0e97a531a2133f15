"""Pictures of buttons. They go by position, since the letters differ from maker to maker."""

from functools import cache, lru_cache

import pygame
from pygame import Surface

from game.engine.devices import ARROWS, CHOICES, FACES, Action
from game.tv.paint import shapes, text
from game.tv.prompt import Hint
from game.tv.theme import CREAM, EDGE, GOLD, INK, LILAC, SMALLEST_TEXT

KEY_NAMES = {
    Action.UP: "↑",
    Action.RIGHT: "→",
    Action.DOWN: "↓",
    Action.LEFT: "←",
    Action.SOUTH: "Enter",
    Action.EAST: "Backspace",
    Action.WEST: "N",
    Action.NORTH: "B",
    Action.SHOULDER: "Space",
    Action.PAUSE: "Esc",
    Action.UNDO: "U",
}
_PAD_NAMES = {Action.SHOULDER: "L or R", Action.PAUSE: "Start", Action.UNDO: "Select"}
_UNLIT = (112, 92, 164)


@cache
def key(name: str, high: int = 40) -> Surface:
    """A key of the keyboard, with its name on it."""
    label = text.line(name, 200, SMALLEST_TEXT if high < 50 else 34, 0, INK, text.Face.BODY)
    wide = max(high, label.sprite.width + 20)
    sprite = shapes.edged(wide, high, (CREAM, LILAC), 9, EDGE, 2)
    sprite.blit(label.sprite, ((wide - label.sprite.width) // 2, high // 2 - label.middle))
    return sprite


@cache
def pad(actions: tuple[Action, ...], size: int = 44) -> Surface:
    """The d-pad or the four face buttons, with these ones lit."""
    if actions[0] in _PAD_NAMES:
        return key(_PAD_NAMES[actions[0]])
    sprite = shapes.blank(size, size)
    third = size // 3
    arrows = actions[0] in ARROWS
    one = third if arrows else third + 2  # the width of one button
    far = size - one
    mid = (size - one) // 2
    places = ((mid, 0), (far, mid), (mid, far), (0, mid))
    if arrows:
        pygame.draw.rect(sprite, _UNLIT, (mid, mid, one, one))
    for action, place in zip(ARROWS if arrows else FACES, places, strict=True):
        ink = GOLD if action in actions else _UNLIT
        button = shapes.rounded(one, one, (ink, ink), 3) if arrows else shapes.disc(one, ink)
        sprite.blit(button, place)
    return sprite


def choice(number: int, keyboard: bool, size: int = 44) -> Surface:
    """The key or the button that picks one of eight choices, counting from 0."""
    return key(str(number + 1), size - 4) if keyboard else pad((CHOICES[number],), size)


@lru_cache(64)
def faded(button: Surface) -> Surface:
    """How a button looks while it does not work."""
    ghost = button.copy()
    ghost.fill((255, 255, 255, 80), special_flags=pygame.BLEND_RGBA_MULT)
    return ghost


@lru_cache(128)
def for_hint(hint: Hint, keyboard: bool) -> Surface:
    """The picture that goes before a hint's label."""
    if not hint.live:
        return faded(for_hint(hint._replace(live=True), keyboard))
    if not keyboard and hint.actions:
        return pad(hint.actions)
    return key(hint.key or "".join(KEY_NAMES[action] for action in hint.actions))
