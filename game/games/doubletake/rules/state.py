"""Everything that is true of a game of DoubleTake, secrets included."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from game.cards.kinds import PHRASES_ON_A_CARD, DoubleTakeCard
from game.engine.players import nearest_left
from game.engine.roster import Roster
from game.engine.stages import Dealing, Over, Standings
from game.games.doubletake.rules.moves import Outcome
from game.games.doubletake.rules.settings import DoubleTakeSettings

GUESSES_TO_WIN = 3


class Step(Enum):
    BRIEFING = auto()
    ACTING = auto()
    RULING = auto()  # the table decides a broken-rule call
    CUT = auto()  # acting is over, and the card is still secret
    RECAP = auto()


@dataclass(frozen=True)
class Line:
    outcome: Outcome = Outcome.OPEN
    takers: tuple[int, ...] = ()  # who guessed it, or who called the broken rule

    @property
    def live(self) -> bool:
        return self.outcome in (Outcome.OPEN, Outcome.SKIPPED)


@dataclass(frozen=True)
class Casting:
    pass


@dataclass(frozen=True)
class Round:
    """One card in play. It holds its own cast, so that the show can play it too."""

    card: DoubleTakeCard
    black: int  # the actor to whom the card suggests the black halves
    actors: tuple[int, ...]  # a lone actor mimes both halves
    audience: tuple[int, ...]
    guessers: tuple[int, ...]  # the audience or, in sudden death, the tied players
    take: int  # the worth of a correct guess
    step: Step = Step.BRIEFING
    lines: tuple[Line, ...] = (Line(),) * PHRASES_ON_A_CARD
    current: int = 0
    guessed: tuple[int, ...] = ()  # lines, in the order that they fell
    wrong_calls: tuple[int, ...] = ()

    @property
    def points(self) -> dict[int, int]:
        """What the round has won so far for each actor and each of the audience."""
        points = dict.fromkeys((*self.actors, *self.audience), 0)
        for line in self.lines:
            if line.outcome is Outcome.GUESSED:
                for seat in self.actors:
                    points[seat] += 1
            for seat in line.takers:
                points[seat] += self.take if line.outcome is Outcome.GUESSED else 1
        for seat in self.wrong_calls:
            points[seat] -= 1
        return points

    @property
    def guesses(self) -> tuple[tuple[int, tuple[int, ...]], ...]:
        """Each guessed line, and who guessed it."""
        return tuple((line, self.lines[line].takers) for line in self.guessed)


@dataclass(frozen=True)
class SheetRow:
    actors: tuple[int, ...]
    points: Mapping[int, int]  # with none for anyone who joined later


@dataclass(frozen=True)
class DoubleTakeState(Roster):
    settings: DoubleTakeSettings
    quota: int
    star: int
    stage: Casting | Dealing | Round | Standings | Over
    cards: Mapping[int, int]
    brought: Mapping[int, int]  # the points that each came in with
    newcomers: frozenset[int] = frozenset()  # joined after the start
    actors: tuple[int, ...] = ()
    sheet: tuple[SheetRow, ...] = ()
    overtime: bool = False  # everyone was tied at the end, so ordinary rounds go on
    sudden_death: Mapping[int, int] = field(default_factory=dict)  # the tied, and their guesses
    last_round: bool = False

    @property
    def next_star(self) -> int:
        return nearest_left(self.seats, self.star, self.present)

    @property
    def winners(self) -> tuple[int, ...]:
        return self.stage.winners if isinstance(self.stage, Over) else ()

    @property
    def between_turns(self) -> bool:
        return isinstance(self.stage, Casting | Standings) and not self.sudden_death

    @property
    def clock_running(self) -> bool:
        return isinstance(self.stage, Round) and self.stage.step is Step.ACTING

    @property
    def points(self) -> dict[int, int]:
        return {
            seat: self.brought[seat] + sum(row.points.get(seat, 0) for row in self.sheet)
            for seat in self.seats
        }

    @property
    def leaders(self) -> tuple[int, ...]:
        points = self.points
        best = max(points.values())
        return tuple(seat for seat in points if points[seat] == best)

    @property
    def all_tied(self) -> bool:
        return self.overtime and self.leaders == self.present

    @property
    def take(self) -> int:
        """The worth of a correct guess."""
        return self.settings.take or (2 if len(self.present) == 3 else 1)

    @property
    def audience(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.present if seat not in self.actors)

    @property
    def guessers(self) -> tuple[int, ...]:
        return tuple(self.sudden_death) or self.audience

    @property
    def lowest_cards(self) -> int:
        return self.lowest(self.cards)

    @property
    def fewest_cards(self) -> tuple[int, ...]:
        """Who holds them, of those present."""
        return tuple(seat for seat in self.present if self.cards[seat] == self.lowest_cards)

    @property
    def castable(self) -> tuple[int, ...]:
        """The possible Co-Stars, or in sudden death the possible actors."""
        if self.sudden_death:
            return tuple(seat for seat in self.present if seat not in self.sudden_death)
        fewest, next_star = self.fewest_cards, self.next_star
        if len(fewest) == 2 and next_star in fewest:
            return (next_star,)  # or they would be left with nobody to pick
        return tuple(seat for seat in fewest if seat != self.star)

    def round_points(self, played: Round) -> dict[int, int]:
        points = dict.fromkeys(self.seats, 0)
        return points if self.sudden_death else points | played.points

    def race(self, played: Round) -> tuple[dict[int, int], int | None]:
        """Sudden-death guesses with this card's counted in, and the winner if there is one."""
        if not self.sudden_death:
            return {}, None
        guesses = Counter(self.sudden_death)
        for line in played.guessed:
            guesses.update(played.lines[line].takers)
            if (winner := race_winner(guesses)) is not None:
                return dict(guesses), winner
        return dict(guesses), None


def race_winner(guesses: Mapping[int, int]) -> int | None:
    """Who has enough sudden-death guesses and leads alone."""
    (leader, most), (_, second) = Counter(guesses).most_common(2)
    return leader if most >= GUESSES_TO_WIN and most > second else None
