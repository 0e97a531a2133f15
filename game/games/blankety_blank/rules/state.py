"""Everything that is true of a game of Blankety Blank, secrets included."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.cards.kinds import Kind, SuperMatchCard
from game.engine.players import clockwise, nearest_left
from game.engine.roster import Roster
from game.engine.stages import Dealing, Over, Standings
from game.games.blankety_blank.rules.settings import BlanketySettings
from game.games.shared.rules.cards import Blank, Step
from game.games.shared.rules.laughs import LaughTally


@dataclass(frozen=True, kw_only=True)
class BlankTurn(Blank):
    """A blank card in play, on which everyone tries to match the turn player."""

    matched: frozenset[int] = frozenset()  # who matches the turn player
    unsure: frozenset[int] = frozenset()  # whom the table has still to decide


@dataclass(frozen=True)
class SuperMatch:
    """A Super Match card in play. Its `gold` is only proposed until it is `sure`."""

    card: SuperMatchCard
    step: Step = Step.READING
    answer: str = ""
    gold: int | None = None
    sure: bool = False


@dataclass(frozen=True)
class HeadToHead:
    """A Head to Head in play. The contestant's `pick` and the room's `group` number `options`."""

    card: SuperMatchCard
    options: tuple[str, ...]
    step: Step = Step.READING
    pick: int | None = None
    group: int | None = None
    match: bool = False


@dataclass(frozen=True)
class TurnsOver:
    """With equal turns, everyone has had their turns and the finale is to come."""


CardInPlay = BlankTurn | SuperMatch | HeadToHead
Stage = Dealing | CardInPlay | Standings | TurnsOver | Over


@dataclass(frozen=True)
class BlanketyState(Roster):
    """A game of Blankety Blank at one moment. `turn` is the seat whose turn it is."""

    settings: BlanketySettings
    turn: int
    stage: Stage
    red: Mapping[int, int]  # people only: panellists have no board
    gold: Mapping[int, int]
    points: Mapping[int, int]  # every counter won, red or gold
    matches: Mapping[int, int]
    turns: Mapping[int, int]  # how many each has had
    quota: int  # of turns, with equal turns
    laughs: LaughTally  # these win an award and nothing else
    played: int = 0  # turns in all
    since_super_match: int = 0
    contestant: int | None = None  # from a full board until blank rounds go on
    challenging: bool = False  # the contestant has earned a Head to Head
    last_round: bool = False
    champions: tuple[int, ...] = ()  # from the start of the finale
    prize: str = ""
    prize_won: bool = False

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
        return self.lowest(self.turns)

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
        """Who is ahead: on points with equal turns, or else on gold and then on red."""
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
