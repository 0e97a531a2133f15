"""Short text that people type: their names and their answers."""

import re
import unicodedata

LONGEST_NAME = 12

PANELLISTS = ("Dot Matrix", "Chip", "Tess Card", "Ariel", "Max Volume", "Ray Tube", "Polly Gone")

TEMPERAMENTS = ("sensible", "contrary", "silly")

_JOINER = "\u200d"  # invisible, but part of many emoji and of some scripts
_BLANK_GLYPHS = "\u115f\u1160\u2800\u3164\uffa0"  # letters and symbols that draw as nothing
# The flags of England, Scotland and Wales are spelt with invisible tags after a black one.
_FLAG_OR_CHARACTER = re.compile("🏴[\U000e0020-\U000e007e]+\U000e007f|.")


def temperament_of(panellist: str) -> str:
    """How a computer panellist of that name likes to answer."""
    place = PANELLISTS.index(panellist) if panellist in PANELLISTS else 0
    return TEMPERAMENTS[place % len(TEMPERAMENTS)]


def tidy(text: str) -> str:
    """The text on one line, without the characters that cannot be seen. It may be empty."""
    spaced = " ".join(text.split())
    if spaced.isascii() and spaced.isprintable():
        return spaced
    seen = filter(_shows, _FLAG_OR_CHARACTER.findall(spaced))
    # Composed last, since dropping a character can bring a letter and its accent together.
    tidied = unicodedata.normalize("NFC", " ".join("".join(seen).split()).strip(_JOINER + " "))
    return tidied if any(map(_stands_alone, tidied)) else ""


def _stands_alone(character: str) -> bool:
    """Whether a character draws something itself, unlike a space or an emoji's selector."""
    return unicodedata.category(character)[0] not in "MZC" and character not in _BLANK_GLYPHS


def _shows(piece: str) -> bool:
    """Whether a character or a flag is kept. Control and formatting characters are not."""
    return piece == _JOINER or unicodedata.category(piece[0]) not in ("Cc", "Cf", "Cs")


def shorten(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"
