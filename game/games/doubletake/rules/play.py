"""The rules of DoubleTake, from casting to the winner. The mime has rules of its own."""

from collections.abc import Sequence
from dataclasses import replace

from game.cards.kinds import DoubleTakeCard, Kind
from game.engine.events import Dealt, GameWon
from game.engine.moves import CallLastRound, CarryOn, ComingOrGoing, Rename, Settle
from game.engine.players import FEWEST_SEATS, MOST_SEATS, Player, listed, name_of, renamed
from game.engine.refusal import NOT_NOW, Refused, require
from game.engine.stages import Dealing, Over, Standings
from game.games.doubletake.rules import events, moves
from game.games.doubletake.rules.seating import come_or_go
from game.games.doubletake.rules.settings import TOO_FEW_PEOPLE, DoubleTakeSettings, cards_each
from game.games.doubletake.rules.state import Casting, DoubleTakeState, SheetRow, race_winner
from game.games.shared.mime.rules import moves as mime
from game.games.shared.mime.rules.acting import act
from game.games.shared.mime.rules.events import Cast, PointsWritten
from game.games.shared.mime.rules.round import Round, Step

Result = tuple[DoubleTakeState, list[events.Event]]


def start(players: Sequence[Player], settings: DoubleTakeSettings, first: int) -> DoubleTakeState:
    people = tuple(player for player in players if not player.panellist)
    require(len(people) >= FEWEST_SEATS, TOO_FEW_PEOPLE)
    require(len(people) <= MOST_SEATS, "There are only eight seats.")
    require(settings.take is None or settings.take > 0, "A guess is worth at least 1.")
    cards = {player.seat: 0 for player in people}
    require(first in cards, "A person must be the first Star.")
    quota = 1 if settings.short else cards_each(len(people))
    return DoubleTakeState(settings, quota, first, Casting(), cards, brought=cards, players=people)


def play(state: DoubleTakeState, move: moves.Move) -> Result:
    """The state after a move, and what happened. Raises `Refused`; `state` never changes."""
    match state.stage, move:
        case _, Rename(seat, name):
            return replace(state, players=renamed(state.players, seat, name)), []
        case Over(), _:
            raise Refused("The game is over.")
        case _, CallLastRound():
            require(not state.last_round, "This is already the last round.")
            return replace(state, last_round=True), []
        case _ if isinstance(move, ComingOrGoing):
            return _change_seats(state, move)
        case Casting(), moves.ChooseCoStar(seat) if not state.sudden_death:
            names = listed([name_of(state.players, each) for each in state.castable])
            require(seat in state.castable, f"The Co-Star must come from {names}.")
            return _cast(state, (state.star, seat))
        case Casting(), moves.ChooseActors(seats) if state.sudden_death:
            require(set(seats) <= set(state.castable), "The tied players guess. Others must act.")
            wanted = min(2, len(state.castable))
            require(len(set(seats)) == len(seats) == wanted, "Two of the others must act.")
            return _cast(state, seats)
        case Dealing() | Round(step=Step.BRIEFING), moves.Deal(DoubleTakeCard() as card, black):
            if black not in state.actors:
                raise Refused("One of the actors takes the black halves.")
            dealt = Round(card, black, state.actors, state.audience, state.guessers, state.take)
            return replace(state, stage=dealt), [Dealt()]
        case Round(step=Step.BRIEFING), moves.Recast():
            return replace(state, actors=(), stage=Casting()), []
        case Round(step=Step.RECAP) as played, Settle():
            return _write_points(state, played)
        case Round() as played, _:
            if isinstance(move, mime.Correct | mime.Skip | mime.Half | mime.CallBrokenRule):
                require(not state.race_is_won, "Sudden death has been won.")
            played, happened = act(played, move)
            return replace(state, stage=played), [*happened]
        case Standings() | Casting(), moves.ShareWin():
            require(state.all_tied, "The win can be shared only while everyone is tied at the end.")
            return _won(state, state.present)
        case Standings(), CarryOn():
            if state.last_round:
                return _won(state, state.leaders)
            return replace(state, stage=Casting()), []
    raise Refused(NOT_NOW)


def _cast(state: DoubleTakeState, actors: tuple[int, ...]) -> Result:
    return replace(state, actors=actors, stage=Dealing(Kind.DOUBLETAKE)), [Cast(actors)]


def _write_points(state: DoubleTakeState, played: Round) -> Result:
    written = PointsWritten(state.actors, played.guesses)
    winner = None
    if state.sudden_death:
        winner = race_winner(state.race)
        state = replace(state, sudden_death=state.race)
    else:
        co_star = state.actors[1]
        state = replace(
            state,
            sheet=(
                *state.sheet,
                SheetRow(state.actors, dict.fromkeys(state.seats, 0) | played.points),
            ),
            cards={**state.cards, co_star: state.cards[co_star] + 1},
            star=state.next_star,
        )
    state = replace(state, actors=(), stage=Standings())
    if winner is not None:
        state, ending = _won(state, (winner,))
    elif state.last_round:
        state, ending = _won(state, state.leaders)
    else:
        state, ending = _take_stock(state)
    return state, [written, *ending]


def _take_stock(state: DoubleTakeState) -> Result:
    """Between rounds: see whether the game is won or tied, and who is to be the Star."""
    if state.lowest_cards >= state.quota:
        leaders = state.leaders
        if len(leaders) == 1 or state.out & set(leaders):
            return _won(state, leaders)
        if state.overtime or leaders == state.present:
            state = replace(state, overtime=True, sudden_death={})
        else:
            race = {seat: state.sudden_death.get(seat, 0) for seat in leaders}
            if (winner := race_winner(race)) is not None:  # their nearest rival has left
                return _won(state, (winner,))
            state = replace(state, sudden_death=race)
    if state.fewest_cards == (state.star,):
        state = replace(state, star=state.next_star)
    return state, []


def _won(state: DoubleTakeState, winners: tuple[int, ...]) -> Result:
    return replace(state, stage=Over(winners)), [GameWon(winners)]


def _change_seats(before: DoubleTakeState, move: ComingOrGoing) -> Result:
    state, change = come_or_go(before, move)
    state, ending = _take_stock(state)
    if state.take != before.take and not ending:
        return state, [change, events.WorthChanged(state.take)]
    return state, [change, *ending]
