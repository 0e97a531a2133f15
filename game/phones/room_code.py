"""The room code, which lets a phone in for one evening, and the limits on guessing it."""

import secrets
import time
from collections.abc import Callable

from cachetools import LRUCache

from game.engine.devices import Device
from game.party.preferences import Preferences
from game.phones.allowance import Allowance, Rate

CODE_LENGTH = 4
_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # without vowels it spells nothing, and has no O or I to misread

SAME_EVENING_SECONDS = 4 * 60 * 60
WRONG_CODES_FROM_ONE_ADDRESS = Rate(at_once=5, each_second=0.1)
WRONG_CODES_IN_ALL = Rate(at_once=30, each_second=0.5)
_MOST_REMEMBERED = 1024  # phones, and addresses


def tonights_code(preferences: Preferences, now: float) -> str:
    """The code that was in use a short while ago, or else a new one. `now` is Unix time.

    Keeping the code is what lets every open page back in after a crash.
    """
    code = preferences.room_code
    is_recent = now - SAME_EVENING_SECONDS < preferences.room_code_used_at <= now
    if is_recent and len(code) == CODE_LENGTH and set(code) <= set(_LETTERS):
        return code
    return "".join(secrets.choice(_LETTERS) for _ in range(CODE_LENGTH))


class CodeCheck:
    """Checks the codes that phones give, and slows down anyone who is guessing."""

    def __init__(self, code: str, now: Callable[[], float] = time.monotonic) -> None:
        self.code = code
        self._now = now
        self._in_all = Allowance(WRONG_CODES_IN_ALL, now)
        self._by_address: LRUCache[str, Allowance] = LRUCache(_MOST_REMEMBERED)
        self._let_in: LRUCache[Device, bool] = LRUCache(_MOST_REMEMBERED)

    def has_let_in(self, phone: Device) -> bool:
        """Whether a phone has given the code. It is not asked again, so guessers cannot bar it."""
        return self._let_in.get(phone, False)

    def try_code(self, phone: Device, address: str, code: str) -> str | None:
        """Let the phone in if its code is right. Otherwise, return what to tell it."""
        allowance = self._by_address.get(address)
        if allowance is None:
            allowance = Allowance(WRONG_CODES_FROM_ONE_ADDRESS, self._now)
        # Even the right code has to wait, or a guesser would learn as fast as ever.
        if allowance.left < 1 or self._in_all.left < 1:
            return "Too many wrong codes. Wait ten seconds, then try again."
        if code.strip().upper() == self.code:
            self._let_in[phone] = True
            return None
        allowance.spend()
        self._in_all.spend()
        self._by_address[address] = allowance
        return "That is not the code on the TV. It is new each evening."
