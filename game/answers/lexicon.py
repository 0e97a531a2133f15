"""What the judge knows about English words, read from the table that tools/make_words.py builds.

The table is sorted text, a word a line, with up to four more tab-separated columns: its rarity
(SCOWL's dictionary size, from 10 to 80), the words it is the same as, its kin, and whether it is a
thing that you can touch. Kin are roots, and labels starting with "=" that synonyms share.
"""

import gzip
import re
import threading
import time
from bisect import bisect_right
from collections import defaultdict
from dataclasses import dataclass
from functools import cache

from game.files import ASSETS

TABLE = ASSETS / "words" / "words.tsv.gz"
RARE = 80  # The table says that a word this rare exists, but not what it is the plural of.
_COMMON = re.compile(r"\n([a-z]+)\t([1-4]\d)")
_BLOCK_SIZE = 2048
_loading = threading.Lock()


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    rarity: int | None  # None if no dictionary has it.
    forms: frozenset[str]  # Two words that share a form differ only in number or spelling.
    kin: frozenset[str]  # Two words that share kin have one root or one meaning.
    is_thing: bool


class Lexicon:
    """The table, kept as blocks of text: quick to load and invisible to the garbage collector."""

    def __init__(self) -> None:
        self._blocks: list[str] = []
        self._first_words: list[str] = []
        # Split by length, so that no dict grows big enough for its resizing to delay a frame.
        self._common: defaultdict[int, dict[str, int]] = defaultdict(dict)
        with gzip.open(TABLE) as file:
            while lines := file.read(_BLOCK_SIZE) + file.readline():
                block = "\n" + lines.decode("ascii")
                self._blocks.append(block)
                self._first_words.append(block[1 : block.index("\t")])
                for word, rarity in _COMMON.findall(block):
                    self._common[len(word)][word] = int(rarity)
                time.sleep(0)  # Hands the GIL to the thread that is drawing.

    def look_up(self, text: str) -> Word:
        """What is known of a word. An unknown word still has its regular singulars."""
        rarity, same, kin, is_thing = self._row(text)
        forms = {text, *same}
        if rarity in (None, RARE):
            for stem in regular_singulars(text):
                forms.update([stem], self._row(stem)[1])
        relatives = forms.union(kin)
        for relative in relatives - {text}:
            if not relative.startswith("="):
                relatives.update(self._row(relative)[2])
        return Word(text, rarity, frozenset(forms), frozenset(relatives), is_thing)

    def common_rarity(self, text: str) -> int | None:
        """The rarity of an everyday word, and None for any other. Much quicker than look_up."""
        return self._common.get(len(text), {}).get(text)

    def _row(self, text: str) -> tuple[int | None, list[str], list[str], bool]:
        block = self._blocks[max(bisect_right(self._first_words, text) - 1, 0)]
        start = block.find(f"\n{text}\t") + 1
        if not start:
            return None, [], [], False
        line = block[start : block.index("\n", start)] + "\t" * 3
        _, rarity, same, kin, thing, *_ = line.split("\t")
        return int(rarity), same.split(), kin.split(), bool(thing)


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
