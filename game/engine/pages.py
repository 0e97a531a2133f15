"""What one phone shows above its buttons. Unlike a cue, a page may hold its owner's secrets."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Page:
    title: str
    note: str = ""
    art: str = ""  # a picture in assets/art
    card: str = ""
    side: str | None = None  # the card's colour
    half: str = ""  # which of the offers' `halves` is this phone's: "black", "white" or "both"
    mood: str = ""  # of the seat's character
    awake: bool = False  # its owner's hands are busy, so the screen should stay on
