"""What the judge knows about English words, read from the tables that tools/words/make.py builds.

The word table is sorted text, a word or run-together phrase a line, with up to four more
tab-separated columns: its rarity (SCOWL's dictionary size, from 10 to 80), the words it is the same
as, its links, and its marks: "thing", "idiom" or "ambiguous". A link is a root, a broader word
after "^", a word of its definition after "~", a label after "#" that the names of one thing share,
or a label after "=" that close words share. Each block of lines is a gzip member, which stays
packed until it is needed.

The everyday table repeats the commonest words, each with its rarity, a `shelf` of them to a line.
"""

import gzip
import re
import threading
import time
import zlib
from bisect import bisect_right
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from game.files import ASSETS

TABLE = ASSETS / "words" / "words.tsv.gz"
EVERYDAY = ASSETS / "words" / "everyday.tsv.gz"
# Rarities, which are the sizes of SCOWL's dictionaries.
VERY_COMMON, COMMON, FAMILIAR = 20, 35, 50
RARE = 80  # The table says that a word this rare exists, but not what it is the plural of.
_GZIP_START = b"\x1f\x8b\x08\0\0\0\0\0"
_GZIP_WBITS = 31  # zlib's name for the format.
# For words that no dictionary lists, such as colourway and Disneyise.
_AMERICAN = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"([aeiou][^aeiou]+|[aeiou]i)our", r"\1or"),
        (r"(?<=...)([iy])s(?=e[drs]?$|ers$|ing$|ation|abl)", r"\1z"),
        (r"(?<=..[bt])re(?=s?$)", "er"),
        (r"(?<=..[ae]l)l(?=ed$|ing$|ers?$)", ""),
        (r"(?<=[hp])ae(?=[dm])|ae(?=mi[ac]|sth)|(?<=rrh)oe", "e"),
    ]
]
_loading = threading.Lock()


@dataclass(frozen=True, slots=True)
class Word:
    """All that the tables know of one word, or of a phrase with its spaces taken out."""

    text: str
    rarity: int | None  # None if no dictionary has it.
    forms: frozenset[str]  # Two words that share a form differ only in number or spelling.
    senses: frozenset[str]  # Two words that share a sense are names for exactly one thing.
    kin: frozenset[str]  # Two words that share kin have one root, or are close in meaning.
    broader: frozenset[str]  # What it is a kind of.
    clues: frozenset[str]  # The everyday words in its definition.
    is_thing: bool  # You can touch it.
    is_idiom: bool  # Its words mean something else together, as in "small talk".
    is_ambiguous: bool  # Its neighbours may change its sense, as in "Egyptian mummy".


class _Row(NamedTuple):
    """One line of the word table, less its word."""

    rarity: int | None
    same: list[str]
    links: list[str]
    marks: list[str]


class Lexicon:
    """The word tables. They are kept packed, so that they are small and quick to load."""

    def __init__(self) -> None:
        self._blocks = [_GZIP_START + rest for rest in TABLE.read_bytes().split(_GZIP_START)[1:]]
        self._first_words: list[str] = []
        for block in self._blocks:
            start = zlib.decompressobj(_GZIP_WBITS).decompress(block, 100)
            self._first_words.append(start[: start.index(b"\t")].decode())
            if len(self._first_words) % 50 == 0:
                time.sleep(0)  # Hands the GIL to the thread that is drawing.
        with gzip.open(EVERYDAY, "rt", encoding="ascii") as lines:
            self._shelves = dict(line.split("\t") for line in lines)

    def look_up(self, text: str) -> Word:
        """What is known of a word. An unknown word still has its regular forms."""
        row = self._row
        rarity, same, own_links, own_marks = row(text)
        forms = {text, *same}
        if rarity in (None, RARE):
            stems = regular_singulars(text)
            if rarity is None:
                stems += {_american(stem) for stem in [text, *stems]} - {text}
            for stem in stems:
                forms.update([stem], row(stem).same)
        rows = [row(form) for form in forms - {text}]
        links = set(own_links).union(*(each.links for each in rows))
        marks = set(own_marks).union(*(each.marks for each in rows))
        roots = [root for root in own_links if root.isalpha()]
        kin = forms.union(links, *(row(root).links for root in roots))
        broader = {link for link in kin if link.startswith("^")}
        clues = {link for link in kin if link.startswith("~")}
        kinds = {link[1:] for link in broader}
        kin -= broader | clues | (kinds - forms)  # Or brie, as a cheese, would be a cheddar.
        return Word(
            text,
            rarity,
            frozenset(forms),
            senses=frozenset(link for link in links if link.startswith("#")),
            kin=frozenset(kin),
            broader=frozenset(kinds),
            clues=frozenset(link[1:] for link in clues),
            is_thing="thing" in own_marks,
            is_idiom="idiom" in marks,
            is_ambiguous="ambiguous" in marks,
        )

    def common_rarity(self, text: str) -> int | None:
        """The rarity of an everyday word, and None for any other. Much quicker than look_up."""
        _, found, rest = self._shelves.get(shelf(text), "").partition(f" {text} ")
        return int(rest[:2]) if found and text.isalpha() else None

    def shelved_with(self, text: str) -> list[str]:
        """The everyday words that have this one's length and its first two letters."""
        return self._shelves.get(shelf(text), "").split()[::2]

    def _row(self, text: str) -> _Row:
        packed = self._blocks[max(bisect_right(self._first_words, text) - 1, 0)]
        _, found, rest = _unpacked(packed).partition(f"\n{text}\t")
        if not found:
            return _Row(None, [], [], [])
        rarity, same, links, marks, *_ = (rest[: rest.index("\n")] + "\t" * 3).split("\t")
        return _Row(int(rarity), same.split(), links.split(), marks.split())


def shelf(word: str) -> str:
    """The line of the everyday table on which a word belongs."""
    return f"{word[:2]}{len(word)}"


@lru_cache(maxsize=32)
def _unpacked(block: bytes) -> str:
    return "\n" + zlib.decompress(block, _GZIP_WBITS).decode()


def _american(word: str) -> str:
    """The word as an American would probably spell it."""
    for pattern, replacement in _AMERICAN:
        word = pattern.sub(replacement, word)
    return word


def regular_singulars(word: str) -> list[str]:
    """What a word would be the plural of, if it were a regular plural."""
    if not word.endswith("s") or word.endswith("ss") or not word.isalpha():
        return []
    singulars = [word[:-1]]
    if word.endswith(("ses", "xes", "zes", "ches", "shes", "oes")):
        singulars.append(word[:-2])
    if word.endswith("ies"):
        singulars.append(word[:-3] + "y")
    return [singular for singular in singulars if len(singular) > 2]


def lexicon() -> Lexicon:
    """The one lexicon, read on first use by whichever thread asks first."""
    with _loading:
        return _read()


_read = cache(Lexicon)
