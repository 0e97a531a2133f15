"""The room code, and limits on guessing it."""

import secrets
import time
from collections.abc import Callable

from game.phones.allowance import Allowance

CODE_LENGTH = 4
_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # without vowels it spells nothing, and has no O or I to misread

# How many at once, and then how many a second.
WRONG_CODES_EACH = (5, 0.1)
WRONG_CODES_IN_ALL = (30, 0.5)


def new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(CODE_LENGTH))


class CodeCheck:
    def __init__(self, code: str, now: Callable[[], float] = time.monotonic) -> None:
        self._code, self._now = code, now
        self._everyone = Allowance(*WRONG_CODES_IN_ALL, now)
        self._each: dict[str, Allowance] = {}

    def refusal(self, address: str, code: str) -> str | None:
        """Why this code does not let its sender in, if it does not."""
        theirs = self._each.get(address) or Allowance(*WRONG_CODES_EACH, self._now)
        # Even the right code has to wait, or a guesser would learn as fast as ever.
        if min(theirs.left, self._everyone.left) < 1:
            return "Too many wrong codes. Wait ten seconds, then try again."
        if code.strip().upper() == self._code:
            return None
        theirs.spend()
        self._everyone.spend()
        self._each = {a: each for a, each in self._each.items() if each.left < WRONG_CODES_EACH[0]}
        self._each[address] = theirs
        return "That is not the code on the TV. It is new each time the game is opened."
