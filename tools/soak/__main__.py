"""Try to spoil the evening: kills, random input, many games, and cut saves.

python -m tools.soak                      all four trials, in full
python -m tools.soak inputs --scale 0.01  one trial, a hundredth as long
"""

import argparse
import subprocess
import sys
import tempfile
import time
import traceback
from collections import Counter
from pathlib import Path

from tools.soak.kills import kills
from tools.soak.memory import memory
from tools.soak.monkey import monkey

_PREFIX_TESTS = ("tests/party/test_resuming.py", "-k", "any_prefix or every_byte")


def _listed(counts: Counter[str]) -> str:
    return ", ".join(f"{name} {count:,}" for name, count in sorted(counts.items()))


def _kills(home: Path, scale: float, seed: int) -> bool:
    scenes = kills(home, max(1, round(200 * scale)), seed)
    print(f"{scenes.total()} kills, each continued with no acknowledged move lost")
    print(f"  killed in: {_listed(scenes)}")
    return True


def _inputs(home: Path, scale: float, seed: int) -> bool:
    coverage = monkey(home, round(1_000_000 * scale), seed)
    print(f"{coverage.kinds.total():,} inputs with no exception: {_listed(coverage.kinds)}")
    print(f"  {len(coverage.places)} screens and phases: {_listed(coverage.places)}")
    print(f"  never reached: {', '.join(coverage.missed) or 'none'}")
    print(f"  {coverage.finished.total()} games finished from: {_listed(coverage.finished)}")
    return scale < 1 or not coverage.missed


def _memory(home: Path, scale: float, seed: int) -> bool:
    after_each, peak = memory(home, max(6, round(50 * scale)), seed)
    sizes = [size / 1e6 for size in after_each]
    growth = sizes[-1] / sizes[4] - 1
    print(f"{len(sizes)} games: {sizes[4]:.1f} MB after the fifth, {sizes[-1]:.1f} after the last")
    print(f"  {growth:+.1%}; after every fifth: {', '.join(f'{s:.0f}' for s in sizes[4::5])}")
    print(f"  peak {peak / 1e6:.0f} MB (target 300)")
    return abs(growth) <= 0.05


def _prefixes(_home: Path, _scale: float, _seed: int) -> bool:
    command = [sys.executable, "-m", "pytest", "-q", "-n0", *_PREFIX_TESTS]
    return subprocess.run(command, cwd=Path(__file__).parents[2]).returncode == 0


_TRIALS = {"kills": _kills, "inputs": _inputs, "memory": _memory, "prefixes": _prefixes}


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("trials", nargs="*", help=", ".join(_TRIALS))
    parser.add_argument("--scale", type=float, default=1.0, help="of the full length")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if unknown := set(options.trials) - _TRIALS.keys():
        parser.error(f"there is no trial called {unknown.pop()!r}")
    failed = False
    for name in options.trials or _TRIALS:
        began = time.monotonic()
        with tempfile.TemporaryDirectory(prefix="telly-night-soak-") as home:
            try:
                passed = _TRIALS[name](Path(home), options.scale, options.seed)
            except Exception:
                traceback.print_exc()
                passed = False
        verdict = "passed" if passed else "FAILED"
        print(f"{name}: {verdict} in {time.monotonic() - began:.0f} s\n", flush=True)
        failed |= not passed
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
