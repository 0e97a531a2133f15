"""The party at one moment, as a value that the server's thread can safely read."""

import time
from collections.abc import Mapping
from dataclasses import dataclass

from game.engine.clock import Clock
from game.games.doubletake.rules.views import SecretCard
from game.party.controls import Prompt
from game.party.either_game import View
from game.engine.table import Seat


@dataclass(frozen=True)
class Secrets:
    """What one seat alone may see."""

    draft: str
    answer: str | None
    card: SecretCard | None


@dataclass(frozen=True)
class OnAir:
    """The game in play."""

    view: View
    clock: Clock
    taken_at: float  # when the clock was read, by `time.monotonic`
    clock_running: bool
    paused: bool
    claiming: bool
    spokesperson: int | None
    secrets: Mapping[int, Secrets]

    def clock_face(self) -> dict[str, int] | None:
        """Enough for a page to run the clock by itself, in milliseconds as of now."""
        if self.clock.length is None or self.clock.left is None:
            return None
        since = round(1000 * (time.monotonic() - self.taken_at)) if self.clock_running else 0
        left = max(0, self.clock.left - since)
        return {"left": left, "length": self.clock.length, "running": self.clock_running}


@dataclass(frozen=True)
class Room:
    seats: tuple[Seat, ...]
    vacant: tuple[Seat, ...]  # a phone with the code may take these over
    unseated: frozenset[str]  # phones that had a seat earlier this evening
    displaced: Mapping[str, Seat]  # phones whose seat another has taken over
    saved: frozenset[str]  # devices with a seat in a game that could be continued
    host: str
    prompt: Prompt
    on_air: OnAir | None
    # Stamps, which never come round again: one for the card in play, one for the TV's screen.
    take: str
    screen: str

    def seat_of(self, device: str) -> Seat | None:
        return next((seat for seat in self.seats if seat.device == device), None)
