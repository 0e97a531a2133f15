"""Shows that loading a deck is linear: 20,000 cards take at most 12 times as long as 2,000.

It also shows what a frame pays while a large deck is dropped and edited.

Run it with `python -m tools.benchmarks.decks`. Its status is 1 if a ratio is over the target.
"""

import statistics
import sys
import tempfile
import time
from pathlib import Path

from game.cards.folders import deck_files
from game.cards.kinds import BlankCard, Card, DoubleTakeCard, Kind, Phrase, SuperMatchCard
from game.cards.reading import read_deck
from game.cards.writing import write_deck
from game.files import SHIPPED_DECKS
from game.party.deck_editing import OpenDeck
from game.party.library import Library
from game.party.storage.disk import Disk

SMALL, LARGE = 2_000, 20_000
TARGET = 12
ROUNDS = 5


def sample_card(kind: Kind, n: int) -> Card:
    if kind is Kind.BLANKS:
        answers = ("needles", "ears", "handbag", "cardigan", "wool", "fingers", "slippers", "teeth")
        return BlankCard(
            f"On bus {n}, Gran knitted until smoke came from her ___.", "pink", answers
        )
    if kind is Kind.SUPER_MATCH:
        return SuperMatchCard(f"Birthday {n} ___", "gold", ("cake", "party", "present"))
    whites = ("cap", "hat", "mat", "gel", "bag", "toy")
    return DoubleTakeCard(f"Room {n}", tuple(Phrase("bath", w, f"bath {w}") for w in whites))


def seconds_to_read(paths: list[Path]) -> float:
    """Processor time, which other programs disturb less than they do the clock."""
    start = time.process_time()
    for path in paths:
        if problems := read_deck(path).problems:
            sys.exit(str(problems[0]))
    return time.process_time() - start


def compare(folder: Path, kind: Kind, suffix: str) -> float:
    small, large = folder / f"small{suffix}", folder / f"large{suffix}"
    for path, count in ((small, SMALL), (large, LARGE)):
        write_deck(path, path.stem, kind, "family", [sample_card(kind, n) for n in range(count)])
    # Each round reads the small deck ten times, so that both sides meet the same noise.
    times = LARGE // SMALL
    rounds = [
        (seconds_to_read([small] * times) / times, seconds_to_read([large])) for _ in range(ROUNDS)
    ]
    short, long = (statistics.median(side) for side in zip(*rounds, strict=True))
    ratio = statistics.median(each / one for one, each in rounds)
    print(f"{kind:12} {suffix:6} {short * 1000:8.0f} ms {long * 1000:9.0f} ms {ratio:6.1f}")
    return ratio


def longest_poll(library: Library) -> float:
    """Processor time, in the whole of the game's process, over the dearest frame."""
    longest = 0.0
    while library.busy:
        start = time.process_time()
        time.sleep(1 / 60)
        library.poll()
        longest = max(longest, time.process_time() - start)
    return longest


def in_the_background(folder: Path, kind: Kind) -> None:
    path, disk = folder / "large.yaml", Disk()
    write_deck(path, path.stem, kind, "family", [sample_card(kind, n) for n in range(LARGE)])
    library = Library(folder / kind, [], disk, print)
    assert library.decks  # as the lobby has them by now
    library.drop(path, lambda _: None, print)
    drop = longest_poll(library)
    OpenDeck.of(library, library.own_decks[0], sys.exit).put(0, sample_card(kind, -1), lambda: None)
    edit, whole = longest_poll(library), seconds_to_read([path])
    print(f"{kind:12} dearest frame: drop {drop * 1000:.0f} ms, edit {edit * 1000:.0f} ms", end="")
    print(f"; {max(drop, edit) / whole:.1%} of reading it in one go")
    disk.close()
    library.close()


def main() -> int:
    print(f"{'':19} {SMALL:,} cards {LARGE:,} cards  ratio")
    with tempfile.TemporaryDirectory() as folder:
        worst = max(compare(Path(folder), kind, s) for kind in Kind for s in (".yaml", ".csv"))
        for kind in Kind:
            in_the_background(Path(folder), kind)
    shipped = deck_files([SHIPPED_DECKS])
    seconds = statistics.median(seconds_to_read(shipped) for _ in range(ROUNDS))
    print(f"The {len(shipped)} shipped decks: {seconds * 1000:.0f} ms")
    print(f"Worst ratio {worst:.1f}; the target is at most {TARGET}.")
    return int(worst > TARGET)


if __name__ == "__main__":
    sys.exit(main())
