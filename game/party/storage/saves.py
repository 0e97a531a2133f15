"""A game on disk: how it was set up, then every move."""

import secrets
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from game.engine.devices import Device
from game.engine.game import AnyGame
from game.engine.history import History
from game.engine.players import Player
from game.engine.table import Seat
from game.party.storage.disk import Disk, too_new
from game.party.storage.journal import Journal, TooNew
from game.party.storage.records import from_record, to_record

FORMAT = "telly-night-save"
VERSION = 4
MOST_OFFERED = 6  # older saves come up as these are finished or thrown away


@dataclass(frozen=True)
class SetUp:
    settings: object  # their class tells which game it is
    first: int
    seats: tuple[Seat, ...]
    host: Device | None = None
    wins: dict[str, int] = field(default_factory=dict)  # the evening so far, by name
    began: int = 0  # Unix time
    panellists: tuple[Player, ...] = ()  # seated for this game alone
    passed_phone: Device | None = None  # it shows the actors their card, and may have no seat


class Replay:
    """A game as its records tell it."""

    game: AnyGame
    set_up: SetUp
    history: History[Any, Any]

    def __init__(self, games: Sequence[AnyGame]) -> None:
        self._games = {game.rules.settings.__name__: game for game in games}

    @property
    def opened(self) -> bool:
        return hasattr(self, "set_up")

    def replay(self, record: dict[str, Any]) -> None:
        if "set_up" in record:
            game = self._games[record["set_up"]["settings"]["is"]]
            settings = from_record(game.rules.settings, record["set_up"]["settings"])
            self._open(game, replace(from_record(SetUp, record["set_up"]), settings=settings))
        elif not self.opened:
            raise ValueError("no set-up")
        if "clock" in record:
            self.history.clock = self.history.clock.at(from_record(int, record["clock"]))
        if "move" in record:
            self.history.play(from_record(self.game.rules.moves, record["move"]))
        if "undo" in record:
            self.history.undo()
        if "seats" in record:
            seats = from_record(tuple[Seat, ...], record["seats"])
            host = from_record(Device | None, record["host"])
            self.set_up = replace(self.set_up, seats=seats, host=host)
        if "passed_phone" in record:
            phone = from_record(Device | None, record["passed_phone"])
            self.set_up = replace(self.set_up, passed_phone=phone)

    def _open(self, game: AnyGame, set_up: SetUp) -> None:
        players = [*(seat.player for seat in set_up.seats), *set_up.panellists]
        opening = game.rules.start(players, set_up.settings, set_up.first)
        self.game, self.set_up, self.history = game, set_up, History(game.rules, opening)


class Save(Replay):
    """A game's history, with every change to it written down."""

    def __init__(self, path: Path, games: Sequence[AnyGame], disk: Disk) -> None:
        super().__init__(games)
        self.journal = Journal(path, FORMAT, VERSION, disk, alone=True)

    @classmethod
    def begin(cls, folder: Path, disk: Disk, game: AnyGame, set_up: SetUp) -> "Save":
        name = f"{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(3)}.save"
        save = cls(folder / name, [game], disk)
        save._open(game, set_up)
        save.journal.append({"set_up": to_record(set_up)})
        return save

    def play(self, move: object) -> Sequence[object]:
        spent = self.history.clock.spent
        happened = self.history.play(move)
        self.journal.append({"clock": spent, "move": to_record(move)})
        return happened

    def undo(self) -> None:
        self.history.undo()
        self.journal.append({"undo": True})

    def note_clock(self) -> None:
        self.journal.append({"clock": self.history.clock.spent})

    def note_seats(self, seats: tuple[Seat, ...], host: Device | None) -> None:
        if (seats, host) != (self.set_up.seats, self.set_up.host):
            self.set_up = replace(self.set_up, seats=seats, host=host)
            self.journal.append({"seats": to_record(seats), "host": to_record(host)})

    def note_passed_phone(self, phone: Device | None) -> None:
        if phone != self.set_up.passed_phone:
            self.set_up = replace(self.set_up, passed_phone=phone)
            self.journal.append({"passed_phone": to_record(phone)})


def unfinished_games(
    folder: Path, games: Sequence[AnyGame], disk: Disk, tell: Callable[[str], None]
) -> list[Save]:
    """The saves that can be continued, last played first. Each stays locked while it is open."""
    found: list[Save] = []
    for path in sorted(folder.glob("*.save"), key=_last_played, reverse=True):
        if len(found) == MOST_OFFERED:
            break
        save = Save(path, games, disk)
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
