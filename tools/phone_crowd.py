"""Seat scripted phones at a running game. Each plays its own seat's moves, and none is the host.

    python tools/phone_crowd.py http://127.0.0.1:1980/CODE

For every tap it prints the phone's device name, the button, and `time.monotonic()` as the tap left.
That clock is shared by the processes of one machine. It ends when the game hangs up.
"""

import argparse
import asyncio
import contextlib
import json
import random
import secrets
import sys
import time
from itertools import count
from typing import Any
from urllib.parse import urlsplit

import aiohttp

from game.phones.messages import device_for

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


async def play(address: str, name: str, pace: float, chance: random.Random) -> None:
    url, token = urlsplit(address), secrets.token_hex(16)
    async with (
        aiohttp.ClientSession() as session,
        session.ws_connect(f"ws://{url.netloc}/phone") as socket,
    ):
        await socket.send_json({"token": token, "code": url.path.strip("/")})
        news = await socket.receive_json()
        if not news["has_code"]:
            raise ValueError(news["refusal"] or "The address has no room code.")

        async def listen() -> None:
            nonlocal news
            async for message in socket:
                news = json.loads(message.data)

        listening, numbers = asyncio.create_task(listen()), count(1)
        while not listening.done():
            if tap := next_tap(news["screen"], name, chance):
                left = time.monotonic()
                with contextlib.suppress(ConnectionError):
                    await socket.send_json({"n": next(numbers), "tap": tap[0], "text": tap[1]})
                    print(device_for(token), tap[0], left, sep="\t", flush=True)
            await asyncio.sleep(max(QUICKEST, chance.uniform(0.5, 1.5) * pace))


async def crowd(address: str, phones: int, pace: float, seed: int) -> None:
    names = NAMES[:phones]
    await asyncio.gather(*(play(address, n, pace, random.Random(f"{seed}{n}")) for n in names))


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
        asyncio.run(crowd(options.address, options.phones, options.pace, options.seed))
    except (aiohttp.ClientError, ValueError) as error:
        sys.exit(f"Cannot join {options.address}: {error}")
    except KeyboardInterrupt:
        pass


if __name__ == "__main__":
    main()
