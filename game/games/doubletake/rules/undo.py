"""What can be taken back in DoubleTake. Saves count these steps, so they must not change."""

from game.engine.moves import CallLastRound, Leave, Settle
from game.engine.players import name_of
from game.games.doubletake.rules import moves
from game.games.doubletake.rules.state import DoubleTakeState
from game.games.shared.mime.rules import undo as mime
from game.games.shared.mime.rules.round import Round, Step


def label(state: DoubleTakeState, move: moves.Move) -> str | None:
    """What taking this move back is called, if it is a step of its own."""
    match move:
        case CallLastRound():
            return "the call for a last round"
        case Leave(seat):
            return f"{name_of(state.players, seat)}’s leaving"
        case moves.ShareWin():
            return "the shared win"
        case moves.ChooseActors():
            return "the choice of actors"
        case moves.ChooseCoStar(seat):
            return f"the choice of {name_of(state.players, seat)} as Co-Star"
        case Settle() if state.sudden_death:
            return "the last sudden-death card"
        case Settle():
            return f"the points for round {len(state.sheet) + 1}"
    return mime.label(state.players, move)


def hides(state: DoubleTakeState) -> bool:
    """A card is in play, and has not been revealed."""
    return isinstance(state.stage, Round) and state.stage.step is not Step.RECAP
