"""The game in play. It does for the rules what they cannot: deal, draw lots and keep time."""

import random

from game.cards.kinds import LONGEST_ANSWER, DoubleTakeCard, Kind
from game.engine.clock import Clock
from game.engine.events import Dealt
from game.engine.moves import Leave, StartClock
from game.engine.refusal import NOT_NOW, require
from game.engine.stages import Dealing, Over
from game.games.blankety_blank.rules import moves as blankety_moves
from game.games.blankety_blank.rules.settings import ANSWER_SECONDS
from game.games.blankety_blank.rules.state import BlankTurn, HeadToHead, Step, SuperMatch
from game.games.blankety_blank.rules.views import BlankView, HeadToHeadView
from game.games.doubletake.rules import events
from game.games.doubletake.rules import moves as doubletake_moves
from game.games.doubletake.rules.settings import ACTING_SECONDS
from game.games.doubletake.rules.state import DoubleTakeState
from game.games.doubletake.rules.state import Step as ActingStep
from game.games.doubletake.rules.views import ActingView, SecretCard, secret_card
from game.party import either_game, roles
from game.party.awards import Award, awards
from game.party.library import Library
from game.party.line_up import pile_for
from game.party.names import PANELLISTS, tidy
from game.party.panellists import panellist_answer
from game.party.passing import Passing
from game.party.preferences import Preferences
from game.party.storage.saves import Save
from game.party.table import Table
from game.party.verdicts import compare_answers, value_answer

CLAIM_WINDOW = 3000  # ms
_SAME_CALL = 600  # ms: two people pressing Correct for one guess make one call


