"""A deck as read from its file, and what was wrong with the file."""

import hashlib
import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from game.cards.kinds import BlankCard, Card, DoubleTakeCard, Kind

Rating = Literal["family", "cheeky", "little"]
Stamp = tuple[int, ...] | None  # changes when its file does; None if there is no file

LARGEST_FILE = 5 * 1024 * 1024
MOST_CARDS = 20_000
LONGEST_TITLE = 60

YAML_SUFFIXES = (".yaml", ".yml")
SHEET_SUFFIXES = (".csv", ".tsv")
DECK_SUFFIXES = (*YAML_SUFFIXES, *SHEET_SUFFIXES, ".xlsx", ".xlsm", ".xls", ".ods")
LIST_SUFFIXES = (".txt", ".json")


@dataclass(frozen=True, slots=True)
class Problem:
    """Something wrong at one line of a deck's file, with how to mend it."""

    path: Path
    line: int  # from 1; a problem with the whole file is on line 1
    message: str
    warning: bool = False  # a warning keeps its card

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {'warning: ' if self.warning else ''}{self.message}"


@dataclass(frozen=True, slots=True)
class Deck:
    """All that was read from one file, good and bad."""

    path: Path
    title: str
    kind: Kind | None  # None when the file is unreadable
    rating: Rating = "family"
    cards: tuple[Card, ...] = ()  # the good ones
    problems: tuple[Problem, ...] = ()
    rewritable: bool = False  # writing `cards` back would lose nothing that the user stored
    keys: tuple[str, ...] = field(default=(), compare=False)  # the cards', if already worked out
    stamp: Stamp = field(default=None, compare=False)  # the file's, as it was read
    digest: bytes = field(default=b"", compare=False)  # of the file's bytes

    @property
    def errors(self) -> tuple[Problem, ...]:
        return tuple(problem for problem in self.problems if not problem.warning)


# Spelled out, so that a newer Unicode database cannot change a key.
_WORD = re.compile(r"""[^ .,;:!?"()\-–—“”„«»]+""")


def card_key(card: Card) -> str:
    """What a card is remembered by, whatever its deck, side, case and punctuation.

    Users' files of seen cards hold these keys, so the recipe must never change.
    """
    if isinstance(card, DoubleTakeCard):
        answers = sorted(_words(phrase.answer) for phrase in card.phrases)
        parts = ["doubletake", _words(card.category), *answers]
    else:
        parts = ["blanks" if isinstance(card, BlankCard) else "super-match", _words(card.text)]
    return hashlib.sha256("\n".join(parts).encode(errors="replace")).hexdigest()[:16]


def _words(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).casefold()
    return " ".join(_WORD.findall(text.replace("'", "").replace("’", "").replace("‘", "")))
