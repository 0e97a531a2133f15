# /// script
# requires-python = ">=3.11"
# dependencies = ["soundfile", "telly-night", "torch", "transformers", "whisper-normalizer"]
# [tool.uv.sources]
# telly-night = { path = "../..", editable = true }
# ///
"""Have Whisper listen to a sample of the presenter's speech, and report what it mishears.

uv run tools/speech/listen.py recordings
uv run tools/speech/listen.py answers FILE
"""

import argparse
import io
import random
import re
import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np
import soundfile
from rapidfuzz.distance import Levenshtein
from transformers import pipeline
from whisper_normalizer.english import EnglishTextNormalizer

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))  # it is run as a file

from game.cards.kinds import BLANK, BlankCard
from game.presenter.lines import Name
from game.presenter.recordings import FOLDER
from game.presenter.sentences import ReadBack, Sentence
from game.presenter.voice import Voice
from game.speech.clips import Clip
from game.speech.kokoro import Kokoro
from tools.speech.archives import read_archives
from tools.speech.cache import cached_model
from tools.speech.script import shipped_decks

Ear = Callable[[Clip], str]

_MODEL = "openai/whisper-base"
_WHISPER_RATE = 16_000

_normalised = EnglishTextNormalizer()


def whisper() -> Ear:
    recogniser = pipeline("automatic-speech-recognition", _MODEL)
    settings = {"language": "en", "num_beams": 1, "max_new_tokens": 80}

    def hear(clip: Clip) -> str:
        samples, rate = soundfile.read(io.BytesIO(clip.sound_file()), dtype="float32")
        length = len(samples) * _WHISPER_RATE // rate
        resampled = np.fft.irfft(np.fft.rfft(samples), length) * _WHISPER_RATE / rate
        padded = np.pad(resampled, _WHISPER_RATE // 4).astype(np.float32)
        return str(recogniser(padded, generate_kwargs=settings)["text"]).strip()

    return hear


def words_of(text: str) -> list[str]:
    return str(_normalised(text.replace(BLANK, "blank"))).split()


def listen_to_recordings(hear: Ear, archives: list[str], sample: int) -> None:
    for name, clips in read_archives(FOLDER).items():
        if archives and name not in archives:
            continue
        chosen = random.Random(1).sample(list(clips.values()), min(sample, len(clips)))
        wrong = total = 0
        for clip in chosen:
            meant, heard = words_of(clip.words), hear(clip)
            if errors := Levenshtein.distance(meant, words_of(heard)):
                print(f"    {clip.words}  ->  {heard}")
            wrong, total = wrong + errors, total + len(meant)
        print(f"{name}: word error {wrong / total:.1%} in {len(chosen)} clips", flush=True)


def listen_to_answers(hear: Ear, answers: list[str], sample: int) -> None:
    """Each is read back in a card drawn at random, so its sentence gives Whisper no hint."""
    chance, kokoro = random.Random(1), Kokoro(cached_model())
    cards = [card for deck in shipped_decks() for card in deck.cards if isinstance(card, BlankCard)]
    chosen = chance.sample(answers, min(sample, len(answers)))
    right = 0
    for answer in chosen:
        card = Sentence(chance.choice(cards).text, Name("Gran", 0), Name("Sam", 1))
        text = Voice().as_spoken(ReadBack(card, answer).excerpt().filled(answer))
        clip = kokoro.clip(text)
        heard = hear(clip) if clip else ""
        # Spaces are ignored, so that "tooth brush" is "toothbrush".
        if "".join(words_of(answer)) in "".join(words_of(heard)):
            right += 1
        else:
            print(f"    {answer}: {text}  ->  {heard}", flush=True)
    print(f"Heard {right} of {len(chosen)} answers: {right / len(chosen):.0%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sample", type=int, default=60, metavar="N", help="of each kind (60)")
    kinds = parser.add_subparsers(dest="kind", required=True)
    kinds.add_parser("recordings").add_argument("archives", nargs="*", help="all, if none is named")
    kinds.add_parser("answers").add_argument("file", type=Path, help="typed answers, one to a line")
    options = parser.parse_args()
    if options.kind == "recordings":
        listen_to_recordings(whisper(), options.archives, options.sample)
    else:
        answers = re.findall(r"\S.*", options.file.read_text("utf-8"))
        listen_to_answers(whisper(), answers, options.sample)


if __name__ == "__main__":
    main()
