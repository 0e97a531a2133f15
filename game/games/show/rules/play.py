"""The rules of Tonight's show."""

from collections.abc import Sequence
from dataclasses import replace

from game.engine.events import GameWon
from game.engine.moves import CallLastRound, CommonMove
from game.engine.players import Player
from game.engine.refusal import NOT_NOW, Refused, require
from game.games.blankety_blank.rules import events as blankety_events
from game.games.blankety_blank.rules import play as blankety
from game.games.blankety_blank.rules.moves import OfferPrize
from game.games.blankety_blank.rules.settings import SHOW_RED, BlanketySettings
from game.games.blankety_blank.rules.state import BlanketyState
from game.games.doubletake.rules import events as doubletake_events
from game.games.doubletake.rules import play as doubletake
from game.games.doubletake.rules.settings import DoubleTakeSettings
from game.games.doubletake.rules.state import DoubleTakeState
from game.games.shared.rules.laughs import LaughTally
from game.games.show.rules.moves import AnnouncePrize, InBlankety, InDoubleTake, Move, StartPartTwo
from game.games.show.rules.settings import ShowSettings
from game.games.show.rules.state import Part, ShowState

Result = tuple[ShowState, Sequence[blankety_events.Event | doubletake_events.Event]]


def start(players: Sequence[Player], settings: ShowSettings, first: int) -> ShowState:
    part_one = BlanketySettings(SHOW_RED, style=settings.style, show=True)
    return ShowState(settings, blankety.start(players, part_one, first))


def play(state: ShowState, move: Move) -> Result:
    """The state after a move, and what happened. Raises `Refused`; `state` never changes."""
    match state.current, move:
        case _, AnnouncePrize(prize):
            return replace(state, prize=prize), []
        case _, StartPartTwo(star):
            require(state.part is Part.HALF_TIME, NOT_NOW)
            return replace(state, doubletake=_part_two(state, star)), []
        case _, OfferPrize(prize) | InBlankety(OfferPrize(prize)):
            require(state.part is Part.CROWNING, NOT_NOW)
            finale = blankety.finale(_with_everyone(state), state.champions, prize)
            return replace(state, blankety=finale), []
        case _, CallLastRound() if state.part is Part.CROWNING:
            raise Refused("Only the finale is left.")
        case BlanketyState(), InBlankety(inner):
            after, happened = blankety.play(state.blankety, inner)
            return replace(state, blankety=after), happened
        case DoubleTakeState() as part, InDoubleTake(inner):
            acted, seen = doubletake.play(part, inner)
            # Its winner is the champion, but the show goes on.
            return replace(state, doubletake=acted), [e for e in seen if not isinstance(e, GameWon)]
        case _ if isinstance(move, CommonMove):
            in_blankety = state.current is state.blankety
            return play(state, InBlankety(move) if in_blankety else InDoubleTake(move))
    raise Refused(NOT_NOW)


def _part_two(state: ShowState, star: int) -> DoubleTakeState:
    part_one = state.blankety
    require(star in part_one.present, "Someone who is playing must be the first Star.")
    settings = DoubleTakeSettings(short=True, take=state.settings.take)
    part_two = doubletake.start(part_one.players, settings, star)
    return replace(part_two, brought=part_one.points, out=part_one.out)


def _with_everyone(state: ShowState) -> BlanketyState:
    """Part one's table, with the people and the points that part two ended on."""
    before, after = state.blankety, state.doubletake
    if after is None:
        return before
    nothing = dict.fromkeys(after.seats, 0)
    # Someone who joined in part two may have the seat of someone who left.
    stayed = [seat for seat in after.seats if seat not in after.newcomers]
    return replace(
        before,
        players=after.players,
        out=after.out,
        turn=after.star,
        points=after.points,
        laughs=LaughTally.of(after.seats),
        red=nothing,
        gold=nothing | {seat: before.gold[seat] for seat in stayed},
        matches=nothing | {seat: before.matches[seat] for seat in stayed},
        turns=dict.fromkeys(after.seats, before.quota),
    )
