"""A game on disk: how it was set up, then every move."""

import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from game.games.blankety_blank.rules import moves as blankety_moves
from game.games.blankety_blank.rules.settings import BlanketySettings
from game.games.doubletake.rules import moves as doubletake_moves
from game.party import either_game
from game.party.either_game import Event, Game, Move, Settings
from game.party.history import History
from game.party.storage.disk import Disk, too_new
from game.party.storage.journal import Journal, TooNew
from game.party.storage.records import from_record, to_record
from game.party.table import Seat

VERSION = 1
MOST_OFFERED = 6  # older saves come up as these are finished or thrown away


@dataclass(frozen=True)
class SetUp:
    settings: Settings
    first: int
    seats: tuple[Seat, ...]
    host: str | None = None
    wins: dict[str, int] = field(default_factory=dict)  # the evening so far, by name
    began: int = 0  # Unix time

    @property
    def game(self) -> Game:
        blankety = isinstance(self.settings, BlanketySettings)
        return Game.BLANKETY_BLANK if blankety else Game.DOUBLETAKE

    def opening(self) -> History:
        players = [seat.player for seat in self.seats]
        return History(either_game.start(players, self.settings, self.first))


class Save:
    """A game's history, with every change to it written down."""

    set_up: SetUp
    history: History

    def __init__(self, path: Path, disk: Disk) -> None:
        self.journal = Journal(path, "telly-night-save", VERSION, disk, alone=True)

    @classmethod
    def begin(cls, folder: Path, disk: Disk, set_up: SetUp) -> "Save":
        name = f"{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(3)}.save"
        save = cls(folder / name, disk)
        save.set_up, save.history = set_up, set_up.opening()
        save.journal.append({"set_up": to_record(set_up)})
        return save

    def play(self, move: Move) -> list[Event]:
        spent = self.history.clock.spent
        happened = self.history.play(move)
        self.journal.append({"clock": spent, "move": to_record(move)})
        return happened

    def undo(self) -> None:
        self.history.undo()
        self.journal.append({"undo": True})

    def note_clock(self) -> None:
        self.journal.append({"clock": self.history.clock.spent})

    def note_seats(self, seats: tuple[Seat, ...], host: str | None) -> None:
        if (seats, host) != (self.set_up.seats, self.set_up.host):
            self.set_up = replace(self.set_up, seats=seats, host=host)
            self.journal.append({"seats": to_record(seats), "host": host})

    def replay(self, record: dict[str, Any]) -> None:
        if "set_up" in record:
            set_up = from_record(SetUp, record["set_up"])
            self.history, self.set_up = set_up.opening(), set_up
        elif not self.opened:
            raise ValueError("no set-up")
        if "clock" in record:
            self.history.clock = self.history.clock.at(from_record(int, record["clock"]))
        if "move" in record:
            blankety = isinstance(self.set_up.settings, BlanketySettings)
            kind = blankety_moves.Move if blankety else doubletake_moves.Move
            self.history.play(from_record(kind, record["move"]))
        if "undo" in record:
            self.history.undo()
        if "seats" in record:
            seats = from_record(tuple[Seat, ...], record["seats"])
            self.set_up = replace(self.set_up, seats=seats, host=record["host"])

    @property
    def opened(self) -> bool:
        return hasattr(self, "set_up")


def unfinished_games(folder: Path, disk: Disk, tell: Callable[[str], None]) -> list[Save]:
    """The saves that can be continued, last played first. Each stays locked while it is open."""
    found: list[Save] = []
    for path in sorted(folder.glob("*.save"), key=_last_played, reverse=True):
        if len(found) == MOST_OFFERED:
            break
        save = Save(path, disk)
        try:
            if notice := save.journal.read(save.replay):
                tell(notice)
            if save.opened:
                found.append(save)
            else:
                save.journal.delete()  # it holds no game, and any damage is set aside first
            continue
        except TooNew:
            tell(too_new(path))
        except BlockingIOError:
            pass  # it is being played in another window
        except OSError as error:
            tell(f"{path.name} cannot be read: {error.strerror}.")
        save.journal.close()
    return found


def _last_played(path: Path) -> tuple[int, str]:
    try:
        return path.stat().st_mtime_ns, path.name
    except OSError:
        return 0, path.name
