"""The game in play: it runs the director's script, a beat at a time, and keeps the clock."""

from collections.abc import Sequence
from typing import Any, Protocol

from game.engine import moves
from game.engine.beats import Beat
from game.engine.clock import Clock
from game.engine.cues import Cue
from game.engine.devices import Action
from game.engine.director import AnyDirector
from game.engine.evening import EveningForGames
from game.engine.game import AnyGame
from game.engine.history import History, Moment
from game.engine.offers import Look, Offer, Reach, Tone
from game.engine.players import Player
from game.engine.rules import State
from game.engine.table import Wish


class Record(Protocol):
    """A history that writes down each change to itself."""

    history: History[Any, Any]

    def play(self, move: object) -> Sequence[object]: ...

    def undo(self) -> None: ...

    def note_clock(self) -> None: ...


class Match:
    """The game in play. It holds the beat that is on now, and knows when to go to the next."""

    director: AnyDirector
    beat: Beat

    def __init__(self, game: AnyGame, record: Record, evening: EveningForGames) -> None:
        self.game = game
        self.beats = 0  # how many there have been
        self.changes = 0  # goes up whenever the offers or the pages may differ
        self.age = 0  # of the beat, in ms
        self._record = record
        self._evening = evening
        self._table = evening.table
        self._cues: list[Cue] = []
        self._view_made_at = -1  # the count of changes when the view was last worked out
        self._pick_up()

    @property
    def state(self) -> State:
        state: State = self._record.history.state
        return state

    @property
    def clock(self) -> Clock:
        return self._record.history.clock

    @property
    def clock_running(self) -> bool:
        return self.beat.clock and self.state.clock_running

    @property
    def countdown(self) -> Clock | None:
        """The time that is left to speak up, in a check that moves on by itself."""
        return Clock(self.beat.lasts, spent=self.age) if self.beat.countdown else None

    @property
    def moments(self) -> Sequence[Moment]:
        return self._record.history.moments

    @property
    def undo_label(self) -> str | None:
        """What an undo would take back, in words, or None if nothing can be undone now."""
        history = self._record.history
        if not (history.undo_label and self.beat.undoable()):
            return None
        # Someone who has left cannot be brought back once their seat has gone to another.
        leavers = set(_people(history.last_step[0].players)) - set(self.people)
        still_theirs = {seat.seat for seat in self._table.people if seat.wish is not Wish.JOIN}
        return history.undo_label if leavers <= still_theirs else None

    @property
    def view(self) -> Any:
        """The beat's view, which is worked out again only after a change."""
        if self._view_made_at != self.changes:
            self._view_made_at = self.changes
            self._view = self.beat.view() if self.beat.view else None
        return self._view

    @property
    def people(self) -> list[int]:
        """The seats of the people who are in the game, those sitting out included."""
        return _people(self.state.players)

    def offers(self) -> list[Offer]:
        """The beat's offers, and the host's press that hurries it if it has one."""
        offers = list(self.beat.offers())
        if label := self.beat.hurry:
            south = (Action.SOUTH,)
            offers.append(
                Offer("hurry", label, self.move_on, reach=Reach(south), look=Look(Tone.QUIET))
            )
        return offers

    def tick(self, dt: int) -> None:
        self.age += dt
        if self.clock_running:
            before = self.clock.spent
            self._record.history.clock = self.clock.at(before + dt)
            if before // 1000 != self.clock.spent // 1000:
                self._record.note_clock()
        if self.beat.tick:
            self.beat.tick(dt)
        self.catch_up()

    def catch_up(self) -> None:
        """Go on to the first beat that is not yet over."""
        self._follow_renamings()
        while self._beat_is_over():
            self._next_beat()

    def take_cues(self) -> list[Cue]:
        cues = self._cues
        self._cues = []
        return cues

    def play(self, move: object) -> Sequence[object]:
        happened = self._record.play(move)
        self.changes += 1
        self._note_absentees()
        return happened

    def cue(self, cue: Cue) -> None:
        self._cues.append(cue)
        self.changes += 1

    def move_on(self) -> None:
        self._moving_on = True
        self._evening.presenter.hush()

    def undo(self) -> None:
        was = self.state
        _earlier_state, undone = self._record.history.last_step
        self._record.undo()
        # Taking back a score must not put anyone out of the room, or back into it.
        for seat in {*_people(was.players), *self.people}:
            if not (isinstance(undone, moves.Leave) and undone.seat == seat):
                self._table.change(seat, wish=self._wish_to_be_as(was, seat))
        self._evening.presenter.hush()
        self._pick_up()

    def _wish_to_be_as(self, was: State, seat: int) -> Wish | None:
        """What brings a seat to where it stood in `was`, or to where it had asked to go."""
        wish = self._table[seat].wish
        playing = seat in self.people
        if wish is Wish.LEAVE or seat not in _people(was.players):
            return Wish.LEAVE if playing else None
        resting = wish is Wish.SIT_OUT or (seat in was.out and wish is not Wish.COME_BACK)
        if not playing:
            return None if resting else Wish.JOIN
        if resting == (seat in self.state.out):
            return None
        return Wish.SIT_OUT if resting else Wish.COME_BACK

    def _pick_up(self) -> None:
        """Start the script from the history alone, as at the beginning and after an undo."""
        self._cues.clear()
        self._names_followed: object = None  # the seats and the players, when last compared
        self._note_absentees()
        self.director = self.game.director()(self._evening, self)
        self._script = self.director.script()
        self._next_beat()
        self.catch_up()

    def _next_beat(self) -> None:
        self._moving_on = False
        self.beat = next(self._script)
        self.age = 0
        self.beats += 1
        self.cue(self.beat.cue)

    def _beat_is_over(self) -> bool:
        beat = self.beat
        lasted = beat.lasts is not None and self.age >= beat.lasts
        if self._moving_on or (lasted and not self._evening.presenter.busy):
            return True
        return bool(beat.until and beat.until())

    def _follow_renamings(self) -> None:
        """Play a `Rename` for anyone whose name has been changed at the table."""
        if (names := (self._table.seats, self.state.players)) == self._names_followed:
            return
        self._names_followed = names
        for player in self.state.players:
            if player.panellist or self.state.winners:
                continue
            if (name := self._table[player.seat].billing) != player.name:
                self.play(moves.Rename(player.seat, name))

    def _note_absentees(self) -> None:
        """Tell the table which of its people are sitting out or have left the game."""
        here = set(self.people) - self.state.out
        joined = {seat.seat for seat in self._table.people if seat.wish is not Wish.JOIN}
        self._table.absent = frozenset(joined - here)


def _people(players: Sequence[Player]) -> list[int]:
    return [player.seat for player in players if not player.panellist]
