"""Seat scripted phones at a running game. Each plays its own seat's moves, and starts no game.

    python -m tools.rigs.phone_crowd http://127.0.0.1:1980/CODE

For every tap it prints the phone's id, the tap's number, and `time.monotonic()` as the tap left.
That clock is shared by the processes of one machine. It ends when the game hangs up.
"""

import argparse
import contextlib
import random
import sys
import threading
import time

from tools.rigs.handset import Control, Handset

NAMES = ("Maureen", "Dev", "Zoë", "Grandad", "Kwame", "Priya", "Tom", "Beryl")
ANSWERS = ("teapot", "custard", "slippers")  # few, so that some match
QUICKEST = 0.1  # seconds between taps; any faster would near the game's rate limit


def next_tap(phone: Handset, name: str, chance: random.Random) -> tuple[Control, str, bool] | None:
    """A control, the text that goes with it, and whether that is only a draft."""
    shown, controls = phone.news["snapshot"], phone.controls
    if "seat" not in shown:
        return (controls["join"], name, False) if "join" in controls else None
    if "me" not in controls or "pause" not in controls or shown["page"].get("mood") == "locked":
        return None  # a menu is open, or it has had its go
    usual = [each for each in controls.values() if each["look"] in ("go", "choice")]
    if not (usual := [each for each in usual if not each.get("chosen")]):
        return None
    control = chance.choice(usual)
    if "box" not in control:
        return control, "", False
    if (typed := control["box"].get("text", "")) in ANSWERS:
        return control, typed, False
    word = chance.choice([each for each in ANSWERS if each.startswith(typed)] or ANSWERS)
    return control, word[: len(typed) + 2], True


def listen(phone: Handset) -> None:
    with contextlib.suppress(OSError):
        while True:
            phone.listen()


def play(phone: Handset, name: str, pace: float, chance: random.Random) -> None:
    listening = threading.Thread(target=listen, args=(phone,), daemon=True)
    listening.start()
    while listening.is_alive():
        if tap := next_tap(phone, name, chance):
            print(f"{phone.device.id}\t{phone.count + 1}\t{time.monotonic()}\n", end="", flush=True)
            with contextlib.suppress(OSError):
                phone.send_tap(*tap)
        time.sleep(max(QUICKEST, chance.uniform(0.5, 1.5) * pace))


def crowd(address: str, phones: int, pace: float, seed: int) -> None:
    players = []
    for name in NAMES[:phones]:
        phone = Handset(address)
        while not phone.news["snapshot"]:
            phone.listen()
        if not phone.news["code"]:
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