class Show:
    """Every method that makes a move raises `Refused`, and changes nothing, if it cannot."""

    def __init__(
        self,
        save: Save,
        table: Table,
        library: Library,
        preferences: Preferences,
        chance: random.Random,
    ) -> None:
        self.save, self.table, self.preferences = save, table, preferences
        self._library, self._chance = library, chance
        self.happened: list[either_game.Event] = []  # since the TV last looked
        self.paused = False  # the TV is showing something else
        self.held = False  # the actors are peeking
        self.take = 0  # goes up with each card and each undo: a stamp for messages from afar
        self._pick_up()

    @property
    def clock(self) -> Clock:
        return self.save.history.clock

    @property
    def clock_running(self) -> bool:
        return self.save.history.state.clock_running and not (self.paused or self.held)

    @property
    def host(self) -> str:
        return roles.host(self.table, self.view)

    @property
    def winners(self) -> tuple[int, ...]:
        stage = self.save.history.state.stage
        return stage.winners if isinstance(stage, Over) else ()

    @property
    def undo_label(self) -> str | None:
        return self.save.history.undo_label

    def awards(self) -> list[Award]:
        return awards(self.save.history.moments, [player.seat for player in self.view.players])

    def secret_card(self, seat: int) -> SecretCard | None:
        state = self.save.history.state
        return secret_card(state, seat) if isinstance(state, DoubleTakeState) else None

    def locked_answer(self, seat: int) -> str | None:
        """For that seat's eyes only."""
        stage = self.save.history.state.stage
        return stage.answers.get(seat) if isinstance(stage, BlankTurn) else None

    def play(self, move: either_game.Move) -> None:
        happened = self.save.play(move)
        self.happened += happened
        for event in happened:
            if isinstance(event, Dealt):
                self.take += 1
                self.drafts.clear()
                self.passing = Passing(self.table)
            elif isinstance(event, events.Guessed):
                self.claim_time = CLAIM_WINDOW
        self._play_own_part()

    def undo(self) -> None:
        self.save.undo()
        self.take += 1
        self._pick_up()

    def tick(self, dt: int) -> None:
        if self.paused:
            return
        self.passing.tick(dt)
        self.claim_time = max(0, self.claim_time - dt)
        if not self.clock_running:
            return
        history, before = self.save.history, self.clock.spent
        history.clock = self.clock.at(before + dt)
        if before // 1000 != self.clock.spent // 1000:
            self.save.note_clock()
        view = self.view
        if self.clock.run_out:
            if not (isinstance(view, BlankView) and self.passing.unfinished(view)):
                self.stop_clock()
        elif isinstance(view, ActingView) and view.decided and not self.claim_time:
            self.stop_clock()

    def start_clock(self) -> None:
        view = self.view
        seconds = ACTING_SECONDS if isinstance(view, ActingView) else ANSWER_SECONDS
        on_paper = roles.on_paper(self.table, view) if isinstance(view, BlankView) else ()
        self.play(StartClock(self.preferences.seconds(seconds), on_paper))

    def stop_clock(self) -> None:
        """Time is up, or the table has finished early. Whatever is half typed counts."""
        state, view = self.save.history.state, self.view
        require(state.clock_running, NOT_NOW)
        if isinstance(view, BlankView):
            for seat in set(self.drafts) - view.locked - view.on_paper:
                if not view.options and (draft := self._draft(seat)):
                    self.play(blankety_moves.LockAnswer(seat, draft))
        match self.save.history.state.stage:
            case BlankTurn(answers=answers, options=options) if isinstance(view, BlankView):
                self.play(compare_answers(answers, view.turn, picked=bool(options)))
            case SuperMatch(card):
                typed = next(filter(None, map(self._draft, self.drafts)), "")
                self.play(value_answer(typed, card.answers))
            case HeadToHead():
                self.play(blankety_moves.CloseDebate(drawn=self._chance.randrange(3)))
            case _:
                self.play(doubletake_moves.TimeUp())

    def lock_draft(self, seat: int) -> None:
        require(self._draft(seat), "Type an answer first.")
        self.play(blankety_moves.LockAnswer(seat, self._draft(seat)))
        del self.drafts[seat]

    def correct(self) -> None:
        if CLAIM_WINDOW - self.claim_time >= _SAME_CALL:
            self.play(doubletake_moves.Correct())

    def claim(self, seat: int) -> None:
        require(self.claim_time, "A guess is claimed in the three seconds after “Correct”.")
        self.play(doubletake_moves.Claim(seat))

    def throw_out_card(self) -> None:
        view = self.view
        # Ask first, since a card counts as seen once it is drawn.
        unplayed = getattr(view, "step", None) in (Step.READING, ActingStep.BRIEFING)
        picked = isinstance(view, HeadToHeadView) and view.locked
        require(unplayed and not picked, "A card can be thrown out only before its clock starts.")
        if isinstance(view, ActingView):
            self._deal(Kind.DOUBLETAKE)
        else:
            self._deal(Kind.BLANKS if isinstance(view, BlankView) else Kind.SUPER_MATCH)

    def leave(self, seat: int) -> None:
        taken = {player.name for player in self.view.players}  # earlier stand-ins included
        spare = self.table.spare_name(name for name in PANELLISTS if name not in taken)
        self.play(Leave(seat, stand_in=spare))

    def _draft(self, seat: int) -> str:
        return tidy(self.drafts.get(seat, ""))[:LONGEST_ANSWER]

    def _pick_up(self) -> None:
        """Start from the history alone, as after undo or from a save."""
        self.drafts: dict[int, str] = {}  # typed, and not yet locked
        self.claim_time = 0
        self.happened.clear()
        self.view = either_game.view(self.save.history.state)
        done = self.view.locked if isinstance(self.view, BlankView) else ()
        self.passing = Passing(self.table, done)
        self._play_own_part()

    def _play_own_part(self) -> None:
        """Make the move that is nobody's at the table, if one is due."""
        state = self.save.history.state
        self.view = view = either_game.view(state)
        match state.stage:
            case Dealing(kind):
                self._deal(kind)
            case BlankTurn(card, step=Step.ANSWERING, answers=answers):
                for player in state.players:
                    if player.panellist and player.seat not in answers:
                        answer = panellist_answer(card, self._chance)
                        return self.play(blankety_moves.LockAnswer(player.seat, answer))
            case HeadToHead(step=Step.ANSWERING) if isinstance(view, HeadToHeadView):
                if roles.spokesperson(self.table, view) is None:
                    self.stop_clock()
        return None

    def _deal(self, kind: Kind) -> None:
        state = self.save.history.state
        panellists = any(player.panellist for player in state.players)
        pile = pile_for(kind, state.settings, panellists, self.preferences)
        card = self._library.deal(pile, self._chance)
        if isinstance(card, DoubleTakeCard):
            assert isinstance(state, DoubleTakeState)
            self.play(doubletake_moves.Deal(card, black=self._chance.choice(state.actors)))
        else:
            count = len(card.answers)
            self.play(blankety_moves.Deal(card, tuple(self._chance.sample(range(count), count))))
