"""DoubleTake: each way of seeing the card, a round, and its ties."""

from game.engine.cues import Scores
from game.engine.devices import Device, DeviceKind
from game.engine.moves import CarryOn, Settle, StartClock
from game.games.doubletake import cues
from game.games.doubletake.card import deal
from game.games.doubletake.game import GAME
from game.games.doubletake.options import DoubleTakeOptions
from game.games.doubletake.rules import moves
from game.games.doubletake.rules.views import ActingView
from tools.rigs.rig import Rig
from tools.tour.steps import Stops, reach, start

_SPARE_PHONE = Device(DeviceKind.PHONE, "spare")


def stops(rig: Rig, longest: bool) -> Stops:
    rig.evening.options(DoubleTakeOptions).short = True
    start(rig, GAME)
    yield from _seeing_the_card(rig)
    yield from _acting(rig)
    yield from _recap(rig)
    yield from _ties(rig)


def _take(rig: Rig, offer_id: str, device: Device | None = None, then: int = 1100) -> None:
    """The first offer whose id begins so, as soon as it works."""
    device = device or rig.table.host
    for _ in range(100):
        for offer in rig.gate.offers(device):
            if offer.live and offer.id.startswith(offer_id):
                rig.gate.act(device, offer.id)
                rig.frame(0)
                return rig.frame(then)
        rig.gate.tick(200)
    raise TimeoutError(f"no {offer_id}: still at {rig.match.beat.words}")


def _seeing_the_card(rig: Rig) -> Stops:
    reach(rig, cues.Casting)
    yield "casting"
    _take(rig, "cast/")
    yield "ways"
    _take(rig, "way/printed")
    yield "briefing-printed"
    _take(rig, "another-way")
    _take(rig, "way/peek")
    yield "briefing"
    _take(rig, "look")
    yield "eyes-shut"
    reach(rig, cues.CardUp)
    yield "peek"
    _take(rig, "hide")
    _take(rig, "another-way")
    _take(rig, "way/phone")
    yield "invitation"
    rig.table.connected.add(_SPARE_PHONE)
    _take(rig, "lend", _SPARE_PHONE)
    yield "pass-the-phone"
    _take(rig, "uncover", _SPARE_PHONE)


def _acting(rig: Rig) -> Stops:
    _take(rig, "go", then=9000)
    yield "miming"
    _take(rig, "correct", then=1300)
    yield "acting"
    if len(rig.match.view.guessers) > 1:
        _take(rig, "name/", then=4000)
    _take(rig, "skip/", then=600)
    yield "skip"
    _take(rig, "broken-rule")
    yield "broken-rule"
    _take(rig, "fair")
    if isinstance(rig.match.beat.cue, cues.Ruling):
        yield "who-called"
        _take(rig, "caller/")
    rig.table.connected.remove(_SPARE_PHONE)
    _take(rig, "correct", then=11_000)
    reach(rig, cues.Acting, 0)
    rig.match.play(moves.TimeUp())
    reach(rig, cues.Cut)
    yield "cut"


def _recap(rig: Rig) -> Stops:
    reach(rig, cues.Solving, 1300)
    yield "solving"
    if rig.match.beat.lasts is None:
        _take(rig, "guesser/")
    reach(rig, cues.Summary)
    yield "recap"
    _take(rig, "mend")
    yield "recap-held"
    _take(rig, "row/0")
    yield "amending"
    _take(rig, "back")
    _take(rig, "settle", then=2500)
    yield "race"
    _take(rig, "sheet")
    yield "score-sheet"


def _level_game(rig: Rig, callers: set[int]) -> None:
    """Nobody guesses anything, and each of the `callers` wins one broken-rule call."""
    start(rig, GAME)
    match = rig.match
    for round_ in range(len(rig.table.seats)):
        if round_:
            match.play(CarryOn())
        match.play(moves.ChooseCoStar(match.view.castable[0]))
        deal(match.director)
        match.play(StartClock(90))
        assert isinstance(match.view, ActingView)
        for seat in callers.intersection(match.view.audience):
            callers.remove(seat)
            match.play(moves.CallBrokenRule())
            match.play(moves.RuleOnCall(seat, True))
        for move in (moves.TimeUp(), moves.ShowRecap(), Settle()):
            match.play(move)
    match.undo()  # the director picks up from the last recap
    _take(rig, "settle", then=2500)


def _ties(rig: Rig) -> Stops:
    _level_game(rig, set())
    yield "all-tied"
    _level_game(rig, {0, 1})
    yield "sudden-death-race"
    reach(rig, cues.Casting)
    yield "sudden-death-casting"
    while isinstance(rig.match.beat.cue, cues.Casting):
        _take(rig, "cast/")
    _take(rig, "another-way")
    _take(rig, "way/backs")
    _take(rig, "look")
    yield "backs-warning"
    _take(rig, "go")
    _take(rig, "correct")
    yield "backs"
    _take(rig, "name/")
    for _ in range(2):
        _take(rig, "correct")
        _take(rig, "name/")
    reach(rig, cues.Cut)
    yield "sudden-death"
    reach(rig, Scores, 2800)
    yield "winner"
