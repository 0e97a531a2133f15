"""What runs a game. It does for the rules what they cannot: deal, draw lots, wait and speak."""

from abc import ABC, abstractmethod
from typing import Any, Generic, NamedTuple

from game.engine.beats import Script
from game.engine.devices import Device
from game.engine.evening import EveningForGames, InPlay
from game.engine.guest_cards import GuestCard
from game.engine.rules import M, S
from game.engine.table import Seat
from game.presenter.lines import Name


class Holding(NamedTuple):
    """How much of one thing a seat has won, such as 3 gold."""

    unit: str
    amount: int


class Director(ABC, Generic[S, M]):
    """Runs one game: it writes the script of beats, and plays the moves.

    A new one is made at the start, after each undo and at Continue, from the state alone.
    """

    fewest_people = 1

    def __init__(self, evening: EveningForGames, game: InPlay[S, M]) -> None:
        self.evening = evening
        self.game = game
        # These are the things that every script uses, under shorter names.
        self.table = evening.table
        self.presenter = evening.presenter
        self.chance = evening.chance
        self.say = evening.presenter.say
        self.play = game.play
        self.cue = game.cue
        self.move_on = game.move_on

    @abstractmethod
    def script(self) -> Script:
        """The beats from wherever the game stands. It ends on one that is `final`."""

    def progress(self) -> str:
        """How far along the game is, in a few words."""
        return ""

    def after_a_last_round(self) -> str:
        """What calling a last round will do, in words for the table to read first."""
        return "You play out this turn or round, and then the leader wins."

    def has_cards_to_come(self, seat: int) -> bool:
        """Whether a blank card about that seat, if it were written now, could count on a deal."""
        return False

    def guest_card_in_play(self) -> GuestCard | None:
        """The card in play, if a guest wrote it and it has yet to be answered."""
        return None

    def score(self, seat: int) -> tuple[Holding, ...]:
        """What a seat has won. The last is the one that ranks the players."""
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
        """The seats of the people present who play on that device."""
        return [seat.seat for seat in self.present if seat.device == device]

    def name(self, seat: int) -> str:
        """The name of a seat's player, who may be a panellist or may have left the game."""
        for player in self.state.players:
            if player.seat == seat:
                return player.name
        return self.table[seat].billing

    def spoken(self, seat: int) -> Name:
        """A seat's name as the presenter is handed it."""
        return Name(self.name(seat), seat)


AnyDirector = Director[Any, Any]  # for code that treats all games alike
