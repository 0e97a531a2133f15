"""DoubleTake: each way of seeing the card, a round, and its ties."""

from game.engine.cues import Scores
from game.engine.devices import Device, DeviceKind
from game.engine.moves import CarryOn, Settle, StartClock
from game.games.doubletake.cues import Casting
from game.games.doubletake.game import GAME
from game.games.doubletake.rules import moves
from game.games.doubletake.rules.state import DoubleTakeState
from game.games.shared.mime import cues
from game.games.shared.mime.options import CardWay, draw_card
from game.games.shared.mime.rules import moves as mime
from tools.rigs.rig import Rig
from tools.tour.steps import Stops, reach, start

_SPARE_PHONE = Device(DeviceKind.PHONE, "spare")


def stops(rig: Rig, longest: bool) -> Stops:
    rig.choose(short=True)
    start(rig, GAME)
    yield from _seeing_the_card(rig)
    yield from _acting(rig)
    yield from _recap(rig)
    yield from _ties(rig)


def _take(rig: Rig, offer_id: str, device: Device | None = None, then: int = 1100) -> None:
    """Take the first offer whose id begins so, on any device unless told, as soon as it works."""
    for _ in range(100):
        for each in [device] if device else rig.table.devices:
            for offer in rig.gate.offers(each):
                if offer.live and offer.id.startswith(offer_id):
                    rig.gate.act(each, offer.id)
                    rig.frame(0)
                    return rig.frame(then)
        rig.gate.tick(200)
    raise TimeoutError(f"no {offer_id}: still at {rig.match.beat.words}")


def _seeing_the_card(rig: Rig) -> Stops:
    phones = rig.serve_phones()
    phones.stop()
    reach(rig, Casting)
    yield "casting"
    _take(rig, "cast/")
    yield "briefing"
    _take(rig, "phones-on")
    rig.wait_until(lambda: phones.qr)
    yield "invitation"
    phones.stop()
    rig.evening.phones = None
    _take(rig, "peek")
    yield "eyes-shut"
    reach(rig, cues.CardUp)
    yield "peek"
    reach(rig, cues.Briefing)
    _take(rig, "new-card")
    _take(rig, "yes")
    rig.table.connected.add(_SPARE_PHONE)
    _take(rig, "lend", _SPARE_PHONE)
    yield "pass-the-phone"
    _take(rig, "uncover", _SPARE_PHONE)
    _take(rig, "go", then=600)
    yield "curtain-up"


def _acting(rig: Rig) -> Stops:
    reach(rig, cues.Acting, 9000)
    yield "miming"
    _take(rig, "correct", then=1300)
    yield "acting"
    if len(rig.match.view.guessers) > 1:
        _take(rig, "name/", then=4000)
    _take(rig, "skip", then=600)
    yield "skip"
    _take(rig, "broken-rule")
    yield "broken-rule"
    _take(rig, "fair")
    if rig.at(cues.Ruling):
        yield "who-called"
        _take(rig, "caller/")
    rig.table.connected.remove(_SPARE_PHONE)
    reach(rig, cues.Briefing)
    yield "card-lost"
    _take(rig, "peek")
    _take(rig, "go")
    _take(rig, "correct", then=12_000)
    yield "miming-after-a-peek"
    rig.match.play(mime.TimeUp())
    reach(rig, cues.Cut)
    yield "cut"


def _recap(rig: Rig) -> Stops:
    if len(rig.match.view.guessers) > 1:
        reach(rig, cues.WhoseWasIt, 1300)
        yield "whose-was-it"
        _take(rig, "guesser/")
    reach(rig, cues.Missed(5), 1300)
    yield "missed"
    reach(rig, cues.Summary)
    yield "recap"
    _take(rig, "mend")
    yield "recap-held"
    _take(rig, "row/0")
    yield "amending"
    _take(rig, "done")
    _take(rig, "row/6")
    yield "wrong-calls"
    _take(rig, "done")
    _take(rig, "settle", then=2500)
    yield "race"
    _take(rig, "sheet")
    yield "score-sheet"


def _level_game(rig: Rig, callers: set[int]) -> None:
    """Nobody guesses anything, and each of the `callers` wins one broken-rule call."""
    start(rig, GAME)
    match = rig.match

    def state() -> DoubleTakeState:
        assert isinstance(match.state, DoubleTakeState)
        return match.state

    for round_ in range(len(rig.table.seats)):
        if round_:
            match.play(CarryOn())
        match.play(moves.ChooseCoStar(state().castable[0]))
        match.play(moves.Deal(draw_card(rig.evening), black=state().star))
        match.play(StartClock(90))
        for seat in callers.intersection(state().audience):
            callers.remove(seat)
            match.play(mime.CallBrokenRule())
            match.play(mime.RuleOnCall(seat, True))
        for move in (mime.TimeUp(), mime.ShowRecap(), Settle()):
            match.play(move)
    match.undo()  # the director picks up from the last recap
    _take(rig, "settle", then=2500)


def _ties(rig: Rig) -> Stops:
    _level_game(rig, set())
    yield "all-tied"
    _level_game(rig, {0, 1})
    yield "sudden-death-race"
    rig.choose(card_way=CardWay.PRINTED)
    reach(rig, Casting)
    yield "sudden-death-casting"
    while rig.at(Casting):
        _take(rig, "cast/")
    yield "briefing-printed"
    rig.choose(card_way=CardWay.BACKS)
    rig.match.move_on()  # the briefing begins again, for the new way
    _take(rig, "peek")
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
