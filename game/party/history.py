"""A game so far: its state, its clock, what happened, and what can be taken back.

The same calls build it in live play and from a save, so the two cannot differ.
"""

from dataclasses import dataclass

from game.party.clock import Clock
from game.rules import either_game, events, moves
from game.rules.blankety_blank import state as blankety
from game.rules.doubletake import state as doubletake
from game.rules.either_game import State
from game.rules.players import name_of
from game.rules.refusal import require

Moment = tuple[events.Event, int]  # an event, and the time spent on its card's clock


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

    def play(self, move: moves.Move) -> list[events.Event]:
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
    moves.CallLastRound: "the call for a last round",
    moves.ShareWin: "the shared win",
    moves.MarkGold: "the verdict on the Super Match",
    moves.ChooseActors: "the choice of actors",
    moves.Correct: "the last “Correct”",
    moves.Skip: "the last “Skip”",
    moves.Half: "the last “Half”",
    moves.CallBrokenRule: "the “Broken rule” call",
    moves.AmendWrongCalls: "the change to the wrong calls",
}


def _label(state: State, move: moves.Move) -> str | None:
    """What taking this move back is called, if it is a step of its own."""
    match move, state:
        case moves.MarkMatch(seat), _:
            return f"the verdict on {name_of(state.players, seat)}’s answer"
        case moves.Leave(seat), _:
            return f"{name_of(state.players, seat)}’s leaving"
        case moves.ChooseCoStar(seat), _:
            return f"the choice of {name_of(state.players, seat)} as Co-Star"
        case moves.Claim(seat), _:
            return f"{name_of(state.players, seat)}’s claim"
        case moves.RuleOnCall(seat), _:
            return f"the ruling on {name_of(state.players, seat)}’s call"
        case moves.Amend(line), _:
            return f"the change to phrase {line + 1}"
        case moves.Settle(), doubletake.DoubleTakeState() as state:
            if state.sudden_death:
                return "the last sudden-death card"
            return f"the points for round {len(state.sheet) + 1}"
        case moves.Settle(), blankety.BlanketyState() as state:
            if state.contestant is None:
                return f"the counters for {name_of(state.players, state.turn)}’s turn"
            stage = "Head to Head" if state.challenging else "Super Match"
            return f"the result of {name_of(state.players, state.contestant)}’s {stage}"
    return _LABELS.get(type(move))
