"""A game so far: its state, its clock, what happened, and what can be taken back.

The same calls build it in live play and from a save, so the two cannot differ.
"""

from dataclasses import dataclass

from game.engine import events
from game.engine.clock import Clock
from game.engine.moves import CallLastRound, Leave, Settle
from game.engine.players import name_of
from game.engine.refusal import require
from game.games.blankety_blank.rules import moves as blankety_moves
from game.games.blankety_blank.rules import state as blankety
from game.games.doubletake.rules import moves as doubletake_moves
from game.games.doubletake.rules import state as doubletake
from game.party import either_game
from game.party.either_game import State

Moment = tuple[either_game.Event, int]  # an event, and the time spent on its card's clock


@dataclass(frozen=True)
class _Before:
    """How things stood before a call, a verdict or a score."""

    label: str
    state: State
    clock: Clock
    moments: int


class History:
    def __init__(self, state: State) -> None:
        self.state = state
        self.clock = Clock()
        self.moments: list[Moment] = []
        self._steps: list[_Before] = []

    @property
    def undo_label(self) -> str | None:
        return self._steps[-1].label if self._steps else None

    def play(self, move: either_game.Move) -> list[either_game.Event]:
        state, happened = either_game.play(self.state, move)
        if label := _label(self.state, move):
            self._steps.append(_Before(label, self.state, self.clock, len(self.moments)))
        self.state = state
        for event in happened:
            match event:
                case events.ClockStarted(seconds):
                    self.clock = Clock.of(seconds)
                case events.AllLocked():
                    self.clock = self.clock.closing()
                case events.Revealed():
                    # Going back to before a reveal would reopen answers that are now known.
                    while self._steps and _unrevealed(self._steps[-1].state):
                        self._steps.pop()
            self.moments.append((event, self.clock.spent))
        return happened

    def undo(self) -> None:
        require(self._steps, "There is nothing to take back.")
        before = self._steps.pop()
        self.state, self.clock = before.state, before.clock
        del self.moments[before.moments :]


def _unrevealed(state: State) -> bool:
    stage = state.stage
    if isinstance(stage, doubletake.Round):
        return stage.step is not doubletake.Step.RECAP
    early = (blankety.Step.READING, blankety.Step.ANSWERING)
    return isinstance(stage, blankety.CardInPlay) and stage.step in early


_LABELS: dict[type, str] = {
    CallLastRound: "the call for a last round",
    doubletake_moves.ShareWin: "the shared win",
    blankety_moves.MarkGold: "the verdict on the Super Match",
    doubletake_moves.ChooseActors: "the choice of actors",
    doubletake_moves.Correct: "the last “Correct”",
    doubletake_moves.Skip: "the last “Skip”",
    doubletake_moves.Half: "the last “Half”",
    doubletake_moves.CallBrokenRule: "the “Broken rule” call",
    doubletake_moves.AmendWrongCalls: "the change to the wrong calls",
}


def _label(state: State, move: either_game.Move) -> str | None:
    """What taking this move back is called, if it is a step of its own."""
    match move, state:
        case blankety_moves.MarkMatch(seat), _:
            return f"the verdict on {name_of(state.players, seat)}’s answer"
        case Leave(seat), _:
            return f"{name_of(state.players, seat)}’s leaving"
        case doubletake_moves.ChooseCoStar(seat), _:
            return f"the choice of {name_of(state.players, seat)} as Co-Star"
        case doubletake_moves.Claim(seat), _:
            return f"{name_of(state.players, seat)}’s claim"
        case doubletake_moves.RuleOnCall(seat), _:
            return f"the ruling on {name_of(state.players, seat)}’s call"
        case doubletake_moves.Amend(line), _:
            return f"the change to phrase {line + 1}"
        case Settle(), doubletake.DoubleTakeState() as state:
            if state.sudden_death:
                return "the last sudden-death card"
            return f"the points for round {len(state.sheet) + 1}"
        case Settle(), blankety.BlanketyState() as state:
            if state.contestant is None:
                return f"the counters for {name_of(state.players, state.turn)}’s turn"
            stage = "Head to Head" if state.challenging else "Super Match"
            return f"the result of {name_of(state.players, state.contestant)}’s {stage}"
    return _LABELS.get(type(move))
