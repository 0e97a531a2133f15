"""How one word sounds, in Kokoro's phonemes for British English."""

import gzip
from bisect import bisect_left
from collections.abc import Iterator

import numpy as np

from game.files import ASSETS
from game.speech.sounding_out import STRESS, VOWELS, Sounder

FOLDER = ASSETS / "speech" / "voice"
DICTIONARY = FOLDER / "dictionary.tsv.gz"
NETWORK = FOLDER / "letter-to-sound.npz"
_OUR_OWN = FOLDER / "pronunciations.txt"

_CONTRACTIONS = {"ll": "əl", "d": "d", "ve": "əv", "re": "ə"}
_SHORTEST_STEM = 3


class Lexicon:
    """A pronouncing dictionary, with rules for endings and a guess for any other word."""

    def __init__(self) -> None:
        with gzip.open(DICTIONARY) as file:
            self._rows = file.readlines()  # sorted, and a third of the size of a dict
        ours = (row.partition(" ") for row in _OUR_OWN.read_text("utf-8").splitlines())
        self._our_own = {word: phonemes for word, _, phonemes in ours if word != "#"}
        with np.load(NETWORK) as stored:
            self._sounder = Sounder(stored)

    def phonemes(self, word: str, as_verb: bool = False) -> str:
        """How a word sounds. It must be of the letters A to Z, with any apostrophes inside it."""
        stem, _, ending = word.lower().rpartition("'")
        if found := self.look_up(word, as_verb):
            return found
        if stem and ending == "s":
            return _with_s(self.phonemes(word[:-2]))
        if stem and ending in _CONTRACTIONS:
            return self.phonemes(stem) + _CONTRACTIONS[ending]
        letters = word.replace("'", "")
        if letters.isupper() and len(letters) <= 3:
            return self._spelt(letters)
        guess = self._sounder.sound_out(letters.lower())
        is_sayable = VOWELS.intersection(guess) and set(letters.lower()) & set("aeiouy")
        return guess if is_sayable else self._spelt(letters)

    def look_up(self, word: str, as_verb: bool = False) -> str | None:
        """A word's phonemes from the dictionary, with rules for -s, -ed and -ing, or None."""
        lower = word.lower()
        if entry := self._entry(lower) or self._entry(word):
            return entry.split("\t")[-1 if as_verb else 0]
        for ending, add in (("s", _with_s), ("ed", _with_ed), ("ing", _with_ing)):
            for stem in _stems(lower, ending):
                if len(stem) >= _SHORTEST_STEM and (entry := self._entry(stem)):
                    return add(entry.split("\t")[0 if ending == "s" else -1])
        return None

    def _entry(self, word: str) -> str:
        """Its phonemes and, after a tab, any that it has as a verb. Empty if it is not listed."""
        if word in self._our_own:
            return self._our_own[word]
        start = f"{word}\t".encode()
        at = bisect_left(self._rows, start)
        is_listed = at < len(self._rows) and self._rows[at].startswith(start)
        return self._rows[at].removeprefix(start).decode().rstrip() if is_listed else ""

    def _spelt(self, letters: str) -> str:
        """Letter by letter, with the stress on the last."""
        *first, last = (self._entry(letter) for letter in letters.upper())
        return "".join(first).replace(STRESS, "ˌ") + last


def _stems(word: str, ending: str) -> Iterator[str]:
    """What the word may have been before it took that ending, likeliest first."""
    if not word.endswith(ending):
        return
    stem = word.removesuffix(ending)
    if ending == "s":
        yield stem
        if stem.endswith("e"):
            yield stem[:-2] + "y" if stem.endswith("ie") else stem[:-1]
        return
    yield stem + "e"
    yield stem[:-1] + "y" if stem.endswith("i") else stem
    if stem[-1:] == stem[-2:-1]:
        yield stem[:-1]


def _with_s(stem: str) -> str:
    if stem[-1] in "szʃʒʧʤ":
        return stem + "ɪz"
    return stem + ("s" if stem[-1] in "ptkfθ" else "z")


def _with_ed(stem: str) -> str:
    if stem[-1] in "td":
        return stem + "ɪd"
    return stem + ("t" if stem[-1] in "pkfθʃsʧ" else "d")


def _with_ing(stem: str) -> str:
    return stem + ("ɹɪŋ" if stem.endswith(("ə", "ɑː", "ɔː", "ɜː", "ɛː")) else "ɪŋ")
