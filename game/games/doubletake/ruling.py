"""A “Broken rule” call: the clock stops while the table decides."""

from collections.abc import Iterator
from functools import partial

from game.engine.beats import Beat, Script
from game.engine.devices import Action
from game.engine.offers import Look, Offer, Reach, Tone
from game.games.doubletake import cues, lines
from game.games.doubletake.card import CardInPlay
from game.games.doubletake.people import name_offers, with_a_cursor
from game.games.doubletake.rules import moves


def ruling(card: CardInPlay) -> Script:
    director, audience = card.director, card.view.audience
    verdict: list[bool] = []

    def decide(upheld: bool) -> None:
        verdict.append(upheld)
        director.move_on()

    def withdraw() -> None:
        director.play(moves.WithdrawCall())
        director.move_on()

    def rule(caller: int) -> None:
        (upheld,) = verdict
        director.play(moves.RuleOnCall(caller, upheld))
        director.move_on()
        director.cue(cues.Ruled(caller, upheld))
        director.say(lines.UPHELD if upheld else lines.NOT_UPHELD, name=director.spoken(caller))

    def verdicts() -> Iterator[Offer]:
        theirs = partial(Offer, who=card.crew, odds=1)
        yes, no = (Action.SOUTH,), (Action.WEST, Action.LEFT)
        yield theirs(
            "broken",
            "It was broken",
            partial(decide, True),
            reach=Reach(yes),
            look=Look(Tone.NO),
        )
        yield theirs("fair", "It was not", partial(decide, False), reach=Reach(no, key="N or ←"))
        quiet = partial(
            theirs, reach=Reach((Action.EAST, Action.DOWN), key="↓"), look=Look(Tone.QUIET)
        )
        yield quiet("no-call", "Nobody called", withdraw)

    def callers() -> Iterator[Offer]:
        return with_a_cursor(name_offers(director, "caller", audience, rule, card.crew), "Caller")

    cue = cues.Ruling(*card.staging)
    director.say(lines.BROKEN_RULE)
    yield Beat(cue, "Was a rule broken?", offers=verdicts)
    if verdict and len(audience) > 1:
        yield Beat(cue, "Who called it?", offers=callers)
    elif verdict:
        rule(audience[0])
