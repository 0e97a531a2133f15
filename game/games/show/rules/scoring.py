"""What a revealed blank card is worth."""

from collections.abc import Iterable

from game.games.shared.rules.cards import Blank
from game.games.shared.rules.laughs import funniest
from game.games.show.rules.state import ShowState


def points_for_matches(state: ShowState, groups: Iterable[tuple[int, ...]]) -> dict[int, int]:
    """What each person in these groups wins. Panellists can be matched, but score nothing."""
    won: dict[int, int] = {}
    for group in groups:
        others = len(group) - 1
        if state.star is None:
            won |= dict.fromkeys(group, others * state.final_match_points)
        elif state.star in group:
            won |= dict.fromkeys(group, 1)
            won[state.star] = others
    return {seat: points for seat, points in won.items() if points and seat in state.people}


def laugh_point_winners(state: ShowState, blank: Blank) -> tuple[int, ...]:
    if state.one_side:
        return ()
    return tuple(seat for seat in funniest(blank) if seat in state.people)
