"""What is kept from one evening to the next: preferences, decks and unfinished games."""

import logging
from collections import deque
from collections.abc import Sequence
from pathlib import Path

from game.engine.game import AnyGame
from game.party.library import Library
from game.party.night.album import Album
from game.party.storage.disk import Disk
from game.party.storage.preferences_file import PreferencesFile
from game.party.storage.saves import Save, SetUp, unfinished_games

log = logging.getLogger(__name__)


class Household:
    """The user's folder, opened: its preferences, decks, souvenirs and saves."""

    def __init__(self, home: Path, games: Sequence[AnyGame], deck_folders: Sequence[Path] = ()):
        self.home = home
        self.games = games
        self.notices: deque[str] = deque()  # for the TV to show, one at a time
        self.disk = Disk()
        kinds = [kind for game in games for kind in game.options]
        self._file = PreferencesFile(home / "preferences.json", kinds, self.disk, self._warn)
        self.preferences, self.options = self._file.preferences, self._file.options
        self.library = Library(home, deck_folders, self.disk, self._warn)
        self.album = Album(home / "souvenirs")
        self.unfinished = self._read_saves()

    def begin(self, game: AnyGame, set_up: SetUp) -> Save:
        return Save.begin(self.home / "saves", self.disk, game, set_up)

    def discard(self, save: Save) -> None:
        self.unfinished.remove(save)
        save.journal.delete()

    def read_again(self, save: Save) -> Save | None:
        """After a fault, trust nothing in memory: read a game back from its file."""
        self.disk.catch_up()
        if self.disk.trouble:
            self.unfinished.insert(0, save)
        else:
            for each in (save, *self.unfinished):
                each.journal.close()
            self.unfinished = self._read_saves()
        path = save.journal.path
        return next((each for each in self.unfinished if each.journal.path == path), None)

    def store(self) -> None:
        self._file.store()

    def close(self) -> None:
        self.disk.close()
        self.library.close()
        self.album.close()
        for save in self.unfinished:
            save.journal.close()

    def _read_saves(self) -> list[Save]:
        return unfinished_games(self.home / "saves", self.games, self.disk, self._warn)

    def _warn(self, notice: str) -> None:
        log.warning("%s", notice)
        self.notices.append(notice)
