"""Coming and going in Blankety Blank."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from game.engine.events import CameBack, PlayerJoined, PlayerLeft, SatOut
from game.engine.moves import ComeBack, ComingOrGoing, Join, Leave, SitOut
from game.engine.players import FEWEST_SEATS, MOST_SEATS, Player, with_newcomer
from game.engine.refusal import require
from game.games.blankety_blank.rules.events import Event
from game.games.blankety_blank.rules.state import BlanketyState, TurnsOver


def reseat(state: BlanketyState, move: ComingOrGoing) -> tuple[BlanketyState, list[Event]]:
    require(state.between_turns, "Players come and go between turns, before the clock starts.")
    event: Event
    match move:
        case Join(seat, name):
            state, event = _join(state, seat, name), PlayerJoined(seat)
        case SitOut(seat, stand_in):
            state, event = _sit_out(state, seat, stand_in), SatOut(seat)
        case ComeBack(seat):
            require(seat in state.out, "Only someone who is sitting out can come back.")
            turns = {**state.turns, seat: max(state.turns[seat], state.fewest_turns)}
            state, event = replace(state, out=state.out - {seat}, turns=turns), CameBack(seat)
        case Leave(seat, stand_in):
            state, event = _leave(state, seat, stand_in), PlayerLeft(seat)
    return replace(state, stage=TurnsOver()) if state.turns_over else state, [event]


def _join(state: BlanketyState, seat: int, name: str) -> BlanketyState:
    players = with_newcomer(state.players, seat, name)
    return replace(
        _with_scores(state, lambda held: {**held, seat: 0}),
        players=players,
        points={**state.points, seat: min(state.points[each] for each in state.present)},
        turns={**state.turns, seat: state.fewest_turns},
    )


def _sit_out(state: BlanketyState, seat: int, stand_in: str) -> BlanketyState:
    require(seat in state.present, "Only a person who is playing can sit out.")
    require(len(state.present) > 1, "The last player cannot sit out. Pause instead.")
    state = _step_away(state, seat)
    spare = set(range(MOST_SEATS)) - set(state.seats)
    if len(state.answering) < FEWEST_SEATS and spare:
        # The highest number, since newcomers take the lowest.
        panellist = Player(max(spare), stand_in, panellist=True)
        state = replace(state, players=(*state.players, panellist))
    require(state.rivals, "There would be nobody to match, and no seat for a panellist.")
    return state


def _leave(state: BlanketyState, seat: int, stand_in: str) -> BlanketyState:
    require(seat in state.people, "Only a person in this game can leave it.")
    require(state.present != (seat,), "The last player cannot leave. Choose Last round instead.")
    state = _step_away(state, seat)
    if len(state.answering) >= FEWEST_SEATS:
        players = tuple(player for player in state.players if player.seat != seat)
    else:
        panellist = Player(seat, stand_in, panellist=True)
        players = tuple(panellist if player.seat == seat else player for player in state.players)
    state = _with_scores(state, lambda held: {each: held[each] for each in held if each != seat})
    return replace(state, players=players, out=state.out - {seat})


def _step_away(state: BlanketyState, seat: int) -> BlanketyState:
    state = replace(state, out=state.out | {seat})
    return replace(state, turn=state.next_turn) if state.turn == seat else state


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
