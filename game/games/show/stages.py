"""What the show's stages share: their director's type, and words and figures for the screen."""

from collections.abc import Mapping

from game.engine.counting import counted
from game.engine.players import name_of
from game.games.shared.director import CardDirector
from game.games.show.rules.acts import Spot, SuperMatch
from game.games.show.rules.moves import Move
from game.games.show.rules.state import ShowState
from game.games.show.views import Scoring
from game.presenter.lines import Name

Showrunner = CardDirector[ShowState, Move]  # the director, as its stages know it


def stakes(state: ShowState) -> str:
    """How the card in play scores, in a few words."""
    match state.act:
        case Spot(star):
            return f"Match {name_of(state.players, star)}"
        case SuperMatch():
            return "3, 2 or 1 points"
    return f"{counted(state.final_match_points, 'point', 'points')} a match"


def goal(state: ShowState) -> str:
    """What to aim for when there is no other person's answer to match."""
    if isinstance(state.act, SuperMatch):
        return "What would most people say?"
    return "What will the panel say?" if len(state.present) == 1 else "What will the others say?"


def scoring(points: Mapping[int, int], gained: Mapping[int, int]) -> Scoring:
    """The desks once `gained` has been added to the `points` held before this card."""
    return Scoring(
        {seat: held + gained.get(seat, 0) for seat, held in points.items()},
        {seat: won for seat, won in gained.items() if won},
    )


def honoured(director: Showrunner, seat: int) -> Name:
    """The name of the guest of honour at that seat, without their partner's if they have one."""
    team = director.table[seat]
    named = director.evening.occasion.guest_of_honour
    return Name(named if named in team.names else team.name, seat)
