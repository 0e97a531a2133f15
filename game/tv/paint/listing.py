"""What a frame, or a section of one, has listed. The next frame reuses whatever is still wanted."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any

from game.tv.paint.layer import Layer


@dataclass(slots=True)
class Listing:
    """Each layer under the call that made it, and each section under its name."""

    layers: dict[Hashable, Layer] = field(default_factory=dict)
    sections: dict[Hashable, "Section"] = field(default_factory=dict)

    def add(self, other: "Listing") -> None:
        self.layers.update(other.layers)
        self.sections.update(other.sections)


@dataclass(slots=True)
class Section:
    """A run of layers that stands for as long as its inputs stay the same."""

    inputs: object
    layers: list[Layer]  # from the back to the front
    listing: Listing  # for reuse once the inputs have changed
    result: Any  # what the code that drew it returned
