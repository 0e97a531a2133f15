"""What coming and going does to Blankety Blank's turns, boards and panellists."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from game.engine.moves import ComeBack, ComingOrGoing, Join, Leave, SitOut
from game.engine.players import FEWEST_SEATS, MOST_SEATS, Player
from game.engine.refusal import require
from game.engine.roster import reseat, without
from game.games.blankety_blank.rules.events import Event
from game.games.blankety_blank.rules.state import BlanketyState, TurnsOver


def come_or_go(before: BlanketyState, move: ComingOrGoing) -> tuple[BlanketyState, list[Event]]:
    require(before.between_turns, "Players come and go between turns, before the clock starts.")
    state, event = reseat(before, move)
    match move:
        case Join(seat):
            state = replace(
                _with_scores(state, lambda scores: {**scores, seat: 0}),
                points={**before.points, seat: before.lowest(before.points)},
                turns={**before.turns, seat: before.fewest_turns},
                laughs=before.laughs.with_newcomer(seat),
            )
        case ComeBack(seat):
            turns = max(before.turns[seat], before.fewest_turns)
            state = replace(state, turns={**before.turns, seat: turns})
        case SitOut(seat, stand_in):
            state = _with_a_spare_panellist(state, stand_in)
            state = replace(state, turn=_turn_without(before, seat))
            require(state.rivals, "There would be nobody to match, and no seat for a panellist.")
        case Leave(seat, stand_in):
            state = replace(
                _with_scores(state, lambda scores: without(scores, seat)),
                turn=_turn_without(before, seat),
                laughs=before.laughs.without_leaver(seat),
            )
            if len(state.answering) < FEWEST_SEATS:
                panellist = Player(seat, stand_in, panellist=True)
                players = (panellist if each.seat == seat else each for each in before.players)
                state = replace(state, players=tuple(players))
    if state.turns_over:
        state = replace(state, stage=TurnsOver())
    return state, [event]


def _with_a_spare_panellist(state: BlanketyState, name: str) -> BlanketyState:
    spare = set(range(MOST_SEATS)) - set(state.seats)
    if len(state.answering) >= FEWEST_SEATS or not spare:
        return state
    # The panellist takes the highest number, since newcomers take the lowest.
    return replace(state, players=(*state.players, Player(max(spare), name, panellist=True)))


def _turn_without(state: BlanketyState, seat: int) -> int:
    """Whose turn it is once `seat` has gone. A turn that was about to be theirs passes on."""
    if state.turn != seat:
        return state.turn
    return replace(state, out=state.out | {seat}).next_turn


def _with_scores(
    state: BlanketyState, change: Callable[[Mapping[int, int]], Mapping[int, int]]
) -> BlanketyState:
    return replace(
        state,
        red=change(state.red),
        gold=change(state.gold),
        points=change(state.points),
        matches=change(state.matches),
        turns=change(state.turns),
    )
