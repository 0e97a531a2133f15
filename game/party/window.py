"""Where the picture should be. The TV follows this, and tells it what there is to choose from."""

from dataclasses import dataclass


@dataclass
class Window:
    """How many displays there are, which has the picture, and whether it is in a window."""

    displays: int = 1
    display: int = 0
    windowed: bool = False
