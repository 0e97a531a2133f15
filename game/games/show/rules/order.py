"""Moving through the running order, and changing it as people come and go."""

from dataclasses import replace

from game.cards.kinds import Kind
from game.engine.moves import ComeBack, ComingOrGoing, Join, Leave
from game.engine.refusal import require
from game.engine.roster import SeatingEvent, reseat, without
from game.engine.stages import Dealing, Over, Standings
from game.games.show.rules.acts import Act, GrandFinal, Spot, SuperMatch
from game.games.show.rules.settings import FINAL_CARDS, SUPER_MATCH_CARDS
from game.games.show.rules.state import ShowState


def after_a_card(state: ShowState) -> ShowState:
    """What follows a card that has been scored. The scores are shown twice in a show."""
    state = replace(state, cards_played=state.cards_played + 1)
    match state.act:
        case SuperMatch() if state.cards_played == SUPER_MATCH_CARDS:
            state = after_an_act(state)
            return state if state.cut_short else replace(state, stage=Standings())
        case GrandFinal() if state.cards_played == FINAL_CARDS:
            return replace(state, stage=Over(state.leaders))
        case GrandFinal() if state.cards_played == FINAL_CARDS - 1:
            return replace(state, stage=Standings())
    return ready_to_deal(state)


def after_an_act(state: ShowState) -> ShowState:
    return ready_to_deal(_end_act(state))


def ready_to_deal(state: ShowState) -> ShowState:
    """Wait for the next card or mime that can be played, dropping any that cannot."""
    while isinstance(act := state.act, Spot):
        cards_left = state.cards_played < state.cards_in_a_spot
        if act.star in state.present and cards_left:
            return replace(state, stage=Dealing(Kind.BLANKS))
        if act.star in state.present and len(state.present) > 1:
            return replace(state, stage=Dealing(Kind.DOUBLETAKE))
        if state.cards_played:
            state = _end_act(state)
        else:
            missed = state.missed_a_spot | {act.star}
            state = replace(state, acts_left=state.acts_left[1:], missed_a_spot=missed)
    kind = Kind.SUPER_MATCH if isinstance(act, SuperMatch) else Kind.BLANKS
    return replace(state, stage=Dealing(kind))


def cut_short(state: ShowState) -> ShowState:
    """Finish the act in play and go to the Grand Final. At half time no act is in play."""
    require(not state.last_round, "Only the Grand Final is left after this.")
    in_play = () if isinstance(state.stage, Standings) else (state.act,)
    return replace(state, acts_left=(*in_play, GrandFinal()), cut_short=True)


def come_or_go(before: ShowState, move: ComingOrGoing) -> tuple[ShowState, SeatingEvent]:
    require(before.between_turns, "Players come and go before a card or a mime.")
    state, event = reseat(before, move)
    match move:
        case Join(seat):
            state = replace(
                _with_a_late_spot(state, seat),
                points={**before.points, seat: before.lowest(before.points)},
                laughs=before.laughs.with_newcomer(seat),
                order=(*before.order, seat),
                same_side=False,
            )
        case ComeBack(seat) if seat in state.missed_a_spot:
            state = _with_a_late_spot(state, seat)
            state = replace(state, missed_a_spot=state.missed_a_spot - {seat})
        case Leave(seat):
            state = _without_leaver(state, seat)
    state = ready_to_deal(state)
    if isinstance(before.stage, Standings):
        state = replace(state, stage=before.stage)
    return state, event


def _end_act(state: ShowState) -> ShowState:
    return replace(
        state,
        acts_done=(*state.acts_done, state.act),
        acts_left=state.acts_left[1:],
        cards_played=0,
        passed=(),
    )


def _with_a_late_spot(state: ShowState, seat: int) -> ShowState:
    if state.last_round:
        return state
    return replace(state, acts_left=(*state.acts_left[:-1], Spot(seat), GrandFinal()))


def _without_leaver(state: ShowState, seat: int) -> ShowState:
    """Nothing of a leaver's is kept, since a newcomer may take their seat."""

    def others(acts: tuple[Act, ...]) -> tuple[Act, ...]:
        return tuple(act for act in acts if act != Spot(seat))

    if state.star == seat:
        state = _end_act(state)
    return replace(
        state,
        points=without(state.points, seat),
        laughs=state.laughs.without_leaver(seat),
        guest_of_honour=None if state.guest_of_honour == seat else state.guest_of_honour,
        order=tuple(each for each in state.order if each != seat),
        acts_done=others(state.acts_done),
        acts_left=others(state.acts_left),
        passed=tuple(each for each in state.passed if each != seat),
        missed_a_spot=state.missed_a_spot - {seat},
    )
