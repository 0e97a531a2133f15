"""Short text that people type: their names and their answers."""

import unicodedata

LONGEST_NAME = 12

PANELLISTS = ("Dot Matrix", "Chip", "Tess Card", "Ariel", "Max Volume", "Ray Tube", "Polly Gone")

TEMPERAMENTS = ("sensible", "contrary", "silly")

_JOINER = "\u200d"  # invisible, but part of many emoji and of some scripts


def temperament_of(panellist: str) -> str:
    place = PANELLISTS.index(panellist) if panellist in PANELLISTS else 0
    return TEMPERAMENTS[place % len(TEMPERAMENTS)]


def tidy(text: str) -> str:
    """The text on one line, without the characters that cannot be seen."""
    spaced = " ".join(text.split())
    seen = (c for c in spaced if c == _JOINER or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    # Composed last, since dropping a character can bring a letter and its accent together.
    return unicodedata.normalize("NFC", " ".join("".join(seen).split()).strip(_JOINER + " "))
