"""Finds rude words in what a guest typed. Only whole words count, so Scunthorpe is safe."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from game.files import ASSETS

# A word may be disguised with figures and signs, as in sh!t, or masked, as in f***.
_WORD = re.compile(r"[^\W\d_](?:[^\W_]|[*$@\u0300-\u036f\u200b]|!(?=[^\W\d_]))*|🖕")
_DISGUISES = str.maketrans("013!$@", "oieisa", "\u200b")
_STRETCHED = re.compile(r"(.)\1{2,}")


class _WordList(NamedTuple):
    words: frozenset[str]
    roots: tuple[str, ...]  # rude wherever they come in a word
    innocent: str  # a pattern for the phrases in which a rude word is harmless


def is_rude(text: str, names: Iterable[str] = ()) -> bool:
    return bool(rude_spans(text, names))


def rude_spans(text: str, names: Iterable[str] = ()) -> list[tuple[int, int]]:
    """Where each rude word starts and ends in the text, in order.

    The players' `names`, such as Dick, are not rude when they are written as their owners do.
    """
    suspects = [word for word in _WORD.finditer(text) if _is_rude_word(word[0])]
    if not suspects:
        return []
    harmless = [found.span() for found in re.finditer(_word_list().innocent, text)]
    for name in names:
        harmless += [found.span() for found in re.finditer(re.escape(name), text)]
    return [
        word.span()
        for word in suspects
        if not any(start <= word.start() and word.end() <= end for start, end in harmless)
    ]


@lru_cache(4096)  # the presenter asks about every word of every card, between two frames
def _is_rude_word(typed: str) -> bool:
    listed = _word_list()
    letters = unicodedata.normalize("NFKD", typed).casefold().translate(_DISGUISES)
    word = "".join(letter for letter in letters if not unicodedata.combining(letter))
    if not word.endswith("**"):
        word = word.removesuffix("*")  # the end of *emphasis*
    if "*" in word:
        masked = re.compile(re.escape(word).replace(r"\*", "."))
        return any(map(masked.fullmatch, listed.words))
    readings = {word, _STRETCHED.sub(r"\1", word), _STRETCHED.sub(r"\1\1", word)}
    return any(
        reading in listed.words or any(root in reading for root in listed.roots)
        for reading in readings
    )


@cache
def _word_list() -> _WordList:
    words: set[str] = set()
    roots: list[str] = []
    innocent: list[str] = []
    for line in (ASSETS / "words" / "rude.txt").read_text(encoding="utf-8").splitlines():
        heading, _, listed = line.partition(": ")
        entries = listed.split(", ")
        if heading == "words":
            words.update(entries, (f"{entry}s" for entry in entries))
        elif heading == "roots":
            roots += entries
        elif heading == "innocent":
            innocent += (entry.replace(" ", r"[\s-]+") for entry in entries)
    phrases = rf"(?i)\b(?:{'|'.join(innocent)})s?\b"
    return _WordList(frozenset(words), tuple(roots), phrases)
