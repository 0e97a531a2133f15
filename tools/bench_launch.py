"""Shows that the executable takes at most 2.5 times as long as the source to show its first frame.

    uv run --group exe python -m tools.bench_launch

It builds both kinds of executable, then launches each in turn on a 1920 by 1080 Xvfb, and watches
the screen for the title card. It exits with status 1 if a ratio is over the target.
"""

import argparse
import compileall
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tools.build_exe import ROOT, build
from tools.desktop import Desktop, desktop, missing_programs, running, until

TARGET = 2.5
ROUNDS = 11


def seconds_to_first_frame(screen: Desktop, command: list[str], home: Path) -> float:
    until("a dark screen", lambda: not screen.is_lit())
    environment = {"HOME": str(home), "SDL_AUDIODRIVER": "dummy", **screen.settings}
    start = time.perf_counter()
    with running(command, cwd=ROOT, env=environment, stdout=subprocess.DEVNULL):
        until("the first frame", screen.is_lit, every=0.005)
        return time.perf_counter() - start


def main() -> int:
    argparse.ArgumentParser(description=__doc__).parse_args()
    if missing := missing_programs():
        sys.exit(f"This needs {', '.join(missing)}.")
    compileall.compile_dir(ROOT / "game", quiet=1)  # or the source would be slowed by compiling
    with tempfile.TemporaryDirectory() as folder, desktop() as screen:
        scratch = Path(folder)
        one_file = build(scratch / "file")
        commands = {
            "source": [sys.executable, "-m", "game"],
            "one file": [str(one_file)],
            "one folder": [str(build(scratch / "folder", onedir=True))],
        }
        print(f"One file is {one_file.stat().st_size / 1e6:.1f} MB.")
        # Each round launches all three, so that they meet the same noise. The first warms up.
        rounds = [
            {name: seconds_to_first_frame(screen, each, scratch) for name, each in commands.items()}
            for _ in range(1 + ROUNDS)
        ][1:]
    print(f"Medians of {ROUNDS} rounds, and the range of the ratio:")
    worst = 0.0
    for name in commands:
        seconds = statistics.median(times[name] for times in rounds)
        ratios = [times[name] / times["source"] for times in rounds]
        ratio = statistics.median(ratios)
        print(f"{name:11} {seconds:5.2f} s {ratio:5.2f} ({min(ratios):.2f} to {max(ratios):.2f})")
        worst = max(worst, ratio)
    print(f"Worst ratio {worst:.2f}; the target is at most {TARGET}.")
    return int(worst > TARGET)


if __name__ == "__main__":
    sys.exit(main())
