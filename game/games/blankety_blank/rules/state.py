"""Everything that is true of a game of Blankety Blank, secrets included."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from game.cards.kinds import BlankCard, SuperMatchCard
from game.engine.players import Player, clockwise
from game.engine.stages import Dealing, Over, Standings
from game.games.blankety_blank.rules.settings import BlanketySettings


class Step(Enum):
    """Every card goes through these in order."""

    READING = auto()
    ANSWERING = auto()
    JUDGING = auto()
    SCORED = auto()


@dataclass(frozen=True)
class BlankTurn:
    card: BlankCard
    options: tuple[str, ...]
    step: Step = Step.READING
    answers: Mapping[int, str | None] = field(default_factory=dict)
    on_paper: frozenset[int] = frozenset()
    matched: frozenset[int] = frozenset()
    unsure: frozenset[int] = frozenset()

    def answered(self, seat: int) -> bool:
        return seat in self.on_paper or self.answers.get(seat) is not None


@dataclass(frozen=True)
class SuperMatch:
    card: SuperMatchCard
    step: Step = Step.READING
    answer: str = ""
    gold: int | None = None
    sure: bool = False


@dataclass(frozen=True)
class HeadToHead:
    card: SuperMatchCard
    options: tuple[str, ...]
    step: Step = Step.READING
    pick: int | None = None
    group: int | None = None
    match: bool = False


CardInPlay = BlankTurn | SuperMatch | HeadToHead
Stage = Dealing | CardInPlay | Standings | Over


@dataclass(frozen=True)
class BlanketyState:
    settings: BlanketySettings
    players: tuple[Player, ...]
    turn: int
    stage: Stage
    red: Mapping[int, int]  # people only: panellists have no board
    gold: Mapping[int, int]
    contestant: int | None = None  # from a full board until blank rounds go on
    challenging: bool = False  # the contestant has earned a Head to Head
    last_round: bool = False

    @property
    def seats(self) -> tuple[int, ...]:
        return tuple(player.seat for player in self.players)

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(player.seat for player in self.players if not player.panellist)

    @property
    def rivals(self) -> tuple[int, ...]:
        """Those who try to match the turn player, clockwise."""
        return clockwise(self.seats, self.turn)[1:]

    @property
    def clock_running(self) -> bool:
        return isinstance(self.stage, CardInPlay) and self.stage.step is Step.ANSWERING
