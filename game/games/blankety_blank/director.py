"""Runs Blankety Blank. Each stage has a script of its own; this is what comes between them."""

from collections.abc import Mapping

from game.engine import segments, standings
from game.engine.beats import Script, showing
from game.engine.counting import counted
from game.engine.cues import Scores, Sheet, Standing
from game.engine.director import Holding
from game.engine.evening import EveningForGames, InPlay
from game.engine.moves import CarryOn
from game.engine.stages import Dealing, Standings
from game.games.blankety_blank import blank, card, head_to_head, super_match, views
from game.games.blankety_blank.awards import awards
from game.games.blankety_blank.rules.moves import Move, OfferPrize
from game.games.blankety_blank.rules.state import (
    BlanketyState,
    BlankTurn,
    HeadToHead,
    SuperMatch,
    TurnsOver,
)
from game.games.shared.clocks import seconds_to_answer
from game.games.shared.director import CardDirector
from game.games.shared.ending.awards import give_awards
from game.games.shared.laughing import laugh_award
from game.games.shared.missed_cards import MissedCards
from game.games.shared.prizes import PRIZES
from game.games.shared.rules.cards import Step, Style

_MOST_NAMES_IN_A_TITLE = 3


class BlanketyDirector(CardDirector[BlanketyState, Move]):
    """Hands each stage of the game to its script, and shows the scores between them."""

    def __init__(self, evening: EveningForGames, game: InPlay[BlanketyState, Move]) -> None:
        super().__init__(evening, game)
        self._missed = MissedCards(self)
        self._blanks = blank.BlankStage(self)
        self._last_scores = self._scores

    @property
    def style(self) -> Style:
        return self.state.settings.style

    def view(self) -> object:
        """The view for every beat that does not have a narrower one of its own."""
        stage = self.state.stage
        picking = isinstance(stage, BlankTurn) and bool(stage.options)
        return views.view(self.state, seconds_to_answer(self, picking))

    def progress(self) -> str:
        state = self.state
        if state.champions:
            return "The finale"
        if state.last_round:
            return "Last round"
        scored = isinstance(state.stage, BlankTurn) and state.stage.step is Step.SCORED
        counted_in = scored or state.contestant is not None or isinstance(state.stage, Standings)
        number = state.played if counted_in or state.turns_over else state.played + 1
        if not state.settings.show:
            return f"Card {number}"
        to_come = sum(max(0, state.quota - state.turns[seat]) for seat in state.present)
        return f"Card {number} of {state.played + to_come}"

    def score(self, seat: int) -> tuple[Holding, ...]:
        state = self.state
        if seat not in state.people:
            return ()
        return Holding("red", state.red[seat]), Holding(self._unit, self._scores[seat])

    def script(self) -> Script:
        return showing(self.view, self._script())

    def _script(self) -> Script:
        while not self.state.winners:
            yield from self._step()
        yield from self._ending()

    def _step(self) -> Script:
        state = self.state
        match state.stage, state.contestant:
            case Dealing(), None:
                yield from self._missed.offer_rests()
                yield from blank.comings_and_goings(self)
                if isinstance(self.state.stage, Dealing):
                    yield from blank.explanation(self)
                    self._blanks.deal()
            case Dealing(), _:
                if state.challenging:
                    yield from head_to_head.explanation(self)
                else:
                    yield from super_match.explanation(self)
                card.deal_super_match(self)
            case BlankTurn() as turn, _:
                if turn.step is Step.SCORED:
                    self._missed.note(turn)
                yield from self._blanks.script(turn)
            case SuperMatch(), int(seat):
                yield from super_match.SuperMatchStage(self, seat).script()
            case HeadToHead(), int(seat):
                yield from head_to_head.HeadToHeadStage(self, seat).script()
            case TurnsOver(), _:
                yield from self._standings()
                self.play(OfferPrize(self.chance.choice(PRIZES)))
            case _:
                if not state.turns_over:
                    yield from self._standings()
                if isinstance(self.state.stage, Standings):
                    self.play(CarryOn())

    @property
    def _unit(self) -> str:
        return "points" if self.state.settings.show else "gold"

    @property
    def _scores(self) -> Mapping[int, int]:
        return self.state.points if self.state.settings.show else self.state.gold

    def _race(self) -> tuple[Standing, ...]:
        """The scoreboard, with each runner starting from where it was last shown."""
        before = self._last_scores
        self._last_scores = self._scores
        return tuple(
            Standing(
                seat,
                self._scores[seat],
                before.get(seat, 0),
                counted(self.state.matches[seat], "match", "matches"),
            )
            for seat in self.state.people
        )

    def _sheet(self) -> Sheet:
        state = self.state
        columns = {"Matches": state.matches, "Red": state.red, "Gold": state.gold}
        if state.settings.show:
            columns["Points"] = state.points
        rows = (
            (seat, tuple(str(each[seat]) for each in columns.values())) for seat in state.people
        )
        return Sheet("Score sheet", tuple(columns), tuple(rows))

    def _standings(self) -> Script:
        settings = self.state.settings
        race = self._race()
        if self.state.turns_over or self.spells_it_out:
            standings.say_every_score(self, race)
        elif not self._blanks.listener.call_back(self.state.laughs):
            standings.say_who_leads(self, race)
        detail = self.progress() if settings.show else f"{settings.gold} gold earn a Head to Head"
        yield from segments.scoreboard(self, Scores("The scores", detail, race, self._unit))

    def _ending(self) -> Script:
        state = self.state
        winners = state.winners
        won = tuple(filter(None, (laugh_award(state.laughs), *awards(self.game.moments))))
        yield from give_awards(self, won, state.laughs)
        standings.say_who_won(self, winners)
        title = standings.winners_headline(self, winners)
        if len(winners) > _MOST_NAMES_IN_A_TITLE:
            title = "A shared win!"
        detail = f"And goes home with {state.prize}" if state.prize_won else ""
        scores = Scores(title, detail, self._race(), self._unit, winners)
        yield from segments.scoreboard(self, scores, self._sheet())
