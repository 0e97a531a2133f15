"""Whisper, which says what it hears, and how far that is from what was meant."""

import io
import re
from bisect import bisect
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import accumulate, islice
from pathlib import Path
from typing import Any

import numpy as np
from faster_whisper import WhisperModel, decode_audio
from rapidfuzz.distance import Levenshtein
from whisper_normalizer.english import EnglishTextNormalizer

from tools.speech.script import as_spoken, for_the_voice
from tools.speech.takes import Samples
from tools.speech.voice import phonemes

_MODEL = "openai/whisper-base"
_RATE = 16_000
_WINDOW = 29 * _RATE  # Whisper takes as long over one word as over 30 seconds
_GAP = int(0.5 * _RATE)

_normalised = cache(EnglishTextNormalizer())


class Ear:
    def __init__(self, folder: Path) -> None:
        self._folder = folder / "whisper"

    def hear(self, recordings: list[bytes]) -> list[str]:
        """The words in each sound file."""
        clips = (np.pad(decode_audio(io.BytesIO(each)), _GAP // 2) for each in recordings)
        return [words for window in _windows(clips) for words in self._hear_together(window)]

    def _hear_together(self, clips: list[Samples]) -> list[str]:
        segments, _ = self._model.transcribe(
            np.concatenate(clips),
            language="en",
            beam_size=1,
            temperature=0,
            max_new_tokens=200,
            without_timestamps=True,
            word_timestamps=True,
            condition_on_previous_text=False,
        )
        joins = list(accumulate(len(clip) / _RATE for clip in clips[:-1]))
        heard = [""] * len(clips)
        for segment in islice(segments, 1):  # a second would be words imagined in the last gap
            for word in segment.words:
                heard[bisect(joins, word.end - 0.1)] += word.word  # its start may take in a gap
        return [words.strip() for words in heard]

    @cached_property
    def _model(self) -> Any:
        if not (self._folder / "model.bin").exists():
            from ctranslate2.converters import TransformersConverter  # slow: it imports PyTorch

            converter = TransformersConverter(_MODEL, copy_files=["tokenizer.json"])
            converter.convert(str(self._folder), quantization="int8", force=True)
        return WhisperModel(str(self._folder), "cpu", compute_type="int8", cpu_threads=1)


def word_errors(text: str, heard: str) -> tuple[int, int]:
    """How many words are wrong, and out of how many."""
    meant = _normalised(as_spoken(text)).split()
    return Levenshtein.distance(meant, _normalised(heard).split()), len(meant)


def blank_lost(text: str, heard: str) -> bool:
    return "blank" in as_spoken(text).lower() and "blank" not in heard.lower()


def mishearing(text: str, heard: str) -> float:
    """The share of sounds that are wrong, so that Clare for Claire is 0. A lost blank adds 1."""
    if not word_errors(text, heard)[0]:
        return 0.0
    wrong = Levenshtein.normalized_distance(_sounds(for_the_voice(text)), _sounds(heard))
    return wrong + blank_lost(text, heard)


@cache
def _sounds(text: str) -> str:
    return re.sub(r"[\Wˈˌː]", "", phonemes(text)) if text else ""


def _windows(clips: Iterator[Samples]) -> Iterator[list[Samples]]:
    window: list[Samples] = []
    for clip in clips:
        if window and sum(map(len, window)) + len(clip) > _WINDOW:
            yield window
            window = []
        window.append(clip)
    if window:
        yield window
