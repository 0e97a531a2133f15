# /// script
# requires-python = ">=3.11"
# dependencies = [
#     "faster-whisper", "kokoro-onnx", "openvino", "telly-night", "torch", "transformers",
#     "whisper-normalizer",
# ]
# [tool.uv]
# override-dependencies = ["openvino-telemetry; sys_platform == 'none'"]
# [tool.uv.sources]
# telly-night = { path = "../..", editable = true }
# ///
"""Record whatever the presenter has no recording of, and report what Whisper hears.

uv run tools/speech/make.py
"""

import argparse
import random
import sys
from dataclasses import replace
from pathlib import Path

import platformdirs

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from game.cards.kinds import BLANK
from game.presenter.recordings import FOLDER
from tools.speech.booth import Booth
from tools.speech.ear import blank_lost, mishearing, word_errors
from tools.speech.script import CARD_ARCHIVES, script
from tools.speech.takes import SPEEDS, Take, read_archives, recipe, write_archive

CACHE = platformdirs.user_cache_path("telly-night-speech", appauthor=False)
MISHEARD = 0.1  # the share of sounds wrong that earns another take
BATCH = 60


def main() -> None:
    archives = script()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="*", choices=archives, default=archives, metavar="ARCHIVE")
    parser.add_argument("--takes", type=int, choices=range(1, len(SPEEDS) + 1), default=3)
    parser.add_argument("--misheard", action="store_true", help="list what is still misheard")
    options = parser.parse_args()

    booth, stored = Booth(CACHE), read_archives(FOLDER)
    takes = {
        key: stored[key]
        for texts in archives.values()
        for key, text in texts.items()
        if key in stored and stored[key].recipe == recipe(text)
    }
    for name in options.only:
        for number in range(1, options.takes + 1):
            record(booth, archives[name], takes, number)
        write_archive(FOLDER / name, {key: takes[key] for key in archives[name]})
    archives["all cards"] = {
        k: text for name in CARD_ARCHIVES for k, text in archives[name].items()
    }
    for name, texts in archives.items():
        report(name, texts, takes)
        if options.misheard and name != "all cards":
            for key, text in texts.items():
                if key in takes and mishearing(text, takes[key].heard) > MISHEARD:
                    print(f"    {text}  ->  {takes[key].heard}")


def record(booth: Booth, texts: dict[str, str], takes: dict[str, Take], number: int) -> None:
    """Make that take of whatever is missing or misheard, and keep whichever is heard better."""

    def is_due(key: str) -> bool:
        take = takes.get(key)
        return not take or (take.tries < number and mishearing(texts[key], take.heard) > MISHEARD)

    due = list(filter(is_due, texts))
    random.Random(number).shuffle(due)  # in order, Whisper would guess a clip from its neighbours
    for done in range(0, len(due), BATCH):
        print(f"Take {number}: {done} of {len(due)}", file=sys.stderr)
        keys = due[done : done + BATCH]
        for key, new in zip(keys, booth.record([texts[key] for key in keys], number), strict=True):
            rivals = takes.get(key, new), new
            best = min(rivals, key=lambda take: mishearing(texts[key], take.heard))
            takes[key] = replace(best, tries=number)


def report(name: str, texts: dict[str, str], takes: dict[str, Take]) -> None:
    made = [(text, takes[key]) for key, text in texts.items() if key in takes]
    figures = [f"{name}: {len(made)} of {len(texts)} clips"]
    if made:
        errors = [word_errors(text, take.heard) for text, take in made]
        wrong, words = map(sum, zip(*errors, strict=True))
        figures += [
            f"{sum(take.ms for _, take in made) / 60_000:.1f} minutes",
            f"{sum(len(take.opus) for _, take in made) / 1e6:.2f} MB",
            f"word error {wrong / words:.1%}",
        ]
    if lost := [blank_lost(text, take.heard) for text, take in made if BLANK in text]:
        figures.append(f'"blank" heard on {lost.count(False)} of {len(lost)}')
    print(", ".join(figures))


if __name__ == "__main__":
    main()
