"""Coming and going in DoubleTake."""

from dataclasses import replace

from game.engine.events import CameBack, PlayerJoined, PlayerLeft, SatOut
from game.engine.moves import ComeBack, ComingOrGoing, Join, Leave, SitOut
from game.engine.players import FEWEST_SEATS, with_newcomer
from game.engine.refusal import require
from game.engine.stages import Standings
from game.games.doubletake.rules.events import Event
from game.games.doubletake.rules.state import Casting, DoubleTakeState, SheetRow


def reseat(state: DoubleTakeState, move: ComingOrGoing) -> tuple[DoubleTakeState, Event]:
    require(
        isinstance(state.stage, Casting | Standings),
        "Players come and go between rounds, before the actors are cast.",
    )
    # Released saves hold leavings in sudden death.
    require(state.between_turns or isinstance(move, Leave), "Nobody comes or goes in sudden death.")
    match move:
        case Join(seat, name):
            return _join(state, seat, name), PlayerJoined(seat)
        case SitOut(seat):
            require(seat in state.present, "Only a person who is playing can sit out.")
            return _step_away(state, seat), SatOut(seat)
        case ComeBack(seat):
            require(seat in state.out, "Only someone who is sitting out can come back.")
            cards = {**state.cards, seat: max(state.cards[seat], state.lowest_cards)}
            return replace(state, out=state.out - {seat}, cards=cards), CameBack(seat)
        case Leave(seat):
            return _leave(state, seat), PlayerLeft(seat)


def _join(state: DoubleTakeState, seat: int, name: str) -> DoubleTakeState:
    return replace(
        state,
        players=with_newcomer(state.players, seat, name),
        newcomers=state.newcomers | {seat},
        cards={**state.cards, seat: state.lowest_cards},
        brought={**state.brought, seat: min(state.points[each] for each in state.present)},
        sheet=tuple(_without(row, seat) for row in state.sheet),  # a leaver may have had the seat
    )


def _without(row: SheetRow, seat: int) -> SheetRow:
    points = {each: row.points[each] for each in row.points if each != seat}
    return SheetRow(tuple(each for each in row.actors if each != seat), points)


def _leave(state: DoubleTakeState, seat: int) -> DoubleTakeState:
    require(seat in state.seats, "Only a person in this game can leave it.")
    return replace(
        _step_away(state, seat),
        players=tuple(player for player in state.players if player.seat != seat),
        cards={each: held for each, held in state.cards.items() if each != seat},
        out=state.out - {seat},
    )


def _step_away(state: DoubleTakeState, seat: int) -> DoubleTakeState:
    state = replace(state, out=state.out | {seat})
    enough = len(state.present) >= FEWEST_SEATS
    require(enough, "DoubleTake needs three. Choose Last round to finish early.")
    return replace(state, star=state.next_star) if state.star == seat else state
