"""What can be taken back in the show. Saves count these steps, so they must not change."""

from game.engine.moves import CallLastRound, Leave, Settle
from game.engine.players import name_of
from game.games.shared.mime.rules import undo as mime_undo
from game.games.shared.mime.rules.round import Round
from game.games.shared.mime.rules.round import Step as MimeStep
from game.games.shared.rules.cards import CardToAnswer, Step
from game.games.show.rules import moves
from game.games.show.rules.acts import Spot, SuperMatch
from game.games.show.rules.state import ShowState


def label(state: ShowState, move: moves.Move) -> str | None:
    """What taking this move back is called, if it is a step of its own."""
    match move:
        case CallLastRound():
            return "the call for a last round"
        case Leave(seat):
            return f"{name_of(state.players, seat)}’s leaving"
        case moves.Regroup() | moves.MarkWorths():
            return "the last verdict"
        case Settle():
            return f"the points for {_what_is_in_play(state)}"
    return mime_undo.label(state.players, move)


def _what_is_in_play(state: ShowState) -> str:
    match state.act:
        case Spot(star):
            what = "mime" if isinstance(state.stage, Round) else "card"
            return f"{name_of(state.players, star)}’s {what}"
        case SuperMatch():
            return f"Super Match card {state.cards_played + 1}"
    return f"Grand Final card {state.cards_played + 1}"


def hides(state: ShowState) -> bool:
    """A card is in play, and has not been revealed."""
    match state.stage:
        case CardToAnswer(step=step):
            return step in (Step.READING, Step.ANSWERING)
        case Round(step=mime_step):
            return mime_step is not MimeStep.RECAP
    return False
