"""What one phone shows above its buttons. Unlike a cue, a page may hold its owner's secrets."""

from dataclasses import dataclass, field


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
    title: str
    note: str = ""
    art: str = ""  # a picture in assets/art
    card: str | tuple[CardRun, ...] = ""  # in a string, three underscores are the blank
    side: str | None = None  # the card's colour
    half: str = ""  # which of the offers' `halves` is this phone's: "black", "white" or "both"
    mood: str = ""  # of the seat's character
    awake: bool = False  # its owner's hands are busy, so the screen should stay on
    picture: Picture | None = None
