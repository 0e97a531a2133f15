"""What a show's souvenir picture says. Nothing belongs here that the TV has not shown."""

from dataclasses import dataclass

from game.engine.cues import Award
from game.engine.pages import CardRun, Picture
from game.engine.players import listed


@dataclass(frozen=True)
class CastMember:
    """Someone who played in the show, with their final score."""

    seat: int
    name: str
    points: int | None  # None for a panellist


@dataclass(frozen=True)
class Quote:
    """An answer that got a laugh, in its sentence."""

    runs: tuple[CardRun, ...]  # the blank's run holds the answer
    seats: tuple[int, ...]  # who gave it
    laughs: int


@dataclass(frozen=True)
class Souvenir:
    """The words and figures on the picture, before it is painted."""

    title: str  # empty if the occasion has none
    cast: tuple[CastMember, ...]  # best score first
    champions: tuple[int, ...]
    result: str  # the line under the champions' names
    quotes: tuple[Quote, ...] = ()  # best first
    awards: tuple[Award, ...] = ()
    guest_of_honour: int | None = None

    def names_of(self, seats: tuple[int, ...]) -> str:
        return listed([member.name for member in self.cast if member.seat in seats])


@dataclass(frozen=True)
class Print:
    """A souvenir once it has been painted."""

    picture: Picture
    folder: str  # where it is kept
    trouble: str = ""  # why it could not be saved there
