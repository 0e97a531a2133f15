"""Guesses how a word that is not in the dictionary sounds, from its letters.

A small neural network gives each letter its sounds, working from the last letter to the first,
because English stress is counted from the end. tools/speech/lexicon.py trains it.
"""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[np.float32]

LETTERS = " abcdefghijklmnopqrstuvwxyz"
VOWELS = frozenset("AIQWYaiuɑɒɔəɛɜɪʊʌᵊ")
STRESS = "ˈ"

_LETTERS_SEEN = 5  # on each side of the one being sounded
_SOUNDS_SEEN = 4  # of the letters after it
_LARGEST_COUNT = 9
_GUESSES_KEPT = 4


def features(word: str, later: Sequence[int], sounds: Sequence[str]) -> list[int]:
    """What the network is told about the next letter, as rows of its table of embeddings.

    `later` holds the sounds already chosen, as places in `sounds`, from the last letter backwards.
    """
    at = len(word) - 1 - len(later)
    margin = " " * _LETTERS_SEEN
    window = (margin + word + margin)[at : at + 2 * _LETTERS_SEEN + 1]
    so_far = "".join(sounds[sound] for sound in later)
    counts = (
        sum(sound in VOWELS for sound in so_far),
        so_far.count(STRESS),
        sum(letter in "aeiouy" for letter in word[:at]),
        at,
    )
    recent = ([len(sounds)] * _SOUNDS_SEEN + list(later))[-_SOUNDS_SEEN:]
    return [
        *map(LETTERS.index, window),
        *(len(LETTERS) + min(count, _LARGEST_COUNT) for count in counts),
        *(len(LETTERS) + _LARGEST_COUNT + 1 + sound for sound in recent),
    ]


def layers(weights: Mapping[str, Matrix], rows: NDArray[np.int16]) -> list[Matrix]:
    """Each layer's values for a batch of features. The last is each sound's log probability."""
    embedded = weights["embeddings"][rows].reshape(len(rows), -1)
    first = np.maximum(0, embedded @ weights["matrix1"] + weights["bias1"])
    second = np.maximum(0, first @ weights["matrix2"] + weights["bias2"])
    scores = second @ weights["matrix3"] + weights["bias3"]
    scores -= scores.max(axis=1, keepdims=True)
    return [embedded, first, second, scores - np.log(np.exp(scores).sum(axis=1, keepdims=True))]


class Sounder:
    """The trained network that sounds out a word."""

    def __init__(self, stored: Mapping[str, np.ndarray]) -> None:
        """`stored` has the network's weights and, as "sounds", what each of its outputs means."""
        self._sounds: list[str] = stored["sounds"].tolist()
        self._weights = {
            name: stored[name].astype(np.float32) for name in stored if name != "sounds"
        }

    def sound_out(self, word: str) -> str:
        """The phonemes of a word of the letters a to z, by beam search."""
        guesses: list[list[int]] = [[]]
        totals = np.zeros(1, np.float32)
        for _ in word:
            rows = np.array([features(word, guess, self._sounds) for guess in guesses], np.int16)
            scores = (totals[:, None] + layers(self._weights, rows)[-1]).ravel()
            best = np.argsort(-scores)[:_GUESSES_KEPT]
            choices = (divmod(int(place), len(self._sounds)) for place in best)
            guesses = [[*guesses[guess], sound] for guess, sound in choices]
            totals = scores[best]
        return "".join(self._sounds[sound] for sound in reversed(guesses[0]))
