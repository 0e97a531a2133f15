"""Seat scripted phones at a running game. Each plays its own seat's moves, and starts no game.

    python -m tools.rigs.phone_crowd http://127.0.0.1:1980/CODE

Phones in the audience take no seat. They follow the news, and laugh when they can.

For every player's tap it prints the phone's id, the tap's number, and `time.monotonic()` as the
tap left. That clock is shared by the processes of one machine. It ends when the game hangs up.
"""

import argparse
import contextlib
import random
import sys
import threading
import time
from typing import NamedTuple

from tools.rigs.handset import Control, Handset

NAMES = ("Maureen", "Dev", "Zoë", "Grandad", "Kwame", "Priya", "Tom", "Beryl")
ANSWERS = ("teapot", "custard", "slippers")  # few, so that some match
QUICKEST_SECONDS = 0.1  # between taps; any faster would near the game's rate limit


class Tap(NamedTuple):
    control: Control
    text: str = ""
    draft: bool = False


def players_tap(phone: Handset, name: str, chance: random.Random) -> Tap | None:
    shown, controls = phone.news["snapshot"], phone.controls
    if "seat" not in shown:
        return Tap(controls["join"], name) if "join" in controls else None
    if "me" not in controls or "pause" not in controls or shown["page"].get("mood") == "locked":
        return None  # a menu is open, or it has had its go
    usual = [
        control
        for control in controls.values()
        if control["look"] in ("go", "choice") and not control.get("chosen")
    ]
    if not usual:
        return None
    control = chance.choice(usual)
    if "box" not in control:
        return Tap(control)
    typed = control["box"].get("text", "")
    if typed in ANSWERS:
        return Tap(control, typed)
    word = chance.choice([each for each in ANSWERS if each.startswith(typed)] or ANSWERS)
    return Tap(control, word[: len(typed) + 2], draft=True)


def watchers_tap(phone: Handset, chance: random.Random) -> Tap | None:
    if "watch" in phone.controls:
        return Tap(phone.controls["watch"])
    laughs = [control for control in phone.controls.values() if control["id"].startswith("laugh")]
    return Tap(chance.choice(laughs)) if laughs else None


def listen(phone: Handset) -> None:
    with contextlib.suppress(OSError):
        while True:
            phone.listen()


def play(phone: Handset, name: str | None, pace: float, chance: random.Random) -> None:
    """Tap until the game hangs up. A phone with no name is in the audience."""
    listening = threading.Thread(target=listen, args=(phone,), daemon=True)
    listening.start()
    while listening.is_alive():
        tap = players_tap(phone, name, chance) if name else watchers_tap(phone, chance)
        if tap and name:
            print(f"{phone.device.id}\t{phone.count + 1}\t{time.monotonic()}\n", end="", flush=True)
        if tap:
            with contextlib.suppress(OSError):
                phone.send_tap(*tap)
        time.sleep(max(QUICKEST_SECONDS, chance.uniform(0.5, 1.5) * pace))


def crowd(address: str, players: int, audience: int, pace: float, seed: int) -> None:
    names: list[str | None] = [*NAMES[:players], *(None for _ in range(audience))]
    threads = []
    for number, name in enumerate(names):
        phone = Handset(address)
        while not phone.news["snapshot"]:
            phone.listen()
        if not phone.news["code"]:
            raise ValueError(phone.news["refusal"] or "The address has no room code.")
        arguments = (phone, name, pace, random.Random(f"{seed}/{number}"))
        threads.append(threading.Thread(target=play, args=arguments, daemon=True))
        threads[-1].start()
    for thread in threads:
        thread.join()


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("address", help="as the game prints it, with the code")
    parser.add_argument("--phones", type=int, default=8, choices=range(9), help="players")
    parser.add_argument("--audience", type=int, default=0, choices=range(61), metavar="0..60")
    parser.add_argument("--pace", type=float, default=0.5, help="seconds between one phone's taps")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    try:
        crowd(options.address, options.phones, options.audience, options.pace, options.seed)
    except (OSError, ValueError) as error:
        sys.exit(f"Cannot join {options.address}: {error}")
    except KeyboardInterrupt:
        pass


if __name__ == "__main__":
    main()
