"""The names on a blank card: `{star}` is whose card it is, and `{other}` is someone else present.

A card is split into runs first and the names are put in afterwards, so a name is always plain
text, even if it is "{other}" or "___".
"""

import re
from enum import StrEnum
from typing import NamedTuple

from game.cards.kinds import BLANK


class Role(StrEnum):
    """What a run of a card's text is. Except for words, the value is how a deck writes it."""

    WORDS = "words"
    STAR = "{star}"
    OTHER = "{other}"
    BLANK = BLANK


class Run(NamedTuple):
    """A stretch of a card's text: some plain words, one name or the blank."""

    role: Role
    text: str


_MARKS = (Role.STAR, Role.OTHER, Role.BLANK)
_MARK = re.compile(f"({'|'.join(map(re.escape, _MARKS))})")


def is_about_star(text: str) -> bool:
    return Role.STAR in text


def names_someone(text: str) -> bool:
    return Role.STAR in text or Role.OTHER in text


def runs(text: str, star: str = Role.STAR, other: str = Role.OTHER) -> tuple[Run, ...]:
    """A card's text or retort in order: its words, its blank and the names that it holds."""
    shown = {Role.STAR: star, Role.OTHER: other, Role.BLANK: BLANK}
    return tuple(
        Run(Role(piece), str(shown[Role(piece)])) if piece in _MARKS else Run(Role.WORDS, piece)
        for piece in _MARK.split(text)
        if piece
    )


def filled(text: str, star: str, other: str, answer: str = BLANK) -> str:
    """The whole sentence, to show or to say. Do not look for the blank in it: use `runs`."""
    return "".join(
        answer if run.role is Role.BLANK else run.text for run in runs(text, star, other)
    )
