"""The words for emoji, from the table that tools/words/make_emoji_names.py builds.

Each line has three tab-separated columns: an emoji, Unicode's names for it, and Unicode's keywords,
which are only things that it brings to mind. Bars part the names, and the keywords.
"""

import re
from functools import cache
from itertools import groupby
from typing import NamedTuple

from game.answers.text import is_picture, plain_words
from game.files import ASSETS

TABLE = ASSETS / "words" / "emoji.tsv"
# One emoji: a flag's two letters, a keycap, or signs held together by joiners, with any tags.
_EMOJI = re.compile("[🇦-🇿]{2}|.(?:\u20e3|\u200d.|[\U000e0020-\U000e007f])*")


class _Entry(NamedTuple):
    names: list[str]
    keywords: list[str]


def is_only_pictures(words: list[str]) -> bool:
    return all(map(is_picture, words))


def one_by_one(words: list[str]) -> list[str]:
    """The words with each emoji apart. One that is repeated for effect counts once."""
    parted = []
    for word in words:
        if is_picture(word):
            parted += [emoji for emoji, _ in groupby(_EMOJI.findall(word))]
        else:
            parted.append(word)
    return parted


def spelt_out(words: list[str]) -> list[list[str]]:
    """The ways to say an answer in words: a lone emoji by each name, and others by their first."""
    if len(words) == 1:
        return _names(words[0])
    return [[part for word in words for part in _names(word)[0]]]


def keywords(words: list[str]) -> list[list[str]]:
    """What an answer of one emoji brings to mind, each as plain words."""
    entry = _table().get(words[0]) if len(words) == 1 else None
    return [*filter(None, map(plain_words, entry.keywords))] if entry else []


def _names(word: str) -> list[list[str]]:
    entry = _table().get(word)
    return [*map(plain_words, entry.names)] if entry else [[word]]


@cache
def _table() -> dict[str, _Entry]:
    rows = (line.split("\t") for line in TABLE.read_text(encoding="utf-8").splitlines())
    return {emoji: _Entry(names.split("|"), hints.split("|")) for emoji, names, hints in rows}
