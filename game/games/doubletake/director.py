"""DoubleTake's running order. Each stage of a round has a file of its own."""

from game.engine import segments
from game.engine.beats import Beat, Script, showing
from game.engine.counting import counted
from game.engine.cues import Award, Explaining, Scores, Sheet
from game.engine.devices import Action
from game.engine.director import Director
from game.engine.moves import CarryOn
from game.engine.players import FEWEST_SEATS, listed
from game.engine.stages import Dealing, Standings
from game.engine.standings import say_who_won
from game.games.doubletake import cues, lines, scores
from game.games.doubletake.acting import Acting
from game.games.doubletake.awards import awards
from game.games.doubletake.briefing import Briefing
from game.games.doubletake.card import CardInPlay, deal
from game.games.doubletake.casting import casting, share_the_win
from game.games.doubletake.options import put_phones_aside
from game.games.doubletake.people import performer
from game.games.doubletake.recap import Recap
from game.games.doubletake.rules.moves import Move
from game.games.doubletake.rules.state import DoubleTakeState, Round, Step
from game.games.doubletake.rules.views import DoubleTakeView, view
from game.presenter import common

_AN_ANNOUNCEMENT = 3500  # ms
_EXPLANATION = [
    (Explaining("doubletake", f"how-double-{step + 1}", step, len(lines.EXPLAIN)), line)
    for step, line in enumerate(lines.EXPLAIN)
]


class DoubleTakeDirector(Director[DoubleTakeState, Move]):
    fewest_people = FEWEST_SEATS
    _viewed: tuple[DoubleTakeState, DoubleTakeView] | None = None

    def view(self) -> DoubleTakeView:
        """Adding up the sheet is too slow to do for every offer and frame."""
        if not self._viewed or self._viewed[0] is not self.state:
            self._viewed = self.state, view(self.state)
        return self._viewed[1]

    def progress(self) -> str:
        seen = self.view()
        if seen.sudden_death:
            return "Sudden death"
        if self.state.winners:
            return "Final scores"
        if seen.last_round:
            return "Last round"
        played = len(seen.sheet) + (not isinstance(self.state.stage, Standings))
        return "Extra time" if seen.overtime else f"Round {played} of {seen.rounds}"

    def score(self, seat: int) -> tuple[tuple[str, int], ...]:
        points = self.state.points
        return (("points", points[seat]),) if seat in points else ()

    def awards(self) -> list[Award]:
        return awards(self.game.moments, self.state.seats)

    def sheet(self) -> Sheet:
        return scores.sheet(self.state)

    def script(self) -> Script:
        return showing(self.view, self._script())

    def _script(self) -> Script:
        yield from self.rounds()
        winners = self.state.winners
        say_who_won(self, winners)
        title = f"{listed([*map(self.name, winners)])} {'win' if winners[1:] else 'wins'}!"
        standings = scores.standings(self.state)
        ending = Scores(title, "", standings, winners=winners, awards=tuple(self.awards()))
        yield from segments.scoreboard(self, ending, self.sheet())

    def rounds(self) -> Script:
        """From wherever the game stands until it is over, with no final scoreboard."""
        picked_up = True  # whoever has just undone something needs time to change it
        while not self.state.winners:
            stage = self.state.stage
            if isinstance(stage, Dealing):
                deal(self)
            elif isinstance(stage, Round):
                yield from self._round(stage.step)
            elif isinstance(stage, Standings):
                yield from self._standings()
            else:
                yield from self._casting(picked_up)
            picked_up = False

    def _casting(self, picked_up: bool) -> Script:
        if not self.state.sheet:
            yield from segments.explanation(self, "doubletake", _EXPLANATION)
        worth = self.state.take
        yield from segments.comings_and_goings(self)
        if self.state.winners:
            return
        if (take := self.state.take) != worth:
            self.say(lines.WORTH_CHANGED, points=take)
            headline = f"From now on, a guess is worth {counted(take, 'point', 'points')}."
            yield Beat(cues.WorthChanged(take), headline, _AN_ANNOUNCEMENT, hurry="Carry on")
        seen = self.view()
        if not seen.sudden_death and (seen.last_round or len(seen.sheet) + 1 == seen.rounds):
            self.say(common.LAST_ROUND)
        put_phones_aside(self.evening, False)  # each pair decides for itself
        yield from casting(self, unhurried=picked_up)
        if actors := self.state.actors:
            self.say(lines.CO_STAR, name=performer(self, actors[-1]))

    def _round(self, step: Step) -> Script:
        card = CardInPlay(self)
        briefing = Briefing(card)
        if step is Step.BRIEFING:
            yield from briefing.script()
        if step is not Step.RECAP:
            yield from Acting(card, briefing.card_up).script()
        yield from Recap(card).script(unhurried=step is Step.RECAP)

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
            yield from segments.scoreboard(self, race, self.sheet(), share)
        if not self.state.winners:
            self.play(CarryOn())
