"""Devices and presses, in terms that keyboard, controllers and phones share."""

from dataclasses import dataclass
from enum import StrEnum

# A device is named "keyboard", "pad:..." or "phone:...".
KEYBOARD = "keyboard"
PAD = "pad:"
PHONE = "phone:"


class Action(StrEnum):
    UP = "up"
    RIGHT = "right"
    DOWN = "down"
    LEFT = "left"
    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"
    SHOULDER = "shoulder"
    PAUSE = "pause"
    UNDO = "undo"


ARROWS = (Action.UP, Action.RIGHT, Action.DOWN, Action.LEFT)
FACES = (Action.NORTH, Action.EAST, Action.SOUTH, Action.WEST)
# The controller's buttons for choosing one of eight; the keyboard has 1 to 8.
CHOICES = (*ARROWS, *FACES)


@dataclass(frozen=True)
class Press:
    device: str
    action: Action | None = None
    choice: int | None = None  # from 0
    repeat: bool = False  # the button is being held, and this is not its first press


@dataclass(frozen=True)
class Hint:
    """A button that works just now, or a few that share a purpose."""

    actions: tuple[Action, ...]
    label: str
    key: str = ""  # what the keyboard calls it, if not the action's usual key


@dataclass(frozen=True)
class Prompt:
    """Whose move it is, and with which buttons."""

    device: str
    who: str
    hints: tuple[Hint, ...] = ()
    seat: int | None = None
