"""What coming and going does to DoubleTake's Star, cards and score sheet."""

from dataclasses import replace

from game.engine.moves import ComeBack, ComingOrGoing, Join, Leave, SitOut
from game.engine.players import FEWEST_SEATS
from game.engine.refusal import require
from game.engine.roster import SeatingEvent, reseat, without
from game.engine.stages import Standings
from game.games.doubletake.rules.state import Casting, DoubleTakeState, SheetRow


def come_or_go(
    before: DoubleTakeState, move: ComingOrGoing
) -> tuple[DoubleTakeState, SeatingEvent]:
    require(
        isinstance(before.stage, Casting | Standings),
        "Players come and go between rounds, before the actors are cast.",
    )
    # Leaving is allowed in sudden death, because saves from earlier releases hold such moves.
    allowed = before.between_turns or isinstance(move, Leave)
    require(allowed, "Nobody comes or goes in sudden death.")
    state, event = reseat(before, move)
    require(len(state.present) >= FEWEST_SEATS, "DoubleTake needs three people.")
    match move:
        case Join(seat):
            state = replace(
                state,
                cards={**before.cards, seat: before.lowest_cards},
                brought={**before.brought, seat: before.lowest(before.points)},
                # A leaver may have had the seat.
                sheet=tuple(_row_without(row, seat) for row in before.sheet),
            )
        case ComeBack(seat):
            cards = max(before.cards[seat], before.lowest_cards)
            state = replace(state, cards={**before.cards, seat: cards})
        case Leave(seat):
            state = replace(state, cards=without(before.cards, seat))
    if isinstance(move, SitOut | Leave) and before.star == move.seat:
        state = replace(state, star=before.next_star)
    return state, event


def _row_without(row: SheetRow, seat: int) -> SheetRow:
    return SheetRow(tuple(each for each in row.actors if each != seat), without(row.points, seat))
