"""The Super Match: one answer, and three hidden ones that turn over from 1 gold up to 3."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.cards.kinds import LONGEST_ANSWER
from game.engine import segments
from game.engine.beats import Beat, Script
from game.engine.devices import Action, Device
from game.engine.moves import CarryOn, Settle
from game.engine.names import tidy
from game.engine.offers import Field, Look, Offer, Reach, Tone, Who, only
from game.engine.pages import Page
from game.engine.refusal import require
from game.games.blankety_blank import card, cues, lines
from game.games.blankety_blank.card import Blankety
from game.games.blankety_blank.cues import Example, Lesson
from game.games.blankety_blank.rules.moves import MarkGold
from game.games.blankety_blank.rules.state import Step, SuperMatch
from game.games.blankety_blank.verdicts import value_answer

_TO_SPEAK = 3000  # ms: until then, a press was meant for the reading
_A_ROW = 1700
_TO_OBJECT = 3000
_GOLD_LANDS = 2600
_A_FANFARE = 2800


def explanation(director: Blankety) -> Script:
    examples = (Example(Lesson.HIDDEN_ANSWERS), Example(Lesson.GOLD))
    steps = list(zip(examples, lines.EXPLAIN_SUPER_MATCH, strict=True))
    yield from segments.explanation(director, "super-match", steps)


class SuperMatchStage:
    def __init__(self, director: Blankety, contestant: int) -> None:
        self._director, self._seat = director, contestant
        self._draft = ""
        self._age = 0  # of the guessing
        self._choosing = False  # the host is to say what was won

    @property
    def _match(self) -> SuperMatch:
        stage = self._director.state.stage
        assert isinstance(stage, SuperMatch)
        return stage

    @property
    def _name(self) -> str:
        return self._director.name(self._seat)

    def script(self) -> Script:
        """From whichever step the card is at, to the end of that step at least."""
        director, match = self._director, self._match
        match match.step:
            case Step.READING:
                director.say(lines.SUPER_MATCH, name=director.spoken(self._seat))
                title = f"{self._name}’s Super Match"
                yield from card.read_out(director, cues.SuperMatchRead, title, self._seat)
                if director.state.stage is match:
                    card.start_clock(director)
            case Step.ANSWERING:
                yield from self._guessing()
                yield from self._turning_over()
                yield from self._valuing(self._match.gold is None)
            case Step.JUDGING:
                yield from self._valuing(choosing=True)
            case Step.SCORED:
                if director.state.challenging:
                    director.say(lines.EARNED, name=director.spoken(self._seat))
                    headline = f"{self._name} has the gold for a Head to Head!"
                    yield Beat(cues.HeadToHeadEarned(), headline, _A_FANFARE, hurry="Carry on")
                director.play(CarryOn())

    def _guessing(self) -> Script:
        director = self._director
        yield Beat(
            cues.Guessing(),
            lambda: f"{self._name}, {self._how()}",
            until=lambda: director.game.clock.run_out,
            offers=self._ways_to_answer,
            waits_for=lambda: [self._seat],
            page=self._page,
            clock=True,
            tick=self._tick,
        )
        card.ring_if_out_of_time(director)
        director.play(value_answer(tidy(self._draft), self._match.card.answers))

    def _types(self) -> bool:
        device = self._director.table[self._seat].device
        return bool(device and not device.is_pad)

    def _how(self) -> str:
        return "type one answer, or say it aloud." if self._types() else "say one answer aloud."

    def _ways_to_answer(self) -> Iterator[Offer]:
        move_on = self._director.move_on
        final = partial(Offer, "final", odds=1, reach=Reach((Action.SOUTH,)), look=Look(Tone.GO))
        if self._types():
            field = Field("Your answer", LONGEST_ANSWER, self._submit, self._draft, self._typed)
            yield final("Final answer", field, only(self._seat), delay=0)
        else:
            yield final("I’ve said it", move_on, Who((self._seat,), host=True), delay=_TO_SPEAK)
        yield card.finish_now(move_on, f"What {self._name} has said or typed so far is final.")

    def _typed(self, text: str) -> None:
        self._draft = text

    def _submit(self, text: str) -> None:
        require(tidy(text) or self._age >= _TO_SPEAK, "Type an answer, or say it aloud first.")
        self._draft = text
        self._director.move_on()

    def _tick(self, dt: int) -> None:
        self._age += dt
        card.call_the_time(self._director, dt)

    def _page(self, device: Device) -> Page:
        director = self._director
        if self._seat not in director.seats_on(device):
            return card.page(director, f"{self._name}’s Super Match", "No helping!")
        shown = card.page(director, "Your Super Match", self._how().capitalize(), "thinking")
        return replace(shown, awake=True)

    def _turning_over(self) -> Script:
        director, match = self._director, self._match
        hurry = partial(card.next_step, director)
        if match.answer:
            lasts = _A_ROW + card.announce(director, self._seat, match.answer)
            headline = f"{self._name} said “{match.answer}”."
            yield Beat(cues.RowsTurned(0), headline, lasts, offers=hurry)
        for gold in (1, 2, 3):
            answer = match.card.answers[3 - gold]
            director.say(lines.HIDDEN_ANSWER, gold=gold, answer=answer)
            yield Beat(cues.RowsTurned(gold), f"For {gold} gold: {answer}", _A_ROW, offers=hurry)

    def _valuing(self, choosing: bool) -> Script:
        director, match = self._director, self._match
        self._choosing = choosing
        if match.gold and not match.sure and not choosing:
            director.say(lines.JUDGE_IN_DOUBT)
            headline = f"Is “{match.answer}” the same as “{match.card.answers[3 - match.gold]}”?"
            offers = card.match_or_not(lambda same: self._award((match.gold or 0) * same))
            yield Beat(cues.Valuing(), headline, offers=lambda: offers)
        elif not choosing:
            worth = f"That’s {match.gold} gold." if match.gold else "It’s not on the card."
            offers = card.objections(director, self._object)
            headline = f"{worth} All agreed?"
            yield Beat(cues.Valuing(), headline, _TO_OBJECT, "Scoring", offers=lambda: offers)
        if self._choosing:
            director.say(lines.WHICH_WAS_IT)
            yield Beat(cues.Valuing(), f"Which did {self._name} say?", offers=self._values)
        gold = self._match.gold or 0
        director.play(Settle())
        director.say(lines.GOLD_WON[gold], name=director.spoken(self._seat))
        headline = f"{self._name} wins {gold} gold!" if gold else f"No gold for {self._name}."
        yield Beat(cues.GoldFlies(gold), headline, _GOLD_LANDS, hurry="Carry on")

    def _object(self) -> None:
        self._choosing = True
        self._director.move_on()

    def _values(self) -> Iterator[Offer]:
        answers = self._match.card.answers
        for gold in (3, 2, 1, 0):
            yield Offer(
                f"gold/{gold}",
                f"{answers[3 - gold]}: {gold} gold" if gold else "Not on the card",
                partial(self._award, gold),
                odds=1,
                reach=Reach(place=(3 - gold, 0), first=not gold),
                look=Look(Tone.CHOICE, hint="That one"),
            )

    def _award(self, gold: int) -> None:
        self._director.play(MarkGold(gold))
        self._director.move_on()
