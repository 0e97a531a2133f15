"""The presenter in the lobby: a word for each arrival, once their name has settled."""

from game.engine.table import Table
from game.presenter import common
from game.presenter.lines import Name
from game.presenter.names import CHARACTERS
from game.presenter.presenter import Presenter

_NAME_SETTLES_MS = 600  # someone running through the quick list is greeted only at the end
_LULL_MS = 12_000  # with no change to the seats, after which the presenter prompts the room
_LONGEST_WAIT_FOR_A_NAME_MS = 6000  # that a greeting waits for a name with no recording to be made


class Greeter:
    """Greets each arrival by name, and in a lull says what the room can do next."""

    def __init__(self, table: Table, presenter: Presenter) -> None:
        self._table = table
        self._presenter = presenter
        self._seats = self._table.people
        self._greeted = set(self._names())
        self._unchanged_ms = 0
        self._lull_line = common.READY_TO_START if self._seats else common.HELLO  # to say in a lull
        self._lull_line_at_ms: int | None = _NAME_SETTLES_MS  # None once it has been said
        self._voiced = self._presenter.voiced

    def tick(self, dt: int) -> None:
        if self._table.people != self._seats:
            self._seats = self._table.people
            self._unchanged_ms = 0
            self._lull_line = common.READY_TO_START if self._seats else common.HELLO
            self._lull_line_at_ms = _LULL_MS
        if self._presenter.voiced and not self._voiced:  # a TV's sound can be slow to wake
            self._lull_line_at_ms = self._lull_line_at_ms or _NAME_SETTLES_MS
        self._voiced = self._presenter.voiced
        self._unchanged_ms += dt
        if self._unchanged_ms < _NAME_SETTLES_MS:
            return
        if new := [name for name in self._names() if name not in self._greeted]:
            if (
                self._presenter.is_preparing(new[-1])
                and self._unchanged_ms < _LONGEST_WAIT_FOR_A_NAME_MS
            ):
                return
            self._greeted = set(self._names())
            self._greet(new[-1])
        elif self._lull_line_at_ms and self._unchanged_ms >= self._lull_line_at_ms:
            self._lull_line_at_ms = None
            self._presenter.say(self._lull_line)

    def _names(self) -> list[Name]:
        return [Name(seat.billing, seat.seat) for seat in self._seats]

    def _greet(self, name: Name) -> None:
        presenter = self._presenter
        seat = self._table[name.seat]
        presenter.hush()
        if seat.partner:
            pair = [Name(each, name.seat) for each in (seat.name, seat.partner)]
            presenter.say(common.TEAMED_UP, names=pair)
        elif presenter.voiced and not presenter.voice.knows(name.shown):
            presenter.say(common.NICKNAME, character=CHARACTERS[name.seat])
        else:
            presenter.say(common.JOINED, name=name)
