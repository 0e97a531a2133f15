"""Everything that is true of a game of Blankety Blank, secrets included."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from game.cards.kinds import BlankCard, Kind, SuperMatchCard
from game.engine.players import Player, clockwise, nearest_left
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


@dataclass(frozen=True)
class TurnsOver:
    """At the Show length, everyone has had their turns and the finale is to come."""


CardInPlay = BlankTurn | SuperMatch | HeadToHead
Stage = Dealing | CardInPlay | Standings | TurnsOver | Over


@dataclass(frozen=True)
class BlanketyState:
    settings: BlanketySettings
    players: tuple[Player, ...]
    turn: int
    stage: Stage
    red: Mapping[int, int]  # people only: panellists have no board
    gold: Mapping[int, int]
    points: Mapping[int, int]  # every counter won, red or gold
    matches: Mapping[int, int]
    turns: Mapping[int, int]  # how many each has had
    quota: int  # of turns, at the Show length
    out: frozenset[int] = frozenset()
    played: int = 0  # turns in all
    since_super_match: int = 0
    contestant: int | None = None  # from a full board until blank rounds go on
    challenging: bool = False  # the contestant has earned a Head to Head
    last_round: bool = False
    champions: tuple[int, ...] = ()  # from the start of the finale
    prize: str = ""
    prize_won: bool = False

    @property
    def seats(self) -> tuple[int, ...]:
        return tuple(player.seat for player in self.players)

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(player.seat for player in self.players if not player.panellist)

    @property
    def present(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.people if seat not in self.out)

    @property
    def answering(self) -> tuple[int, ...]:
        """The people present, and the panellists."""
        return tuple(seat for seat in self.seats if seat not in self.out)

    @property
    def rivals(self) -> tuple[int, ...]:
        """Those who try to match the turn player, clockwise."""
        return clockwise(self.answering, self.turn)[1:]

    @property
    def room(self) -> tuple[int, ...]:
        """Those who play against the contestant in a Head to Head."""
        return tuple(seat for seat in self.present if seat != self.contestant)

    @property
    def fewest_turns(self) -> int:
        return min(self.turns[seat] for seat in self.present)

    @property
    def next_turn(self) -> int:
        due = self.present
        if self.settings.show:
            due = tuple(seat for seat in due if self.turns[seat] == self.fewest_turns)
        return nearest_left(self.seats, self.turn, due)

    @property
    def turns_over(self) -> bool:
        return self.settings.show and self.fewest_turns >= self.quota

    @property
    def leaders(self) -> tuple[int, ...]:
        scores = {
            seat: (self.points[seat],) if self.settings.show else (self.gold[seat], self.red[seat])
            for seat in self.people
        }
        best = max(scores.values())
        return tuple(seat for seat in scores if scores[seat] == best)

    @property
    def finalist(self) -> int:
        """Of those who share the title, the one with most gold, and then the first."""
        return max(self.champions or self.leaders, key=self.gold.__getitem__)

    @property
    def winners(self) -> tuple[int, ...]:
        return self.stage.winners if isinstance(self.stage, Over) else ()

    @property
    def between_turns(self) -> bool:
        match self.stage:
            case Dealing(Kind.BLANKS) | BlankTurn(step=Step.READING) | Standings() | TurnsOver():
                return True
        return False

    @property
    def clock_running(self) -> bool:
        return isinstance(self.stage, CardInPlay) and self.stage.step is Step.ANSWERING
