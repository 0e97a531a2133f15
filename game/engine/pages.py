"""What one phone shows above its buttons. Unlike a cue, a page may hold its owner's secrets."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from game.engine.players import listed

_MOST_NAMES_IN_A_NOTE = 3


@dataclass(frozen=True, slots=True)
class CardRun:
    """A stretch of a card's text: plain words, a player's name, or the blank."""

    text: str
    seat: int | None = None  # it is this player's name, and wears their colour
    blank: bool = False  # it is the blank, and any `text` is the answer in it


@dataclass(frozen=True, slots=True)
class Picture:
    """A picture that was made tonight, for a phone to show and save."""

    name: str  # of the file to save, ending in .png or .jpg
    data: bytes = field(repr=False)
    description: str = ""  # for a screen reader


@dataclass(frozen=True, slots=True)
class Page:
    """The words and pictures on one phone, above its buttons."""

    title: str
    note: str = ""
    art: str = ""  # a picture in assets/art
    card: str | tuple[CardRun, ...] = ""  # in a string, three underscores are the blank
    side: str | None = None  # the card's colour
    half: str = ""  # which of the offers' `halves` is this phone's: "black", "white" or "both"
    mood: str = ""  # of the seat's character
    awake: bool = False  # its owner's hands are busy, so the screen should stay on
    picture: Picture | None = None


def waiting_for(names: Sequence[str]) -> str:
    """The note that tells a phone's owner whose move it is."""
    if len(names) > _MOST_NAMES_IN_A_NOTE:
        return f"You’re waiting for {len(names)} others."
    return f"You’re waiting for {listed(names)}."
