"""DoubleTake's running order: casting, a mime and the scores, until someone has won."""

from functools import partial

from game.engine import segments
from game.engine.beats import Beat, Script
from game.engine.counting import counted
from game.engine.cues import Award, Explaining, Scores
from game.engine.devices import Action, Device
from game.engine.director import Director, Holding
from game.engine.moves import CarryOn
from game.engine.pages import Page
from game.engine.players import FEWEST_SEATS
from game.engine.stages import Dealing, Standings
from game.engine.standings import say_who_won, winners_headline
from game.games.doubletake import cues, lines, scores
from game.games.doubletake.casting import Casting, performer, share_the_win
from game.games.doubletake.rules import moves
from game.games.doubletake.rules.settings import ACTING_SECONDS
from game.games.doubletake.rules.state import DoubleTakeState
from game.games.shared.ending.awards import give_awards
from game.games.shared.mime.awards import awards
from game.games.shared.mime.briefing import LESSON
from game.games.shared.mime.lines import EXPLAIN
from game.games.shared.mime.options import draw_card
from game.games.shared.mime.rules.round import Round
from game.games.shared.mime.stage import mime
from game.games.shared.mime.terms import Terms
from game.presenter import common

_ANNOUNCEMENT_MS = 3500
_EXPLANATION = [
    (Explaining("doubletake", f"how-double-{step + 1}", step, len(EXPLAIN)), line)
    for step, line in enumerate(EXPLAIN)
]


class DoubleTakeDirector(Director[DoubleTakeState, moves.Move]):
    """Casts each round, hands it to the shared mime, and shows the scores."""

    fewest_people = FEWEST_SEATS

    def progress(self) -> str:
        state = self.state
        if state.sudden_death:
            return "Sudden death"
        if state.winners:
            return "Final scores"
        if state.last_round:
            return "Last round"
        if state.overtime:
            return "Extra time"
        number = len(state.sheet) if isinstance(state.stage, Standings) else len(state.sheet) + 1
        return f"Round {number} of {state.rounds}"

    def score(self, seat: int) -> tuple[Holding, ...]:
        if seat not in self.state.seats:
            return ()
        return (Holding("points", self.state.points_of(seat)),)

    def awards(self) -> list[Award]:
        return awards(self.game.moments, self.state.seats)

    def script(self) -> Script:
        yield from self._rounds()
        yield from self._ending()

    def _ending(self) -> Script:
        winners = self.state.winners
        yield from give_awards(self, self.awards())
        say_who_won(self, winners)
        title = winners_headline(self, winners)
        standings = scores.standings(self.state)
        ending = Scores(title, "", standings, winners=winners)
        yield from segments.scoreboard(self, ending, scores.sheet(self.state))

    def _rounds(self) -> Script:
        """Play rounds from wherever the game stands until it is over."""
        picked_up = True  # whoever has just undone something needs time to change it
        while not self.state.winners:
            match self.state.stage:
                case Dealing():
                    self._deal()
                case Round():
                    yield from mime(self, self._terms())
                case Standings():
                    yield from self._standings()
                case _:
                    yield from self._casting(picked_up)
            picked_up = False

    def _terms(self) -> Terms:
        return Terms(
            self._deal,
            ACTING_SECONDS,
            by_the_book=True,
            performer=partial(performer, self),
            excuse=self._excuse,
            tie_break=lambda: scores.tie_break(self.state),
            decided=lambda: self.state.race_is_won,
        )

    def _deal(self) -> None:
        self.play(moves.Deal(draw_card(self.evening), black=self.chance.choice(self.state.actors)))

    def _excuse(self, _actor: int) -> None:
        """Back at casting, the actor's wish to go is granted. In sudden death nobody may go."""
        if not self.state.sudden_death:
            self.play(moves.Recast())

    def _casting(self, picked_up: bool) -> Script:
        if not self.state.sheet:
            yield from segments.explanation(self, LESSON, _EXPLANATION)
        worth_before = self.state.take
        yield from segments.comings_and_goings(self)
        state = self.state
        if state.winners:
            return
        if state.take != worth_before:
            yield self._new_worth(state.take)
        if not state.sudden_death and (state.last_round or len(state.sheet) + 1 == state.rounds):
            self.say(common.LAST_ROUND)
        yield from Casting(self, picked_up).script()

    def _new_worth(self, take: int) -> Beat:
        worth = counted(take, "point", "points")

        def page(_: Device) -> Page:
            return Page(f"Your guesses are now worth {worth}", "Waiting for the presenter.")

        self.say(lines.WORTH_CHANGED, points=take)
        headline = f"From now on, a guess is worth {worth}."
        return Beat(
            cues.WorthChanged(take), headline, _ANNOUNCEMENT_MS, hurry="Carry on", page=page
        )

    def _standings(self) -> Script:
        state = self.state
        if state.all_tied:
            title, detail = "All tied!", "Rounds go on until someone leads alone."
        elif state.sudden_death:
            title, detail = "Sudden death", "Only the tied players guess. The first to three wins."
        else:
            title, detail = "The scores", f"{self.name(state.star)} is the next Star."
        if not state.last_round:
            scores.call_the_scores(self)
            race = Scores(title, detail, scores.standings(state))
            share = share_the_win(self, Action.WEST, Action.LEFT)
            yield from segments.scoreboard(self, race, scores.sheet(self.state), share)
        if not self.state.winners:
            self.play(CarryOn())
