"""Where the picture should be. The TV follows this, and tells it what there is to choose from."""

from dataclasses import dataclass


@dataclass
class Window:
    displays: int = 1
    display: int = 0
    windowed: bool = False
