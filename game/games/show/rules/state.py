"""Everything that is true of the show, secrets included."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.cards.kinds import SuperMatchCard
from game.engine.players import clockwise
from game.engine.roster import Roster
from game.engine.stages import Dealing, Over, Standings
from game.games.shared.mime.rules.round import Round
from game.games.shared.mime.rules.round import Step as MimeStep
from game.games.shared.rules.cards import Blank, CardToAnswer, Step
from game.games.shared.rules.laughs import LaughTally
from game.games.show.rules.acts import Act, GrandFinal, Spot
from game.games.show.rules.moves import Doubt
from game.games.show.rules.settings import MOST_IN_A_SMALL_CAST, MOST_ON_ONE_SIDE, TonightSettings


@dataclass(frozen=True)
class Opening:
    """The running order has still to be drawn."""


@dataclass(frozen=True, kw_only=True)
class ShowBlank(Blank):
    """A blank card in a spot or in the Grand Final."""

    doubts: tuple[Doubt, ...] = ()


@dataclass(frozen=True, kw_only=True)
class ShowSuperMatch(CardToAnswer):
    """A Super Match card that everyone answers. The table has still to decide the `unsure`."""

    card: SuperMatchCard
    worths: Mapping[int, int] = field(default_factory=dict)  # for everyone who answered
    unsure: frozenset[int] = frozenset()


Stage = Opening | Dealing | ShowBlank | ShowSuperMatch | Round | Standings | Over


@dataclass(frozen=True, kw_only=True)
class ShowState(Roster):
    """The show at one moment."""

    settings: TonightSettings
    stage: Stage
    began: int  # how many people there were at the start
    points: Mapping[int, int]  # people only
    laughs: LaughTally
    guest_of_honour: int | None  # None once they have left
    prize: str = ""
    order: tuple[int, ...] = ()  # the people, each of whom mimes with the next one present
    acts_done: tuple[Act, ...] = ()
    acts_left: tuple[Act, ...] = (GrandFinal(),)  # the first is in play; the last is the Final
    cards_played: int = 0  # in the act in play
    passed: tuple[int, ...] = ()  # the actors who have passed on this spot's mime, in order
    missed_a_spot: frozenset[int] = frozenset()  # it was dropped with none of it played
    cut_short: bool = False  # a last round has been called
    same_side: bool = True  # nobody has joined, so the score can be compared with earlier ones

    @property
    def act(self) -> Act:
        return self.acts_left[0]

    @property
    def star(self) -> int | None:
        return self.act.star if isinstance(self.act, Spot) else None

    @property
    def cards_in_a_spot(self) -> int:
        return self.settings.length.cards_in_a_spot(self.began)

    @property
    def one_side(self) -> bool:
        """So few began that they add their points together, and laughs score nothing."""
        return self.began <= MOST_ON_ONE_SIDE

    @property
    def total(self) -> int:
        return sum(self.points.values())

    @property
    def final_match_points(self) -> int:
        """What each player matched is worth on the Grand Final's card in play."""
        points = self.cards_played + 1
        return 2 * points if self.began <= MOST_IN_A_SMALL_CAST else points

    @property
    def actors(self) -> tuple[int, ...]:
        """Who mimes in the spot in play: the Star and a partner, or whoever stands in."""
        if self.star is None:
            return ()
        in_order = [seat for seat in clockwise(self.order, self.star) if seat in self.present]
        wanted = 2 if len(in_order) > 2 else 1  # someone must be left to guess
        # Those who have passed go to the back, and act only if too few others are left.
        willing = [seat for seat in in_order if seat not in self.passed]
        unwilling = [seat for seat in reversed(self.passed) if seat in in_order]
        return tuple([*willing, *unwilling][:wanted])

    @property
    def understudies(self) -> tuple[int, ...]:
        """Who could still stand in for an actor."""
        taken = (*self.actors, *self.passed)
        return tuple(seat for seat in self.present if seat not in taken)

    @property
    def leaders(self) -> tuple[int, ...]:
        """Who has most points and then most laughs, whether present or sitting out."""
        scores = {seat: (self.points[seat], self.laughs.totals[seat]) for seat in self.people}
        best = max(scores.values())
        return tuple(seat for seat in scores if scores[seat] == best)

    @property
    def winners(self) -> tuple[int, ...]:
        return self.stage.winners if isinstance(self.stage, Over) else ()

    @property
    def last_round(self) -> bool:
        """No further act can be added or cut."""
        return self.cut_short or isinstance(self.act, GrandFinal)

    @property
    def between_turns(self) -> bool:
        return isinstance(self.stage, Dealing | Standings)

    @property
    def clock_running(self) -> bool:
        match self.stage:
            case CardToAnswer(step=Step.ANSWERING) | Round(step=MimeStep.ACTING):
                return True
        return False
