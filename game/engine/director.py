"""What runs a game. It does for the rules what they cannot: deal, draw lots, wait and speak."""

from abc import ABC, abstractmethod
from typing import Any, Generic

from game.engine.beats import Script
from game.engine.devices import Device
from game.engine.evening import EveningForGames, InPlay
from game.engine.rules import M, S
from game.engine.table import Seat
from game.presenter.lines import Name


class Director(ABC, Generic[S, M]):
    """One is made at the start, after each undo and at Continue, from the state alone."""

    fewest_people = 1

    def __init__(self, evening: EveningForGames, game: InPlay[S, M]) -> None:
        self.evening, self.game = evening, game
        self.table, self.presenter, self.chance = evening.table, evening.presenter, evening.chance
        self.say, self.play, self.cue = evening.presenter.say, game.play, game.cue
        self.move_on = game.move_on

    @abstractmethod
    def script(self) -> Script:
        """The beats from wherever the game stands. It ends on one that is `final`."""

    def progress(self) -> str:
        """How far along the game is, in a few words."""
        return ""

    def after_a_last_round(self) -> str:
        """What the table is told before it calls one."""
        return "You play out this turn or round, and then the leader wins."

    def has_cards_to_come(self, seat: int) -> bool:
        """Whether a blank card about that seat, if it were written now, could count on a deal."""
        return False

    def score(self, seat: int) -> tuple[tuple[str, int], ...]:
        """What a seat holds: the name of each thing and how many, the chief last."""
        return ()

    @property
    def state(self) -> S:
        return self.game.state

    @property
    def present(self) -> list[Seat]:
        """The people who are in the game and not sitting out, clockwise."""
        state = self.state
        seats = (player.seat for player in state.players if not player.panellist)
        return [self.table[seat] for seat in seats if seat not in state.out]

    def seats_on(self, device: Device) -> list[int]:
        return [seat.seat for seat in self.present if seat.device == device]

    def name(self, seat: int) -> str:
        """A panellist's name is in the game alone, and a leaver's at the table alone."""
        names = (player.name for player in self.state.players if player.seat == seat)
        return next(names, None) or self.table[seat].billing

    def spoken(self, seat: int) -> Name:
        return Name(self.name(seat), seat)


AnyDirector = Director[Any, Any]  # for code that treats all games alike
