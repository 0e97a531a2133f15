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
from game.engine.rules import Rules
from game.engine.table import Seat
from game.party.storage.disk import Disk, too_new
from game.party.storage.journal import Journal, TooNew
from game.party.storage.records import from_record, to_record

FORMAT = "telly-night-save"
VERSION = 4
MOST_OFFERED = 6  # older saves come up as these are finished or thrown away


@dataclass(frozen=True)
class SetUp:
    """How a game began, and who sits where. It is the first record in a save."""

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
        self._games: dict[str, tuple[AnyGame, Rules[Any, Any]]] = {}  # by their settings' class
        for game in games:
            self._games[game.rules.settings.__name__] = game, game.rules
            if game.former:
                self._games[game.former.rules.settings.__name__] = game, game.former.rules

    @property
    def opened(self) -> bool:
        return hasattr(self, "set_up")

    def replay(self, record: dict[str, Any]) -> None:
        """Apply one record of a save. Raises if it is damaged or the rules refuse it."""
        if "set_up" in record:
            game, rules = self._games[record["set_up"]["settings"]["is"]]
            settings = from_record(rules.settings, record["set_up"]["settings"])
            set_up = replace(from_record(SetUp, record["set_up"]), settings=settings)
            self._open(game, rules, set_up)
        elif not self.opened:
            raise ValueError("no set-up")
        if "clock" in record:
            self.history.clock = self.history.clock.at(from_record(int, record["clock"]))
        if "move" in record:
            self.history.play(from_record(self._rules.moves, record["move"]))
        if "undo" in record:
            self.history.undo()
        if "seats" in record:
            seats = from_record(tuple[Seat, ...], record["seats"])
            host = from_record(Device | None, record["host"])
            self.set_up = replace(self.set_up, seats=seats, host=host)
        if "passed_phone" in record:
            phone = from_record(Device | None, record["passed_phone"])
            self.set_up = replace(self.set_up, passed_phone=phone)

    def migrate(self) -> dict[str, Any] | None:
        """After the last record, bring a game that was played by former rules up to today's.

        Returns the record that does so, which sets the game up afresh, or None if none is needed.
        """
        if not self.opened or self._rules is self.game.rules:
            return None
        assert self.game.former
        settings, move = self.game.former.carry_over(self.history.state)
        set_up = replace(self.set_up, settings=settings, panellists=())  # the move seats them
        spent = self.history.clock.spent
        record = {"set_up": to_record(set_up), "clock": spent, "move": to_record(move)}
        self.replay(record)
        return record

    def _open(self, game: AnyGame, rules: Rules[Any, Any], set_up: SetUp) -> None:
        players = [*(seat.player for seat in set_up.seats), *set_up.panellists]
        opening = rules.start(players, set_up.settings, set_up.first)
        self.game = game
        self._rules = rules
        self.set_up = set_up
        self.history = History(rules, opening)


class Save(Replay):
    """A game's history, with every change to it written down."""

    def __init__(self, path: Path, games: Sequence[AnyGame], disk: Disk) -> None:
        super().__init__(games)
        self.journal = Journal(path, FORMAT, VERSION, disk, alone=True)
        self._migration: dict[str, Any] | None = None  # written only if the game is continued

    @classmethod
    def begin(cls, folder: Path, disk: Disk, game: AnyGame, set_up: SetUp) -> "Save":
        name = f"{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(3)}.save"
        save = cls(folder / name, [game], disk)
        save._open(game, game.rules, set_up)
        save.journal.append({"set_up": to_record(set_up)})
        return save

    def read(self) -> str | None:
        """Replay the file, and return a word about any damage. Raises as `Journal.read` does."""
        notice = self.journal.read(self.replay)
        self._migration = self.migrate()
        return notice

    def play(self, move: object) -> Sequence[object]:
        spent = self.history.clock.spent
        happened = self.history.play(move)
        self._append({"clock": spent, "move": to_record(move)})
        return happened

    def undo(self) -> None:
        self.history.undo()
        self._append({"undo": True})

    def note_clock(self) -> None:
        self._append({"clock": self.history.clock.spent})

    def note_seats(self, seats: tuple[Seat, ...], host: Device | None) -> None:
        if (seats, host) != (self.set_up.seats, self.set_up.host):
            self.set_up = replace(self.set_up, seats=seats, host=host)
            self._append({"seats": to_record(seats), "host": to_record(host)})

    def _append(self, record: dict[str, Any]) -> None:
        if self._migration:
            self.journal.append(self._migration)
            self._migration = None
        self.journal.append(record)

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
            if notice := save.read():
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
