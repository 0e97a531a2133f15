"""What can be taken back in DoubleTake. Saves count these steps, so they must not change."""

from game.engine.moves import CallLastRound, Leave, Settle
from game.engine.players import name_of
from game.games.doubletake.rules import moves
from game.games.doubletake.rules.state import DoubleTakeState, Round, Step

_LABELS: dict[type, str] = {
    CallLastRound: "the call for a last round",
    moves.ShareWin: "the shared win",
    moves.ChooseActors: "the choice of actors",
    moves.Correct: "the last “Correct”",
    moves.Skip: "the last “Skip”",
    moves.Half: "the last “Half”",
    moves.CallBrokenRule: "the “Broken rule” call",
    moves.AmendWrongCalls: "the change to the wrong calls",
}


def label(state: DoubleTakeState, move: moves.Move) -> str | None:
    """What taking this move back is called, if it is a step of its own."""
    match move:
        case Leave(seat):
            return f"{name_of(state.players, seat)}’s leaving"
        case moves.ChooseCoStar(seat):
            return f"the choice of {name_of(state.players, seat)} as Co-Star"
        case moves.Claim(seat):
            return f"{name_of(state.players, seat)}’s claim"
        case moves.RuleOnCall(seat):
            return f"the ruling on {name_of(state.players, seat)}’s call"
        case moves.Amend(line):
            return f"the change to phrase {line + 1}"
        case Settle() if state.sudden_death:
            return "the last sudden-death card"
        case Settle():
            return f"the points for round {len(state.sheet) + 1}"
    return _LABELS.get(type(move))


def hides(state: DoubleTakeState) -> bool:
    """A card is in play, and has not been revealed."""
    return isinstance(state.stage, Round) and state.stage.step is not Step.RECAP
