"""What can be taken back in the show: whatever can be in the part that is being played."""

from game.engine.moves import CommonMove
from game.games.blankety_blank.rules import undo as blankety
from game.games.blankety_blank.rules.state import BlanketyState
from game.games.doubletake.rules import undo as doubletake
from game.games.doubletake.rules.state import DoubleTakeState
from game.games.show.rules.moves import InBlankety, InDoubleTake, Move
from game.games.show.rules.state import ShowState


def label(state: ShowState, move: Move) -> str | None:
    match state.current, move:
        case BlanketyState() as part, InBlankety(inner):
            return blankety.label(part, inner)
        case DoubleTakeState() as part, InDoubleTake(inner):
            return doubletake.label(part, inner)
        case part, _ if isinstance(move, CommonMove):
            return label(state, InBlankety(move) if part is state.blankety else InDoubleTake(move))
    return None


def hides(state: ShowState) -> bool:
    part = state.current
    return blankety.hides(part) if isinstance(part, BlanketyState) else doubletake.hides(part)
