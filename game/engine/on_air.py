"""The game in play as the room sees it. A game's scene is handed this in place of the match."""

from typing import Generic, TypeVar

from game.engine.clock import Clock
from game.engine.cues import Cue
from game.engine.director import Holding
from game.engine.match import Match
from game.engine.players import Player

V = TypeVar("V")


class OnAir(Generic[V]):
    """The public facts of the game in play. `V` is the view that goes with the scene's cues."""

    def __init__(self, match: Match) -> None:
        self._match = match

    @property
    def view(self) -> V:
        view: V = self._match.view
        return view

    @property
    def cue(self) -> Cue:
        return self._match.beat.cue

    @property
    def headline(self) -> str:
        return self._match.beat.words

    @property
    def beats(self) -> int:
        """How many beats there have been, by which a scene knows that a new one has begun."""
        return self._match.beats

    @property
    def changes(self) -> int:
        """A count that goes up whenever the view may differ."""
        return self._match.changes

    @property
    def age(self) -> int:
        """How long the beat has been on, in ms."""
        return self._match.age

    @property
    def lasts(self) -> int | None:
        """The beat's length in ms, if it moves on by itself."""
        return self._match.beat.lasts

    @property
    def final(self) -> bool:
        return self._match.beat.final

    @property
    def waits_for(self) -> list[int]:
        """The seats whose move it is."""
        return list(self._match.beat.waits_for())

    @property
    def clock(self) -> Clock:
        return self._match.clock

    @property
    def clock_running(self) -> bool:
        return self._match.clock_running

    @property
    def countdown(self) -> Clock | None:
        return self._match.countdown

    @property
    def counting_down_to(self) -> str:
        return self._match.beat.countdown

    @property
    def players(self) -> tuple[Player, ...]:
        return self._match.state.players

    @property
    def people(self) -> list[int]:
        """The seats of the people who are in the game, those sitting out included."""
        return self._match.people

    @property
    def out(self) -> frozenset[int]:
        """The seats that are sitting out."""
        return self._match.state.out

    @property
    def progress(self) -> str:
        return self._match.director.progress()

    def name(self, seat: int) -> str:
        return self._match.director.name(seat)

    def score(self, seat: int) -> tuple[Holding, ...]:
        return self._match.director.score(seat)
