"""Counts the frames that are made late by whatever the game loads while it runs.

    python -m tools.benchmarks.loading

The lobby runs at its real pace through each trial in turn. A frame is late if it takes more than
a sixtieth of a second by the wall clock, which includes waiting for the game's other threads.
The trial in which nothing is loaded shows what the machine does by itself.
"""

import argparse
import os
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

from game import cli
from game.cards.kinds import BlankCard, Kind
from game.cards.writing import write_deck
from game.party.deck_editing import OpenDeck
from game.tv.app import App
from tools.benchmarks.decks import sample_card
from tools.benchmarks.frames import FRAME, run_timed

CARDS = 10_000


def trials(app: App, deck: Path) -> Iterator[str]:
    """Before each frame, the name of the trial that it belongs to."""
    evening, library = app.evening, app.evening.household.library

    def lasting(
        name: str, frames: int, busy: Callable[[], object] = lambda: False
    ) -> Iterator[str]:
        while busy():
            yield name
        yield from [name] * frames

    yield from lasting("Behind the lobby, after launch", 240, lambda: not library.ready)
    yield from lasting("Nothing", 240)
    cards = (card for each in library.decks.values() for card in each.cards)
    texts = (card.text for card in cards if isinstance(card, BlankCard))
    for text in islice(filter(evening.presenter.can_read, texts), 24):
        evening.presenter.hush()
        evening.presenter.read(text)
        yield from lasting("Speech, a new card every ten frames", 10)
    library.drop(deck, lambda _: None, print)
    yield from lasting(f"Reading a deck of {CARDS:,}", 30, lambda: library.busy)
    edited = OpenDeck.of(library, library.own_decks[0], sys.exit)
    edited.put(0, sample_card(Kind.BLANKS, -1), lambda: None)
    yield from lasting("Saving it", 30, lambda: library.busy)
    phones = evening.phones
    assert phones
    evening.invite_phones()
    yield from lasting("Switching phones on", 60, lambda: not (phones.address or phones.trouble))


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    walls: dict[str, list[float]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TELLY_NIGHT_HOME"] = f"{folder}/home"
        deck = Path(folder, "large.yaml")
        cards = (sample_card(Kind.BLANKS, n) for n in range(CARDS))
        write_deck(deck, "Large", Kind.BLANKS, "family", list(cards))
        with cli.switched_on(cli.parse(["--host", "127.0.0.1", "--port", "0"])) as app:
            app.frame(0)  # the first is part of the launch
            names, name, began = trials(app, deck), "", 0.0

            def step() -> bool:
                nonlocal name, began
                began = time.perf_counter()  # starting a trial is part of its first frame
                return bool(name := next(names, ""))

            run_timed(app, step, lambda *_: walls[name].append(time.perf_counter() - began))
    del walls[""]
    print("| While loading | Frames | Late | Longest |\n|---|---|---|---|")
    for name, times in walls.items():
        late = sum(each > FRAME for each in times)
        print(f"| {name} | {len(times)} | {late} | {1000 * max(times):.0f} ms |")


if __name__ == "__main__":
    main()
