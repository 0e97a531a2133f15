"""Seat scripted phones at a running game. Each plays its own seat's moves, and none is the host.

    python tools/phone_crowd.py http://127.0.0.1:1980/CODE

For every tap it prints the phone's device name, the button, and `time.monotonic()` as the tap left.
That clock is shared by the processes of one machine. It ends when the game hangs up.
"""

import argparse
import contextlib
import random
import sys
import threading
import time
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).parents[1]))

from tools.handset import Handset

NAMES = ("Maureen", "Dev", "Zoë", "Grandad", "Kwame", "Priya", "Tom", "Beryl")
ANSWERS = ("teapot", "custard", "slippers")  # few, so that some match
QUICKEST = 0.1  # seconds between taps; any faster would near the game's rate limit

Screen = dict[str, Any]


def next_tap(screen: Screen, name: str, chance: random.Random) -> tuple[str, str] | None:
    """A button, and the text that goes with it."""
    if screen["kind"] == "join":
        return screen["field"]["submit"]["id"], name
    if "seat" not in screen or screen["kind"] == "locked":
        return None
    if field := screen.get("field"):
        typed = field.get("text", "")
        if typed in ANSWERS:
            return field["submit"]["id"], typed
        word = chance.choice([w for w in ANSWERS if w.startswith(typed)] or ANSWERS)
        return field["typing"]["id"], word[: len(typed) + 2]
    offered = (*screen.get("choices", ()), *screen.get("buttons", ()))
    live = [button["id"] for button in offered if "id" in button and not button.get("chosen")]
    return (chance.choice(live), "") if live else None


def listen(phone: Handset) -> None:
    with contextlib.suppress(OSError):
        while True:
            phone.listen()


def play(phone: Handset, name: str, pace: float, chance: random.Random) -> None:
    listening = threading.Thread(target=listen, args=(phone,), daemon=True)
    listening.start()
    while listening.is_alive():
        if tap := next_tap(phone.news["screen"], name, chance):
            print(f"{phone.device}\t{tap[0]}\t{time.monotonic()}\n", end="", flush=True)
            with contextlib.suppress(OSError):
                phone.send_tap(*tap)
        time.sleep(max(QUICKEST, chance.uniform(0.5, 1.5) * pace))


def crowd(address: str, phones: int, pace: float, seed: int) -> None:
    players = []
    for name in NAMES[:phones]:
        phone = Handset(address)
        while not phone.news["screen"]:
            phone.listen()
        if not phone.news["has_code"]:
            raise ValueError(phone.news["refusal"] or "The address has no room code.")
        arguments = (phone, name, pace, random.Random(f"{seed}{name}"))
        players.append(threading.Thread(target=play, args=arguments, daemon=True))
        players[-1].start()
    for player in players:
        player.join()


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("address", help="as the game prints it, with the code")
    parser.add_argument("--phones", type=int, default=8, choices=range(1, 9))
    parser.add_argument("--pace", type=float, default=0.5, help="seconds between one phone's taps")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    try:
        crowd(options.address, options.phones, options.pace, options.seed)
    except (OSError, ValueError) as error:
        sys.exit(f"Cannot join {options.address}: {error}")
    except KeyboardInterrupt:
        pass


if __name__ == "__main__":
    main()
