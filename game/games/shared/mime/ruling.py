"""A “Broken rule” call: the clock stops while the table decides."""

from collections.abc import Iterator
from functools import partial

from game.engine.beats import Beat, Script
from game.engine.devices import Action, Device
from game.engine.offers import Look, Offer, Reach, Tone
from game.engine.pages import Page
from game.games.shared.mime import cues, lines, pages
from game.games.shared.mime.card import CardInPlay
from game.games.shared.mime.faces import face_offers, with_a_cursor
from game.games.shared.mime.rules import moves


def ruling(card: CardInPlay) -> Script:
    """Ask whether a rule was broken, and then who called it, unless only one person can have."""
    director = card.director
    audience = card.round.audience
    upheld: bool | None = None

    def decide(verdict: bool) -> None:
        nonlocal upheld
        upheld = verdict
        director.move_on()

    def withdraw() -> None:
        director.play(moves.WithdrawCall())
        director.move_on()

    def rule_on(caller: int) -> None:
        assert upheld is not None
        director.play(moves.RuleOnCall(caller, upheld))
        director.move_on()
        director.cue(cues.Ruled(upheld))
        director.say(lines.UPHELD if upheld else lines.NOT_UPHELD, name=director.spoken(caller))

    def verdicts() -> Iterator[Offer]:
        yes = Reach((Action.SOUTH,))
        no = Reach((Action.WEST, Action.LEFT), key="N or ←")
        neither = Reach((Action.EAST, Action.DOWN), key="↓")
        for name, label, do, reach, tone in (
            ("broken", "It was broken", partial(decide, True), yes, Tone.NO),
            ("fair", "It was not", partial(decide, False), no, Tone.PLAIN),
            ("no-call", "Nobody called", withdraw, neither, Tone.PLAIN),
        ):
            yield Offer(name, label, do, card.crew, odds=1, reach=reach, look=Look(tone))

    def callers() -> Iterator[Offer]:
        faces = face_offers(director, "caller", audience, rule_on, card.crew)
        return with_a_cursor(faces, "Caller")

    def page(phone: Device) -> Page:
        if not director.table.may(phone, card.crew):
            return pages.waiting(card, phone, f"{card.billing} to enter what the table decides")
        question = "Was a rule broken?" if upheld is None else "Who called it?"
        return Page(question, "The clock is stopped. Tap what you all decide.", awake=True)

    director.say(lines.BROKEN_RULE)
    waits_for = card.awaited
    yield Beat(cues.Ruling(), "Was a rule broken?", offers=verdicts, waits_for=waits_for, page=page)
    if upheld is None:
        return
    if len(audience) == 1:
        rule_on(audience[0])
    else:
        yield Beat(cues.Ruling(), "Who called it?", offers=callers, waits_for=waits_for, page=page)
