"""DoubleTake, and its ties."""

from game.engine.moves import CarryOn, Settle, StartClock
from game.games.doubletake.rules import moves
from game.games.doubletake.rules.views import ActingView, CastingView, DoubleTakeView
from game.party.controls import Action
from game.party.either_game import Game
from game.party.preferences import CardWay
from tools.rig import Rig
from tools.tour.steps import Stops, start, unseen, view

_END_THE_ROUND = (moves.TimeUp(), moves.ShowRecap(), Settle())


def _host(rig: Rig, action: Action) -> None:
    rig.tap(action, rig.party.host)
    rig.settle()


def one_round(rig: Rig) -> Stops:
    chosen = rig.party.preferences
    start(rig, Game.DOUBLETAKE)
    yield "casting"
    _host(rig, Action.SOUTH)
    yield "briefing"
    chosen.card_way = CardWay.PRINTED
    yield "briefing-printed"
    chosen.card_way = CardWay.PEEK
    _host(rig, Action.SHOULDER)
    yield "eyes-shut"
    rig.wait(3000)
    yield "peek"
    _host(rig, Action.SHOULDER)
    _host(rig, Action.SOUTH)
    for move in (moves.Correct(view(rig, ActingView).guessers[:2]), moves.Skip(), moves.Correct()):
        rig.wait(9000)
        rig.show.play(move)
    yield "acting"
    chosen.card_way = CardWay.BACKS
    rig.wait(500)
    yield "backs-warning"
    rig.wait(3000)
    yield "backs"
    _host(rig, Action.NORTH)
    yield "broken-rule"
    chosen.card_way = CardWay.PEEK
    _host(rig, Action.WEST)
    rig.show.stop_clock()
    rig.settle()
    yield "cut"
    _host(rig, Action.SOUTH)
    yield "recap"


def _cast_and_start(rig: Rig) -> ActingView:
    unseen(rig, moves.ChooseCoStar(view(rig, CastingView).castable[0]), StartClock(90))
    return view(rig, ActingView)


def sudden_death(rig: Rig) -> Stops:
    """Seats 0 and 1 end level: each wins one broken-rule call, and nobody guesses anything."""
    start(rig, Game.DOUBLETAKE)
    owed = {0, 1}
    while not view(rig, DoubleTakeView).sudden_death:
        acting = _cast_and_start(rig)
        for seat in owed & set(acting.audience):
            owed.remove(seat)
            unseen(rig, moves.CallBrokenRule(), moves.RuleOnCall(seat, True))
        unseen(rig, *_END_THE_ROUND)
        if (to_come := acting.rounds - len(acting.sheet) - 1) < 2:
            rig.settle()
            yield "score-sheet" if to_come else "score-sheet-sudden-death"
        unseen(rig, CarryOn())
    rig.settle()
    yield "sudden-death-casting"
    unseen(rig, moves.ChooseActors(view(rig, CastingView).castable[:2]), StartClock(90))
    for _ in range(3):
        rig.wait(4300)
        rig.show.play(moves.Correct((0,)))
    yield "sudden-death"
    unseen(rig, *_END_THE_ROUND)
    rig.wait(3000)
    yield "winner-doubletake"
    _host(rig, Action.SHOULDER)
    yield "winner-score-sheet"


def all_tied(rig: Rig) -> Stops:
    rig.party.preferences.short = True
    start(rig, Game.DOUBLETAKE)
    for round_ in range(len(rig.table.seats)):
        if round_:
            unseen(rig, CarryOn())
        _cast_and_start(rig)
        unseen(rig, *_END_THE_ROUND)
    rig.settle()
    yield "score-sheet-all-tied"
    _host(rig, Action.WEST)
    yield "winner-shared"
