"""Everything that is true of the show, secrets included."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from game.engine.players import FEWEST_SEATS, Player
from game.games.blankety_blank.rules.state import BlanketyState, TurnsOver
from game.games.doubletake.rules.state import DoubleTakeState
from game.games.show.rules.settings import ShowSettings


class Part(Enum):
    ONE = auto()
    HALF_TIME = auto()  # waits for `StartPartTwo`
    TWO = auto()
    CROWNING = auto()  # waits for `OfferPrize`
    FINALE = auto()


@dataclass(frozen=True)
class ShowState:
    settings: ShowSettings
    blankety: BlanketyState  # part one, and then the finale
    doubletake: DoubleTakeState | None = None
    prize: str = ""  # empty until the opening

    @property
    def part(self) -> Part:
        blankety = self.blankety
        if blankety.champions:
            return Part.FINALE
        if self.doubletake:
            return Part.CROWNING if self.doubletake.winners else Part.TWO
        if not isinstance(blankety.stage, TurnsOver):
            return Part.ONE
        more = len(blankety.present) >= FEWEST_SEATS and not blankety.last_round
        return Part.HALF_TIME if more else Part.CROWNING

    @property
    def current(self) -> BlanketyState | DoubleTakeState:
        """The game that holds the players and their points."""
        return self.doubletake if self.doubletake and not self.blankety.champions else self.blankety

    @property
    def players(self) -> tuple[Player, ...]:
        return self.current.players

    @property
    def people(self) -> list[int]:
        return [player.seat for player in self.players if not player.panellist]

    @property
    def out(self) -> frozenset[int]:
        return self.current.out

    @property
    def points(self) -> Mapping[int, int]:
        return self.current.points

    @property
    def champions(self) -> tuple[int, ...]:
        """Empty until the crowning."""
        if self.part is Part.CROWNING:
            return self.current.winners or self.current.leaders
        return self.blankety.champions

    @property
    def clock_running(self) -> bool:
        return self.current.clock_running

    @property
    def last_round(self) -> bool:
        return self.current.last_round or self.part is Part.CROWNING

    @property
    def between_turns(self) -> bool:
        return self.current.between_turns

    @property
    def winners(self) -> tuple[int, ...]:
        return self.blankety.winners
