"""Record whatever the presenter has no recording of, and drop what it no longer says.

python -m tools.speech.make
"""

import argparse
import math
import re
import time

from game.presenter.recordings import FOLDER
from game.speech.clips import Clip
from game.speech.model import NoModel
from tools.speech.archives import read_archives, write_archives
from tools.speech.booth import Booth
from tools.speech.script import script

TOP_UP = "top-up"
_REPORT_EVERY = 50  # clips


def parse(archives: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--only", nargs="+", choices=archives, default=archives, help="record these, in this order")
    add("--minutes", type=float, default=math.inf, help="then stop, and store what there is")
    add("--again", nargs="+", default=[], metavar="WORD", help="redo the clips with these words")
    add(
        "--top-up",
        action="store_true",
        help="store new clips in one small archive, and leave the large ones as they are",
    )
    return parser.parse_args()


def record(booth: Booth, texts: list[str], minutes: float) -> None:
    began = time.monotonic()
    for done, text in enumerate(texts):
        minutes_gone = (time.monotonic() - began) / 60
        if minutes_gone >= minutes:
            return
        if done % _REPORT_EVERY == 0:
            print(f"{done} of {len(texts)} after {minutes_gone:.1f} minutes: {text}", flush=True)
        if not booth.cached(text):  # another run may have made it by now
            booth.record(text)


def report(name: str, clips: dict[str, Clip], wanted: int) -> None:
    minutes = sum(clip.ms for clip in clips.values()) / 60_000
    megabytes = sum(len(clip.sound_file()) for clip in clips.values()) / 1e6
    print(f"{name}: {len(clips)} of {wanted} clips, {minutes:.1f} minutes, {megabytes:.2f} MB")


def main() -> None:
    wanted, stored, booth = script(), read_archives(FOLDER), Booth()
    options = parse(list(wanted))
    stale = {word.casefold() for word in options.again}
    kept = {
        key: clip
        for clips in stored.values()
        for key, clip in clips.items()
        if stale.isdisjoint(re.findall(r"\w+", key))
    }
    due = [text for name in options.only for key, text in wanted[name].items() if key not in kept]
    try:
        record(booth, [text for text in due if not booth.cached(text)], options.minutes)
    except NoModel as reason:
        raise SystemExit(reason) from None

    archives: dict[str, dict[str, Clip]] = {}
    for name, texts in wanted.items():
        found = {key: kept.get(key) or booth.cached(text) for key, text in texts.items()}
        archives[name] = {key: clip for key, clip in found.items() if clip}
        report(name, archives[name], len(texts))
    if options.top_up:
        settled = {key for name, clips in stored.items() if name != TOP_UP for key in clips}
        everything = (entry for clips in archives.values() for entry in clips.items())
        write_archives(FOLDER, {TOP_UP: {k: clip for k, clip in everything if k not in settled}})
    else:
        write_archives(FOLDER, {name: {} for name in stored} | archives)


if __name__ == "__main__":
    main()
