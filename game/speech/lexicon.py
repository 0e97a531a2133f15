"""How one word sounds, in Kokoro's phonemes for British English."""

import gzip
from bisect import bisect_left
from collections.abc import Iterator

import numpy as np

from game.files import ASSETS
from game.speech.sounding_out import STRESS, VOWELS, Sounder

FOLDER = ASSETS / "speech" / "voice"
DICTIONARY = FOLDER / "dictionary.tsv.gz"
NETWORK = FOLDER / "letter-to-sound.npz"  # the weights of the neural network that guesses
_OUR_OWN = FOLDER / "pronunciations.txt"  # these take the place of the dictionary's

_CONTRACTIONS = {"ll": "əl", "d": "d", "ve": "əv", "re": "ə"}
_SHORTEST_STEM = 3  # letters
_LONGEST_INITIALS = 3  # an unlisted word of up to so many capitals is spelt out
_SECONDARY_STRESS = "ˌ"


class Lexicon:
    """A pronouncing dictionary, with rules for endings and a guess for any other word."""

    def __init__(self) -> None:
        with gzip.open(DICTIONARY) as file:
            self._rows = file.readlines()  # sorted, and a third of the size of a dict
        self._our_own: dict[str, str] = {}
        for row in _OUR_OWN.read_text("utf-8").splitlines():
            word, _, phonemes = row.partition(" ")
            if word != "#":  # a comment
                self._our_own[word] = phonemes
        with np.load(NETWORK) as stored:
            self._sounder = Sounder(stored)

    def phonemes(self, word: str, as_verb: bool = False) -> str:
        """How a word sounds. It must be of the letters A to Z, with any apostrophes inside it."""
        if found := self.look_up(word, as_verb):
            return found
        stem, _, ending = word.lower().rpartition("'")
        if stem and ending == "s":
            return _with_s(self.phonemes(word[:-2]))  # unlike `stem`, this keeps any capitals
        if stem and ending in _CONTRACTIONS:
            return self.phonemes(stem) + _CONTRACTIONS[ending]
        letters = word.replace("'", "")
        if letters.isupper() and len(letters) <= _LONGEST_INITIALS:
            return self._spelt(letters)
        guess = self._sounder.sound_out(letters.lower())
        is_sayable = VOWELS.intersection(guess) and set(letters.lower()) & set("aeiouy")
        return guess if is_sayable else self._spelt(letters)

    def look_up(self, word: str, as_verb: bool = False) -> str | None:
        """A word's phonemes from the dictionary, with rules for -s, -ed and -ing, or None."""
        lower = word.lower()
        if entry := self._entry(lower) or self._entry(word):
            return _pronunciation(entry, as_verb)
        for ending, add in (("s", _with_s), ("ed", _with_ed), ("ing", _with_ing)):
            for stem in _stems(lower, ending):
                if len(stem) >= _SHORTEST_STEM and (entry := self._entry(stem)):
                    return add(_pronunciation(entry, as_verb=ending in ("ed", "ing")))
        return None

    def _entry(self, word: str) -> str:
        """A word's phonemes and, after a tab, any that it has as a verb. Empty if unlisted."""
        if word in self._our_own:
            return self._our_own[word]
        start = f"{word}\t".encode()
        at = bisect_left(self._rows, start)
        is_listed = at < len(self._rows) and self._rows[at].startswith(start)
        return self._rows[at].removeprefix(start).decode().rstrip() if is_listed else ""

    def _spelt(self, letters: str) -> str:
        """The phonemes of a word said letter by letter, with the main stress on the last."""
        *first, last = (self._entry(letter) for letter in letters.upper())
        return "".join(first).replace(STRESS, _SECONDARY_STRESS) + last


def _pronunciation(entry: str, as_verb: bool) -> str:
    """One of an entry's pronunciations. A word such as "record" has a second, as a verb."""
    ways = entry.split("\t")
    return ways[-1] if as_verb else ways[0]


def _stems(word: str, ending: str) -> Iterator[str]:
    """What the word may have been before it took that ending, likeliest first."""
    if not word.endswith(ending):
        return
    stem = word.removesuffix(ending)
    if ending == "s":
        yield stem
        if stem.endswith("e"):  # "ponies", "boxes"
            yield stem[:-2] + "y" if stem.endswith("ie") else stem[:-1]
        return
    yield stem + "e"  # "baked"
    yield stem[:-1] + "y" if stem.endswith("i") else stem  # "tried", "jumped"
    if stem[-1:] == stem[-2:-1]:  # a doubled letter, as in "hopped"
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
    """After these vowels, British English sounds an R before -ing, as in "pouring"."""
    return stem + ("ɹɪŋ" if stem.endswith(("ə", "ɑː", "ɔː", "ɜː", "ɛː")) else "ɪŋ")
