"""Build the voice's dictionary from misaki's British ones, and learn letter-to-sound from it.

pip download --no-deps misaki==0.9.4
python -m tools.speech.lexicon misaki-0.9.4-py3-none-any.whl
"""

import argparse
import gzip
import json
import random
import re
import zipfile
import zlib
from collections import Counter
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Levenshtein

from game.speech.lexicon import DICTIONARY, NETWORK
from game.speech.sounding_out import Matrix, Sounder, features, layers
from tools.speech.alignment import align, learn_costs

_LONGEST_WORD = 12  # letters: the words that people make up are short
_RAREST_SOUND = 25  # times that a letter's sounds must occur to be learned
_EMBEDDING, _HIDDEN = 16, 256
_EPOCHS, _BATCH, _LEARNING_RATE = 6, 512, 0.004
_WORDS_SCORED = 2000


def read_misaki(wheel: Path) -> dict[str, list[str]]:
    """Each word's phonemes and, where it differs as a verb, those too.

    Words are in lower case, except for abbreviations in capitals.
    """
    entries = {}
    with zipfile.ZipFile(wheel) as files:
        for grade in ("silver", "gold"):
            entries.update(json.loads(files.read(f"misaki/data/gb_{grade}.json")))
    words = {}
    for word, entry in sorted(entries.items()):  # so "polish" comes after "Polish", and wins
        if re.fullmatch(r"[A-Za-z]+('[a-z]+)?", word):
            forms = entry if isinstance(entry, dict) else {"DEFAULT": entry}
            key = word if word.isupper() else word.lower()
            words[key] = [forms[use] for use in ("DEFAULT", "VERB") if forms.get(use)]
    return words


def is_held_out(word: str) -> bool:
    """One word in forty. It goes by the first letters, so a word's inflections go with it."""
    return zlib.crc32(word[:5].encode()) % 40 == 0


def train(entries: list[tuple[str, str]]) -> dict[str, np.ndarray]:
    costs = learn_costs(entries[:6000])
    aligned = [(word, align(word, phonemes, costs)) for word, phonemes in entries]
    counts = Counter(sound for _, letters in aligned for sound in letters)
    sounds = sorted(sound for sound, count in counts.items() if count >= _RAREST_SOUND)
    place = {sound: number for number, sound in enumerate(sounds)}
    rows, targets = [], []
    for word, letters in aligned:
        if all(sound in place for sound in letters):
            backwards = [place[sound] for sound in reversed(letters)]
            rows += [features(word, backwards[:done], sounds) for done in range(len(backwards))]
            targets += backwards
    weights = _fit(np.array(rows, np.int16), np.array(targets), len(sounds))
    halved = {name: matrix.astype(np.float16) for name, matrix in weights.items()}
    return {"sounds": np.array(sounds), **halved}


def _fit(rows: NDArray[np.int16], targets: NDArray[np.int64], outputs: int) -> dict[str, Matrix]:
    """Adam, with a learning rate that falls to nothing."""
    chance = np.random.default_rng(1)
    weights: dict[str, Matrix] = {}
    table = int(rows.max()) + 1, _EMBEDDING
    weights["embeddings"] = chance.standard_normal(table, np.float32)
    weights["embeddings"] /= 2
    sizes = (rows.shape[1] * _EMBEDDING, _HIDDEN, _HIDDEN, outputs)
    for layer in (1, 2, 3):
        shape = sizes[layer - 1], sizes[layer]
        weights[f"matrix{layer}"] = chance.standard_normal(shape, np.float32) / shape[0] ** 0.5
        weights[f"bias{layer}"] = np.zeros(shape[1], np.float32)
    means = {name: np.zeros_like(matrix) for name, matrix in weights.items()}
    squares = {name: np.full_like(matrix, 1e-6) for name, matrix in weights.items()}
    order = np.concatenate([chance.permutation(len(rows)) for _ in range(_EPOCHS)])
    for start in range(0, len(order), _BATCH):
        batch = order[start : start + _BATCH]
        rate = _LEARNING_RATE * (1 - start / len(order))
        for name, gradient in _gradients(weights, rows[batch], targets[batch]).items():
            # The small additions keep an idle weight's numbers out of the slow subnormal range.
            means[name] += 0.1 * (gradient - means[name]) + 1e-20
            squares[name] += 0.01 * (gradient**2 - squares[name]) + 1e-14
            weights[name] -= rate * means[name] / np.sqrt(squares[name])
    return weights


def _gradients(
    weights: dict[str, Matrix], rows: NDArray[np.int16], targets: NDArray[np.int64]
) -> dict[str, Matrix]:
    *values, log_chances = layers(weights, rows)
    error = np.exp(np.maximum(log_chances, -25))
    error[np.arange(len(targets)), targets] -= 1
    error /= len(targets)
    gradients = {}
    for layer in (3, 2, 1):
        below = values[layer - 1]
        gradients[f"matrix{layer}"] = below.T @ error
        gradients[f"bias{layer}"] = error.sum(axis=0)
        error = error @ weights[f"matrix{layer}"].T
        if layer > 1:
            error *= below > 0
    table = weights["embeddings"]
    sums = [np.bincount(rows.ravel(), part, len(table)) for part in error.reshape(-1, _EMBEDDING).T]
    gradients["embeddings"] = np.stack(sums, axis=1).astype(np.float32)
    return gradients


def score(sounder: Sounder, entries: list[tuple[str, str]]) -> str:
    def plain(phonemes: str) -> str:
        return re.sub("[ˈˌː]", "", phonemes).replace("ᵊ", "ə")

    pairs = [(sounder.sound_out(word), phonemes) for word, phonemes in entries]
    exact = sum(guess == truth for guess, truth in pairs) / len(pairs)
    right = sum(plain(guess) == plain(truth) for guess, truth in pairs) / len(pairs)
    wrong = sum(Levenshtein.distance(plain(guess), plain(truth)) for guess, truth in pairs)
    error = wrong / sum(len(plain(truth)) for _, truth in pairs)
    return (
        f"Of {len(pairs)} held-out words, {right:.1%} have every phoneme right, and {exact:.1%} "
        f"their stress and length too. Phoneme error is {error:.1%}."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wheel", type=Path, help="misaki's wheel")
    words = read_misaki(parser.parse_args().wheel)
    table = "".join("\t".join([word, *forms]) + "\n" for word, forms in sorted(words.items()))
    DICTIONARY.write_bytes(gzip.compress(table.encode(), mtime=0))

    pattern = re.compile(f"[a-z]{{2,{_LONGEST_WORD}}}")
    entries = [(word, forms[0]) for word, forms in words.items() if pattern.fullmatch(word)]
    random.Random(1).shuffle(entries)
    network = train([entry for entry in entries if not is_held_out(entry[0])])
    np.savez_compressed(NETWORK, allow_pickle=False, **network)
    held_out = [entry for entry in entries if is_held_out(entry[0])]
    print(score(Sounder(network), held_out[:_WORDS_SCORED]))


if __name__ == "__main__":
    main()
