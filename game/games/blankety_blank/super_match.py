"""The Super Match: one answer, and three hidden ones that turn over from 1 gold up to 3."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.cards.kinds import LONGEST_ANSWER
from game.engine.beats import Beat, Script
from game.engine.devices import Action, Device
from game.engine.moves import CarryOn, Settle, StartClock
from game.engine.names import tidy
from game.engine.offers import HOST, Field, Look, Offer, Reach, Tone, host_or, only
from game.engine.pages import Page
from game.engine.refusal import require
from game.engine.table import Seat
from game.games.blankety_blank import card, cues, lines
from game.games.blankety_blank.card import Blankety
from game.games.blankety_blank.cues import Lesson
from game.games.blankety_blank.rules.moves import FinalAnswer, MarkGold
from game.games.blankety_blank.rules.settings import TOP_GOLD
from game.games.blankety_blank.rules.state import SuperMatch
from game.games.blankety_blank.verdicts import value_answer
from game.games.blankety_blank.views import super_match_view
from game.games.shared import clocks
from game.games.shared import lines as shared_lines
from game.games.shared.answering import ring_if_out_of_time
from game.games.shared.drafts import Drafts
from game.games.shared.laughing import next_answer
from game.games.shared.pages import waiting_for_the_host
from game.games.shared.rules.cards import Step, bare

_BEFORE_SPEAKING_MS = 3000  # until then, a press was meant for the reading
_ROW_MS = 1700
_GOLD_LANDS_MS = 2600


def explanation(director: Blankety) -> Script:
    steps = zip((Lesson.HIDDEN_ANSWERS, Lesson.GOLD), lines.EXPLAIN_SUPER_MATCH, strict=True)
    return card.explanation(director, "super-match", list(steps))


class SuperMatchStage:
    """The script of one Super Match card."""

    def __init__(self, director: Blankety, contestant: int) -> None:
        self._director = director
        self._seat = contestant
        self._drafts = Drafts()
        self._guessing_ms = 0
        self._objected = False

    @property
    def _match(self) -> SuperMatch:
        stage = self._director.state.stage
        assert isinstance(stage, SuperMatch)
        return stage

    @property
    def _contestant(self) -> Seat:
        return self._director.table[self._seat]

    @property
    def _name(self) -> str:
        return self._director.name(self._seat)

    def script(self) -> Script:
        """Play the card from the step that it has reached to the end of that step, at least."""
        match self._match.step:
            case Step.READING:
                yield from self._reading()
            case Step.ANSWERING:
                yield from self._guessing()
                yield from self._turning_over()
                if self._match.sure:
                    yield self._checking()
                if self._objected or not self._match.sure:
                    yield self._choosing()
                yield self._paying_out()
            case Step.JUDGING:
                yield self._choosing()
                yield self._paying_out()
            case Step.SCORED:
                if self._director.state.challenging:
                    yield self._head_to_head_earned()
                self._director.play(CarryOn())

    def _page(self, yours: str, theirs: str, device: Device, mood: str = "") -> Page:
        """A phone's page, with `yours` as the note for the contestant and `theirs` for the rest."""
        director = self._director
        answer = self._match.answer
        if self._seat in director.seats_on(device):
            return card.page(director, "Your Super Match", yours, mood, answer)
        return card.page(director, f"{self._name}’s Super Match", theirs, answer=answer)

    def _reading(self) -> Script:
        director = self._director
        match = self._match
        director.say(lines.SUPER_MATCH, name=director.spoken(self._seat))
        title = f"{self._name}’s Super Match"
        deal = partial(card.deal_super_match, director)
        page = partial(self._page, "You answer once the card has been read.", self._no_helping)
        yield card.read_out(director, cues.SuperMatchRead, title, self._seat, deal, page)
        if director.state.stage is match:
            director.play(StartClock(clocks.seconds_to_answer(director)))

    @property
    def _no_helping(self) -> str:
        return f"You’re waiting for {self._name}. No helping!"

    # The guess

    def _guessing(self) -> Script:
        director = self._director

        def page(device: Device) -> Page:
            shown = self._page(self._how().capitalize(), self._no_helping, device, "thinking")
            return replace(shown, awake=self._seat in director.seats_on(device))

        yield Beat(
            cues.Guessing(),
            lambda: f"{self._name}, {self._how()}",
            until=lambda: director.game.clock.run_out or self._contestant.going,
            offers=self._ways_to_answer,
            waits_for=lambda: [self._seat],
            page=page,
            clock=True,
            tick=self._tick,
        )
        ring_if_out_of_time(director)
        answer = self._drafts.as_an_answer(self._seat)
        if self._contestant.going and not answer:
            director.play(FinalAnswer(gold=0, sure=True))
        else:
            director.play(value_answer(answer, self._match.card))

    def _types(self) -> bool:
        """Whether the contestant has letters to type with."""
        device = self._contestant.device
        return bool(device and not device.is_pad)

    def _how(self) -> str:
        return "type one answer, or say it aloud." if self._types() else "say one answer aloud."

    def _ways_to_answer(self) -> Iterator[Offer]:
        move_on = self._director.move_on
        final = Offer(
            "final",
            "I’ve said it",
            move_on,
            host_or(self._seat),
            delay=_BEFORE_SPEAKING_MS,
            odds=1,
            reach=Reach((Action.SOUTH,)),
            look=Look(Tone.GO),
        )
        if self._types():
            text = self._drafts.in_the_box(self._contestant)
            box = Field("Your answer", LONGEST_ANSWER, self._submit, text, self._typed)
            final = final._replace(label="Final answer", do=box, who=only(self._seat), delay=0)
        yield final
        yield clocks.finish_now(move_on, f"What {self._name} has said or typed so far is final.")

    def _typed(self, text: str) -> None:
        self._drafts.type(self._contestant, text)

    def _submit(self, text: str) -> None:
        had_time_to_speak = self._guessing_ms >= _BEFORE_SPEAKING_MS
        require(tidy(text) or had_time_to_speak, "Type an answer, or say it aloud first.")
        self._typed(text)
        self._director.move_on()

    def _tick(self, dt: int) -> None:
        self._guessing_ms += dt
        clocks.call_the_time(self._director, dt)

    # What it wins

    def _turning_over(self) -> Script:
        director = self._director
        match = self._match
        if match.answer:
            director.presenter.read(match.answer)
            yield self._turned_to(0, f"{self._name} said “{bare(match.answer)}”.")
        for gold in range(1, TOP_GOLD + 1):
            answer = match.card.answers[TOP_GOLD - gold]
            director.say(lines.HIDDEN_ANSWER, gold=gold, answer=bare(answer))
            yield self._turned_to(gold, f"For {gold} gold: {answer}")

    def _turned_to(self, gold: int, headline: str) -> Beat:
        director = self._director
        theirs = f"You’re waiting to see what {self._name} has won."
        return Beat(
            cues.RowsTurned(gold),
            headline,
            _ROW_MS,
            offers=lambda: [next_answer(director)],
            page=partial(self._page, "Look at the TV to see what you’ve won.", theirs),
            view=lambda: super_match_view(director.state).turned_to(gold),
        )

    def _checking(self) -> Beat:
        director = self._director
        gold = self._match.gold
        worth = f"That’s {gold} gold." if gold else "It’s not on the card."
        offers = card.objections(director, self._object)
        note = f"{worth} Speak up now if you disagree."
        return Beat(
            cues.Valuing(choosing=False),
            f"{worth} All agreed?",
            card.OBJECTION_MS,
            "Scoring",
            offers=lambda: offers,
            page=partial(self._page, note, note),
        )

    def _object(self) -> None:
        self._objected = True
        self._director.move_on()

    def _choosing(self) -> Beat:
        """The host says which row was won, if any."""
        director = self._director
        answer = self._match.answer
        question = f"Is “{bare(answer)}” on the card?" if answer else f"Which did {self._name} say?"
        director.say(shared_lines.JUDGE_IN_DOUBT if answer else lines.WHICH_WAS_IT)

        def page(device: Device) -> Page:
            if director.table.may(device, HOST):
                return card.page(director, "You decide", question, answer=answer)
            note = waiting_for_the_host(director, "to decide")
            return self._page(note, note, device)

        return Beat(cues.Valuing(choosing=True), question, offers=self._rows, page=page)

    def _rows(self) -> Iterator[Offer]:
        match = self._match
        likeliest = match.gold if match.gold and not match.sure else 0
        for row, answer in enumerate((*match.card.answers, None)):
            gold = TOP_GOLD - row
            yield Offer(
                f"gold/{gold}",
                f"{answer}: {gold} gold" if answer else "Not on the card",
                partial(self._award, gold),
                odds=1,
                reach=Reach(place=(row, 0), first=gold == likeliest),
                look=Look(Tone.CHOICE, hint="That one"),
            )

    def _award(self, gold: int) -> None:
        self._director.play(MarkGold(gold))
        self._director.move_on()

    def _paying_out(self) -> Beat:
        director = self._director
        gold = self._match.gold or 0
        director.play(Settle())
        director.say(lines.GOLD_WON[gold], name=director.spoken(self._seat))
        if gold:
            headline, yours = f"{self._name} wins {gold} gold!", f"You win {gold} gold!"
        else:
            headline, yours = f"No gold for {self._name}.", "No gold for you this time."
        theirs = "Get ready for your next card."
        page = partial(self._page, yours, theirs, mood="cheer" if gold else "sulk")
        return Beat(cues.GoldFlies(gold), headline, _GOLD_LANDS_MS, hurry="Carry on", page=page)

    def _head_to_head_earned(self) -> Beat:
        self._director.say(lines.EARNED, name=self._director.spoken(self._seat))
        theirs = f"Get ready: you all play against {self._name}."
        page = partial(self._page, "Get ready: you’re going Head to Head!", theirs, mood="cheer")
        headline = f"{self._name} has the gold for a Head to Head!"
        return Beat(cues.HeadToHeadEarned(), headline, card.FANFARE_MS, hurry="Carry on", page=page)
