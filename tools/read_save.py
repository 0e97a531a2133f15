"""Open each save as Continue would, change nothing, and print where it stands as a line of JSON.

    python tools/read_save.py tests/party/samples/v1/saves/*.save

A file that holds no game gets a message on standard error instead, and the exit status is then 1.
"""

import argparse
import json
import sys
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game.games.catalogue import GAMES
from game.party.storage.journal import TooNew, read_records
from game.party.storage.saves import FORMAT, VERSION, Replay


class NoGame(Exception):
    """Its text says why."""


def read(path: Path) -> dict[str, Any]:
    replay = Replay(GAMES)
    try:
        data = path.read_bytes()
        good, damaged = read_records(data, FORMAT, VERSION, replay.replay)
    except OSError as error:
        raise NoGame(f"it cannot be read: {error.strerror}") from error
    except TooNew:
        raise NoGame("it is from a newer Telly Night") from None
    if not replay.opened:
        if damaged and not good:
            raise NoGame("it is not a Telly Night save")
        raise NoGame(f"its set-up is {'damaged' if damaged else 'missing'}")
    if damaged:
        line = data.count(b"\n", 0, good) + 1
        print(f"{path}:{line}: damaged, so only what comes before is read", file=sys.stderr)
    replay.migrate()
    return summary(replay)


def summary(replay: Replay) -> dict[str, Any]:
    state = replay.history.state
    # A name that was changed in a pause has not reached the rules yet.
    names = {} if state.winners else {seat.seat: seat.billing for seat in replay.set_up.seats}
    people = (player for player in state.players if not player.panellist)
    return {
        "game": replay.game.id,
        "players": [names.get(player.seat, player.name) for player in people],
        **replay.game.tally(state),
        "clock_ms": replay.history.clock.spent,
    }


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    failed = False
    for path in parser.parse_args().files:
        try:
            print(json.dumps(read(path)))
        except NoGame as reason:
            print(f"{path}: {reason}", file=sys.stderr)
            failed = True
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
