"""What people hold, and the buttons that the keyboard and controllers have in common."""

from enum import StrEnum
from typing import NamedTuple


class DeviceKind(StrEnum):
    KEYBOARD = "keyboard"
    PAD = "pad"
    PHONE = "phone"


class Device(NamedTuple):
    """A tuple, since devices are compared in every frame and a dataclass is slow at that."""

    kind: DeviceKind
    id: str = ""

    @property
    def is_pad(self) -> bool:
        return self.kind is DeviceKind.PAD

    @property
    def is_phone(self) -> bool:
        return self.kind is DeviceKind.PHONE


KEYBOARD = Device(DeviceKind.KEYBOARD)


class Action(StrEnum):
    """A button, by where it is on a controller. The face buttons are the points of a compass."""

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
# On a controller that lacks the first button, holding the second does its job.
STAND_INS = {Action.PAUSE: Action.NORTH, Action.SHOULDER: Action.WEST}
