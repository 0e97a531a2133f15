"""What can be taken back in a mime. Saves count these steps, so they must not change."""

from collections.abc import Sequence

from game.engine.players import Player, name_of
from game.games.shared.mime.rules import moves

_LABELS: dict[type, str] = {
    moves.Correct: "the last “Correct”",
    moves.Skip: "the last “Skip”",
    moves.Half: "the last “Half”",
    moves.CallBrokenRule: "the “Broken rule” call",
    moves.AmendWrongCalls: "the change to the wrong calls",
}


def label(players: Sequence[Player], move: object) -> str | None:
    """What taking this move back is called, if it is a mime's move and a step of its own."""
    match move:
        case moves.Claim(seat):
            return f"{name_of(players, seat)}’s claim"
        case moves.RuleOnCall(seat):
            return f"the ruling on {name_of(players, seat)}’s call"
        case moves.Amend(line):
            return f"the change to phrase {line + 1}"
    return _LABELS.get(type(move))
