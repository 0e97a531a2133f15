"""What can be taken back in Blankety Blank. Saves count these steps, so they must not change."""

from game.engine.moves import CallLastRound, Leave, Settle
from game.engine.players import name_of
from game.games.blankety_blank.rules import moves
from game.games.blankety_blank.rules.state import BlanketyState, CardInPlay
from game.games.shared.rules.cards import Step


def label(state: BlanketyState, move: moves.Move) -> str | None:
    """What taking this move back is called, if it is a step of its own."""
    match move:
        case CallLastRound():
            return "the call for a last round"
        case Leave(seat):
            return f"{name_of(state.players, seat)}’s leaving"
        case moves.MarkMatch(seat):
            return f"the verdict on {name_of(state.players, seat)}’s answer"
        case moves.MarkGold():
            return "the verdict on the Super Match"
        case Settle() if state.contestant is not None:
            stage = "Head to Head" if state.challenging else "Super Match"
            return f"the result of {name_of(state.players, state.contestant)}’s {stage}"
        case Settle():
            return f"the counters for {name_of(state.players, state.turn)}’s turn"
    return None


def hides(state: BlanketyState) -> bool:
    """A card is in play, and has not been revealed."""
    stage = state.stage
    return isinstance(stage, CardInPlay) and stage.step in (Step.READING, Step.ANSWERING)
