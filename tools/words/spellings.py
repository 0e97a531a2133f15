"""Pairs the spellings of each word. SCOWL says which words have another, but not what it is."""

import re
from collections.abc import Iterator
from itertools import permutations, product

from game.answers.typos import sound, within_edits
from tools.words.sources import ENDINGS, Scowl, WordNet, inflect, read_list

Pairs = Iterator[tuple[str, str]]


def respell(word: str, rules: list[tuple[str, str]]) -> set[str]:
    """The word, and everything that one use of a rule makes of it."""
    text = f"^{word}$"
    return {word} | {
        (text[: found.start()] + new + text[found.end() :]).strip("^$")
        for old, new in rules
        if old in text
        for found in re.finditer(re.escape(old), text)
    }


def pairs_by_rule(scowl: Scowl, wordnet: WordNet) -> Pairs:
    rules = [(a, b) for line in read_list("spellings.txt") for a in line for b in line if a != b]
    for word in scowl.regional:
        for once in respell(word, rules):  # Twice, for the likes of colourise.
            for other in respell(once, rules) & scowl.lower_case.keys():
                if not wordnet.tells_apart(word, other) or other in scowl.regional:
                    yield word, other


def pairs_by_meaning(scowl: Scowl, wordnet: WordNet) -> Pairs:
    """Words that look alike, sound alike and share a meaning. The less alike, the more shared."""
    for synset in wordnet.synsets.values():
        for word, other in permutations(scowl.lower_case.keys() & synset.lemmas, 2):
            if word not in scowl.regional:
                continue
            ours, theirs = wordnet.meanings(word), wordnet.meanings(other)
            if within_edits(word, other, 1):
                if sound(word) == sound(other) or ours == theirs:
                    yield word, other
            elif min(len(word), len(other)) > 3 and sound(word) == sound(other):
                is_within = ours <= theirs or theirs <= ours
                if within_edits(word, other, 3 if ours == theirs else 2 if is_within else 0):
                    yield word, other


def with_endings(a: str, b: str) -> Pairs:
    yield a, b
    for ending in ENDINGS:
        yield from product(inflect(a, ending), inflect(b, ending))


def find_spellings(scowl: Scowl, wordnet: WordNet) -> dict[str, str]:
    """One spelling to stand for each group of spellings."""
    apart = {
        frozenset(pair) for a, b in read_list("not-spellings.txt") for pair in with_endings(a, b)
    }
    groups: dict[str, set[str]] = {}

    def join(a: str, b: str) -> None:
        if a != b and {a, b} <= scowl.lower_case.keys() and frozenset((a, b)) not in apart:
            group = groups.get(a, {a}) | groups.get(b, {b})
            groups.update(dict.fromkeys(group, group))

    for a, b in pairs_by_rule(scowl, wordnet):
        join(a, b)
    for pair in pairs_by_meaning(scowl, wordnet):
        for a, b in with_endings(*pair):
            if a in scowl.regional or b in scowl.regional:
                join(a, b)
    return {
        word: min(group, key=lambda each: (scowl.rarity[each], each))
        for word, group in groups.items()
    }
