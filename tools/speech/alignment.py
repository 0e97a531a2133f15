"""Shares a word's phonemes out among its letters, so that a network can learn letter by letter."""

import math
import re
from collections import Counter
from collections.abc import Iterable

Costs = dict[tuple[str, str], float]  # of a letter making some sounds, leaving stress aside

_PHONEME = re.compile("[ˈˌ]?.ː?")
_NO_STRESS = str.maketrans("", "", "ˈˌ")
_UNSEEN_COST = 14.0
_ROUNDS = 4


def learn_costs(entries: list[tuple[str, str]]) -> Costs:
    """Start from the words with one phoneme to each letter, and refine by aligning the rest."""
    pairs: list[tuple[str, str]] = []
    for word, phonemes in entries:
        split = _PHONEME.findall(phonemes)
        if len(split) == len(word):
            pairs += zip(word, split, strict=True)
        elif len(split) < len(word):
            pairs.append((word[len(pairs) % len(word)], ""))  # any letter may be silent
    costs = _costs(pairs)
    for _ in range(_ROUNDS):
        aligned = ((word, align(word, phonemes, costs)) for word, phonemes in entries)
        costs = _costs(pair for word, sounds in aligned for pair in zip(word, sounds, strict=False))
    return costs


def align(word: str, phonemes: str, costs: Costs) -> list[str]:
    """For each letter, its none, one or two phonemes. Empty if there are too many to share out."""
    split = _PHONEME.findall(phonemes)
    plain = [phoneme.translate(_NO_STRESS) for phoneme in split]
    # By the number of phonemes used so far: the least cost, and where each letter's sounds end.
    paths: dict[int, tuple[float, tuple[int, ...]]] = {0: (0.0, ())}
    for letter in word:
        longer: dict[int, tuple[float, tuple[int, ...]]] = {}
        for start, (cost, ends) in paths.items():
            for end in range(start, min(start + 2, len(split)) + 1):
                total = cost + costs.get((letter, "".join(plain[start:end])), _UNSEEN_COST)
                if end not in longer or total < longer[end][0]:
                    longer[end] = total, (*ends, end)
        paths = longer
    _, ends = paths.get(len(split), (0.0, ()))
    return ["".join(split[start:end]) for start, end in zip((0, *ends), ends, strict=False)]


def _costs(pairs: Iterable[tuple[str, str]]) -> Costs:
    counts = Counter((letter, sounds.translate(_NO_STRESS)) for letter, sounds in pairs)
    letters: Counter[str] = Counter()
    for (letter, _), count in counts.items():
        letters[letter] += count
    return {pair: math.log(letters[pair[0]] / count) for pair, count in counts.items()}
