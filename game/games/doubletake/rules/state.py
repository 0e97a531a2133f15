"""Everything that is true of a game of DoubleTake, secrets included."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from game.engine.players import nearest_left
from game.engine.roster import Roster
from game.engine.stages import Dealing, Over, Standings
from game.games.doubletake.rules.settings import DoubleTakeSettings
from game.games.shared.mime.rules.round import Round, Step, usual_take

GUESSES_TO_WIN = 3


@dataclass(frozen=True)
class Casting:
    """The game waits for the actors to be chosen."""


@dataclass(frozen=True)
class SheetRow:
    """One scored round on the score sheet."""

    actors: tuple[int, ...]
    points: Mapping[int, int]  # with none for anyone who joined later


@dataclass(frozen=True)
class DoubleTakeState(Roster):
    """A game of DoubleTake at one moment."""

    settings: DoubleTakeSettings
    quota: int  # of cards that everyone must hold for the game to end
    star: int
    stage: Casting | Dealing | Round | Standings | Over
    cards: Mapping[int, int]  # each holds one for every round as Co-Star
    brought: Mapping[int, int]  # the points that each came in with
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
        return {seat: self.points_of(seat) for seat in self.seats}

    def points_of(self, seat: int) -> int:
        return self.brought[seat] + sum(row.points.get(seat, 0) for row in self.sheet)

    @property
    def rounds(self) -> int:
        """How many rounds the game will have, barring a tie."""
        return len(self.sheet) + sum(max(0, self.quota - self.cards[seat]) for seat in self.present)

    @property
    def partners(self) -> set[int]:
        """Everyone with whom the Star has acted."""
        pairs = (row.actors for row in self.sheet if self.star in row.actors)
        return {seat for pair in pairs for seat in pair} - {self.star}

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
        return self.settings.take or usual_take(len(self.present))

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
        """The people present who hold the fewest cards."""
        return tuple(seat for seat in self.present if self.cards[seat] == self.lowest_cards)

    @property
    def castable(self) -> tuple[int, ...]:
        """The possible Co-Stars, or in sudden death the possible actors."""
        if self.sudden_death:
            return tuple(seat for seat in self.present if seat not in self.sudden_death)
        fewest = self.fewest_cards
        next_star = self.next_star
        if len(fewest) == 2 and next_star in fewest:
            return (next_star,)  # or they would be left with nobody to pick
        return tuple(seat for seat in fewest if seat != self.star)

    @property
    def race(self) -> dict[int, int]:
        """Each tied player's sudden-death guesses, with the card in play counted up to any win."""
        guesses = Counter(self.sudden_death)
        if self.sudden_death and isinstance(self.stage, Round):
            for _line, takers in self.stage.guesses:
                guesses.update(takers)
                if race_winner(guesses) is not None:
                    break
        return dict(guesses)

    @property
    def race_is_won(self) -> bool:
        return bool(self.sudden_death) and race_winner(self.race) is not None


def race_winner(guesses: Mapping[int, int]) -> int | None:
    """Who has enough sudden-death guesses and leads alone."""
    (leader, most), (_, second) = Counter(guesses).most_common(2)
    return leader if most >= GUESSES_TO_WIN and most > second else None
