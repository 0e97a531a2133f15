"""What the room sees between the parts of the show."""

from dataclasses import dataclass

from game.engine.cues import CueWithView


@dataclass(frozen=True)
class Billed:
    """One item of the running order."""

    heading: str
    logo: str


@dataclass(frozen=True)
class Title(CueWithView[object]):
    running_order: tuple[Billed, ...]


@dataclass(frozen=True)
class Opening(Title):
    pass


@dataclass(frozen=True)
class StarPrize(Title):
    prize: str


@dataclass(frozen=True)
class ComingUp(Title):
    part: Billed
