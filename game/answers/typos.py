"""Tells a clear typo from a spelling that is merely near."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import groupby
from string import ascii_lowercase

from game.answers.lexicon import FAMILIAR, RARE, Word, lexicon

_LONGEST_WORD = 30
_STRETCH = re.compile(r"(?<=[a-z])([a-z])\1{2,}")
_SOUNDS = [
    (re.compile(pattern), sound)
    for pattern, sound in [
        (r"ph", "f"),
        (r"^[kg]n", "n"),
        (r"wr", "r"),
        (r"[tsc]i(?=[aou])|[sc]h", "S"),
        (r"s?c(?=[eiy])|z", "s"),
        (r"c|qu?", "k"),
        (r"x", "ks"),
        (r"d?g(?=[eiy])", "j"),
        (r"^[aeiouy]", "A"),
        (r"gh|[aeiouy]|(?<=.)[hw]", ""),
    ]
]


def is_clear_typo(typed: Word, meant: Word) -> bool:
    """Whether `typed` is no word, and no other word is as likely a reading of it as `meant`."""
    if typed.rarity or not meant.rarity or meant.rarity == RARE or not _can_slip(typed, meant):
        return False
    if not any(_is_one_slip(typed.text, form) for form in meant.forms):
        return False
    doubt = (not any(_is_fumble(typed.text, form) for form in meant.forms), meant.rarity)
    return not any(
        (not _is_fumble(typed.text, rival), rarity) <= doubt
        and lexicon().look_up(rival).forms.isdisjoint(meant.forms)
        for rival, rarity in _neighbours(typed.text).items()
    )


def corrected(typed: Word) -> Word:
    """The everyday word of which this is a clear typo, or else the word as it is."""
    if typed.rarity is None and _can_slip(typed, typed):
        for meant in map(lexicon().look_up, _neighbours(typed.text)):
            if is_clear_typo(typed, meant):
                return meant
    return typed


def unstretched(word: str) -> str:
    """The everyday word that was drawn out for effect, as in "nooooo", or else the word itself."""
    if _STRETCH.search(word) and lexicon().look_up(word).rarity is None:
        readings = [_STRETCH.sub(letters, word) for letters in (r"\1", r"\1\1")]
        known = list(filter(lexicon().common_rarity, readings))
        if len(known) == 1:  # Goooood may be good or god.
            return known[0]
    return word


def may_be_typo(typed: Word, meant: Word) -> bool:
    """Whether `typed` is near enough to `meant` to be worth asking about."""
    if not _can_slip(typed, meant):
        return False
    a, b = typed.text, meant.text
    length = max(len(a), len(b))
    if typed.rarity is None or typed.rarity == RARE:
        edits = _edits_allowed(length)
        return within_edits(a, b, edits) or (
            length > 3 and within_edits(a, b, edits + 2) and sound(a) == sound(b)
        )
    # A slip can land on a real word: an obscure one, or desert for dessert.
    if typed.rarity > FAMILIAR:
        return length > 3 and within_edits(a, b, 1 if length < 8 else 2)
    return length > 5 and _undoubled(a) == _undoubled(b)


def _edits_allowed(length: int) -> int:
    """How many slips a word of that many letters may have, and still be recognised."""
    if length < 5:
        return 1
    return 2 if length < 9 else 3


def within_edits(a: str, b: str, edits: int) -> bool:
    """Whether so many letters added, dropped, changed or swapped can turn one into the other."""
    return _edit_distance()(a, b) <= edits


@cache
def _edit_distance() -> Callable[[str, str], int]:
    from rapidfuzz.distance import OSA  # Slow to import, so left to the thread that loads.

    return OSA.distance


def _can_slip(typed: Word, meant: Word) -> bool:
    """Whether both are plain English letters. Numbers, emoji and other scripts have no typos."""
    texts = typed.text, meant.text
    return all(
        text.isascii() and text.isalpha() and 2 < len(text) <= _LONGEST_WORD for text in texts
    )


def _is_fumble(typed: str, meant: str) -> bool:
    """Whether a slip has the right letters, with some wrongly doubled or two swapped."""
    return _undoubled(typed) == _undoubled(meant) or (
        sorted(typed) == sorted(meant) and within_edits(typed, meant, 1)
    )


def _is_one_slip(typed: str, meant: str) -> bool:
    """Whether one slip explains the word. Short words have many neighbours, so they allow less."""
    if _is_fumble(typed, meant):
        return min(len(typed), len(meant)) > 3 and abs(len(typed) - len(meant)) < 3
    if typed[:-1] == meant and typed[-1] != "e":
        return False  # More often a name than a slip: Ronaldo is not Ronald.
    return len(meant) > 5 and typed[0] == meant[0] and within_edits(typed, meant, 1)


def _undoubled(word: str) -> str:
    return "".join(letter for letter, _ in groupby(word))


@lru_cache(maxsize=64)
def _neighbours(word: str) -> dict[str, int]:
    """The everyday words that are one edit away, with their rarities."""
    words = lexicon()
    # An edit after the second letter leaves the word on one of three shelves.
    shelved = [near for like in (word[:-1], word, word + "s") for near in words.shelved_with(like)]
    distance = _edit_distance()
    nearby = [near for near in shelved if distance(word, near) == 1]
    nearby += _early_edits(word)
    return {near: rarity for near in nearby if (rarity := words.common_rarity(near))}


def _early_edits(word: str) -> Iterator[str]:
    for cut in (0, 1):
        head = word[:cut]
        tail = word[cut:]
        rest = word[cut + 1 :]
        yield head + rest
        yield head + tail[1::-1] + tail[2:]
        for letter in ascii_lowercase:
            yield head + letter + tail
            yield head + letter + rest


def sound(word: str) -> str:
    """Roughly, the consonants that you hear."""
    for pattern, letters in _SOUNDS:
        word = pattern.sub(letters, word)
    return _undoubled(word)
