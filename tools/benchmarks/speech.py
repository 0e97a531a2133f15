"""What making speech costs a show with eight players: late frames, memory and time.

    python -m tools.benchmarks.speech

The model makes cards without a pause for a few seconds, then rests for as long, and so on. A frame
is late if it takes more than a sixtieth of a second by the wall clock. The rests show what the
machine does by itself.
"""

import argparse
import contextlib
import random
import time
from collections import defaultdict
from collections.abc import Iterator
from functools import partial

import psutil

from game import cli
from game.cards.kinds import BlankCard
from game.speech.process import SpeechProcess
from game.speech.synthesiser import Synthesiser
from game.tv.demo import demo
from tools.benchmarks.frames import FRAME, peak_memory, percentile, run_timed
from tools.speech.cache import cached_model
from tools.speech.script import shipped_decks

_LAUNCH_FRAMES = 240  # left out, because the decks and art are still loading


def phases(synthesiser: Synthesiser, texts: list[str], speech_ms: list[int]) -> Iterator[str]:
    """Before each frame, the name of the phase that it belongs to. It notes each clip's length."""
    yield from ["Launching"] * _LAUNCH_FRAMES
    for text in texts:
        synthesiser.order([text])
        frames = 0
        while synthesiser.is_making(text):
            frames += 1
            yield "Making speech"
        clip = synthesiser.find(text)
        if not clip:
            raise SystemExit(synthesiser.trouble)
        speech_ms.append(clip.ms)
        yield from ["Resting"] * frames


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--cards", type=int, default=6, help="how many of the longest to make (6)")
    count = parser.parse_args().cards
    cards = (card for deck in shipped_decks() for card in deck.cards)
    texts = sorted((card.text for card in cards if isinstance(card, BlankCard)), key=len)[-count:]
    options = cli.parse(["--demo", "show", "--speed", "5", "--seed", "1"])
    walls: dict[str, list[float]] = defaultdict(list)
    speech_ms: list[int] = []
    start_maker = partial(SpeechProcess, cached_model())
    with cli.switched_on(options) as app, contextlib.closing(Synthesiser(start_maker)) as speech:
        players = demo(app, options.demo, 8, random.Random(1))
        to_come, phase = phases(speech, texts, speech_ms), ""

        def step() -> bool:
            nonlocal phase
            phase = next(to_come, "") if players.step() else ""
            return bool(phase)

        began = time.perf_counter()
        run_timed(app, step, lambda cpu, wall: walls[phase].append(wall))
        seconds = time.perf_counter() - began
        (model,) = psutil.Process().children()
        model_bytes, model_seconds = model.memory_info().rss, sum(model.cpu_times()[:2])

    print("| While | Frames | Late | 99th percentile | Worst |\n|---|---|---|---|---|")
    for name in ("Making speech", "Resting"):
        times = walls[name]
        late = sum(wall > FRAME for wall in times)
        slowest = (f"{1000 * wall:.1f} ms |" for wall in (percentile(times, 0.99), max(times)))
        print(f"| {name} | {len(times)} | {late} |", *slowest)
    print(f"\nPace: {sum(map(len, walls.values())) / seconds:.1f} frames a second")
    print(f"CPU a second of speech, with loading: {1000 * model_seconds / sum(speech_ms):.2f} s")
    ours, models = peak_memory() / 1e6, model_bytes / 1e6
    print(f"Memory: {ours:.0f} MB, and {models:.0f} MB for the model (target 700 in all)")


if __name__ == "__main__":
    main()
