"""Keeps the presenter's voice up to date with the table: its names, and what may be said aloud."""

from game.engine.table import Table
from game.party.preferences import Preferences
from game.presenter.lines import Name
from game.presenter.presenter import Presenter


class Prompter:
    """Has each seat's name made ready to say, and passes on the table's choice of bleeps."""

    def __init__(self, presenter: Presenter, table: Table, preferences: Preferences) -> None:
        self._presenter = presenter
        self._table = table
        self._preferences = preferences
        self._prepared_for: object = None
        presenter.voice.respellings = preferences.respellings

    def follow(self) -> None:
        """Catch up with any change to the seats or the settings. It is cheap if there is none."""
        presenter = self._presenter
        voice = self._presenter.voice
        seats = self._table.seats
        voice.bleeps = not self._preferences.cheeky
        now = (seats, presenter.voiced, voice.bleeps, voice.synthesiser)
        if now != self._prepared_for:
            self._prepared_for = now
            voice.seated_names = [name for seat in seats for name in seat.names]
            presenter.prepare(*(Name(seat.billing, seat.seat) for seat in seats))
