"""Measures the judge on a tab-separated file of pairs with the columns kind, a, b and label.

python tools/judge_pairs.py FILE [--verdicts]
"""

import argparse
import math
import sys
import time
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from game.answers.judge import Verdict, judge, load


class Pair(NamedTuple):
    kind: str
    a: str
    b: str


def read_pairs(path: Path) -> list[Pair]:
    """The file's rows. Quotes are part of an answer, and the heading row is optional."""
    lines = path.read_text(encoding="utf-8-sig").split("\n")
    rows = [(number, line.split("\t")) for number, line in enumerate(lines, 1) if line]
    columns = [0, 1, 2]
    if rows and set(Pair._fields) <= set(rows[0][1]):
        heading = rows.pop(0)[1]
        columns = [heading.index(name) for name in Pair._fields]
    for number, row in rows:
        if len(row) <= max(columns):
            raise ValueError(f"line {number} needs kind, a and b, separated by tabs")
    return [Pair(*(row[column] for column in columns)) for _, row in rows]


def print_rates(pairs: list[Pair]) -> None:
    load()
    verdicts: defaultdict[str, Counter[Verdict]] = defaultdict(Counter)
    seconds = []
    for pair in pairs:
        start = time.perf_counter()
        verdict = judge(pair.a, pair.b)
        seconds.append(time.perf_counter() - start)
        verdicts[pair.kind][verdict] += 1
    print(f"{'kind':<12}{'pairs':>7}{'same':>10}{'ask':>10}{'different':>11}{'same or ask':>13}")
    for kind, counts in sorted(verdicts.items()):
        total = counts.total()
        same, ask, different = (counts[verdict] / total for verdict in Verdict)
        print(f"{kind:<12}{total:>7}{same:>10.2%}{ask:>10.2%}{different:>11.2%}{same + ask:>13.2%}")
    seconds.sort()
    median, p99 = (1000 * seconds[math.ceil(len(seconds) * share) - 1] for share in (0.5, 0.99))
    print(f"time a pair: median {median:.3f} ms, 99th percentile {p99:.3f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the judge on a file of answer pairs.")
    parser.add_argument("file", type=Path, metavar="FILE", help="columns: kind, a, b, label")
    parser.add_argument("--verdicts", action="store_true", help="print only each row's verdict")
    options = parser.parse_args()
    try:
        pairs = read_pairs(options.file)
    except OSError as error:
        sys.exit(f"{options.file}: {error.strerror}")
    except ValueError as error:
        sys.exit(f"{options.file}: {error}")
    if options.verdicts:
        for pair in pairs:
            print(judge(pair.a, pair.b))
    elif pairs:
        print_rates(pairs)
    else:
        sys.exit(f"{options.file}: no pairs to judge")


if __name__ == "__main__":
    main()
