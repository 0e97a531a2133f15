"""A blank's answers turn over one at a time, and the table has the last word on each."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from game.engine.beats import Beat, Script
from game.engine.counting import counted
from game.engine.cues import Cue
from game.engine.devices import Device
from game.engine.offers import HOST, Look, Offer, Reach, Tone
from game.engine.pages import Page
from game.games.blankety_blank import card, cues, lines
from game.games.blankety_blank.card import Blankety
from game.games.blankety_blank.rules.moves import MarkMatch
from game.games.blankety_blank.verdicts import compare_answers
from game.games.blankety_blank.views import Answer, BlankView, blank_view
from game.games.shared import laughing
from game.games.shared import lines as shared_lines
from game.games.shared.cues import Overruled
from game.games.shared.doubts import match_or_not, same_or_not
from game.games.shared.listening import Listener
from game.games.shared.pages import waiting_for_the_host
from game.games.shared.rules.cards import bare

_TARGET_EXTRA_MS = 900  # the answer to match stays longer than the others
_SHOW_PAPER_MS = 4500
_NO_ANSWER_MS = 1200
_MISS_MS = 600
_REACTION_MS = 1200
_BEFORE_A_CORRECTION_MS = 400


class Reveal:
    """The script of one card's reveal. `place` counts its answers, from the turn player's."""

    def __init__(self, director: Blankety, listener: Listener) -> None:
        self._director = director
        self._listener = listener
        self._held = False  # the host is correcting verdicts, and nothing moves on by itself
        self._last_answer_ms = 0  # how long the latest answer has had, at least

    def from_the_top(self) -> Script:
        """The whole reveal, straight after the answers are in."""
        yield from self._answers(0)
        self._listener.sum_up()
        yield from self._last_word()

    def picked_up(self) -> Script:
        """The reveal after an undo or from a save. It waits, or it would only score again."""
        doubts = [place for place, each in enumerate(self._view.answers) if each.match is None]
        if doubts:
            yield from self._answers(doubts[0])
        self._held = not doubts
        yield from self._last_word()

    @property
    def _view(self) -> BlankView:
        """The view with every answer in it, even those that the room has yet to see."""
        return blank_view(self._director.state)

    # One answer at a time

    def _answers(self, first: int) -> Script:
        for place in range(first, len(self._view.answers)):
            answer = self._view.answers[place]
            if not self._view.given(answer):
                yield self._missing(place)
                continue
            yield self._typed(place) if answer.text else self._on_paper(place)
            if self._view.answers[place].match is None:
                if answer.text and self._view.answers[0].text:
                    self._director.say(shared_lines.JUDGE_IN_DOUBT)
                yield self._question(place)
            # A panellist's miss gets no beat of its own.
            if place > 0 and (answer.seat in self._director.state.people or self._matches(place)):
                yield self._judged(place)

    def _matches(self, place: int) -> bool:
        return bool(self._view.answers[place].match)

    def _typed(self, place: int) -> Beat:
        answer = self._view.answers[place]
        name = self._name(place)
        lasts = self._listener.hear((answer.seat,), self._view.turn)
        if place == 0:
            lasts += _TARGET_EXTRA_MS
        self._last_answer_ms = lasts
        headline = f"{name} said “{bare(answer.text or '')}”."
        return self._beat(cues.AnswerShown(place), headline, place, lasts)

    def _on_paper(self, place: int) -> Beat:
        answer = self._view.answers[place]
        self._director.say(lines.SHOW_US, name=self._director.spoken(answer.seat))
        if answer.match is None:
            return self._question(place)
        headline = f"{self._name(place)}, show us yours!"
        return self._beat(cues.AnswerShown(place), headline, place, _SHOW_PAPER_MS)

    def _missing(self, place: int) -> Beat:
        director = self._director
        if director.spells_it_out:
            director.say(lines.NO_ANSWER, name=director.spoken(self._view.answers[place].seat))
        headline = f"No answer from {self._name(place)}."
        return self._beat(cues.AnswerShown(place), headline, place, _NO_ANSWER_MS)

    def _question(self, place: int) -> Beat:
        """Ask the host whether an answer matches the turn player's."""
        director = self._director
        answer = self._view.answers[place]
        target = self._view.answers[0]

        def decide(match: bool) -> None:
            director.play(MarkMatch(answer.seat, match))
            director.move_on()

        def page(device: Device) -> Page:
            if answer.seat in director.seats_on(device) and not answer.text:
                return self._target_page("Show yours!", "Hold your answer up, and read it out.")
            if director.table.may(device, HOST):
                return self._target_page("You decide", question)
            return self._page(place, device, waiting_for_the_host(director, "to decide"))

        theirs = f"“{bare(target.text)}”" if target.text else f"{self._name(0)}’s"
        if not answer.text:
            question = f"Is {self._name(place)}’s the same as {theirs}?"
            headline = f"{self._name(place)}, show us! Is it the same as {theirs}?"
        elif target.text:
            question = headline = same_or_not(answer.text, target.text)
        else:
            question = headline = f"Is “{bare(answer.text)}” the same as {theirs}?"
        asked = self._beat(cues.AnswerAsked(place), headline, place, None, match_or_not(decide))
        return replace(asked, page=page)

    def _judged(self, place: int) -> Beat:
        echoes = self._echoes(place)
        headline, lasts = "No match.", _MISS_MS
        if self._matches(place):
            headline, lasts = "It’s a match!", _REACTION_MS
            if self._director.spells_it_out:
                self._director.say(lines.MATCH)
        elif echoes:
            headline, lasts = "They agree, but it wins no counter.", _REACTION_MS
        hurry = laughing.next_answer(self._director)._replace(delay=0)  # a miss is very short
        beat = self._beat(cues.AnswerJudged(place, echoes), headline, place, lasts, [hurry])
        return replace(beat, view=lambda: self._view.up_to(place, judged=True))

    def _echoes(self, place: int) -> tuple[int, ...]:
        """Who has already given this answer, and missed with it."""
        view = self._view
        missed = {each.seat: each.text for each in view.answers[1 : place + 1] if not each.match}
        return compare_answers(missed, view.answers[place].seat, bool(view.options)).same

    def _beat(
        self,
        cue: Cue,
        headline: str,
        place: int,
        lasts: int | None,
        host: list[Offer] | None = None,
    ) -> Beat:
        """A beat for the answer at `place`. `host` is the host's offers, if not the usual Next."""
        offers = host or [laughing.next_answer(self._director)]
        return Beat(
            cue,
            headline,
            lasts,
            offers=self._with_laughs(offers, place),
            page=partial(self._page, place),
            view=lambda: self._view.up_to(place, judged=False),
        )

    def _name(self, place: int) -> str:
        return self._director.name(self._view.answers[place].seat)

    def _shown(self, place: int) -> list[tuple[int, ...]]:
        view = self._view
        return [(each.seat,) for each in view.answers[: place + 1] if view.given(each)]

    def _with_laughs(self, offers: list[Offer], place: int) -> Callable[[], list[Offer]]:
        shown = self._shown(place)
        latest = shown[-1] if shown else None
        return lambda: [*offers, *laughing.laugh_offers(self._director, shown, latest)]

    def _page(self, place: int, device: Device, note: str = "") -> Page:
        page = laughing.laugh_page(self._director, device, self._shown(place), "The answers")
        return replace(page, note=note or page.note)

    def _target_page(self, title: str, note: str) -> Page:
        """A page that has the answer to match in the card's blank."""
        target = self._view.answers[0].text or f"{self._name(0)}’s answer"
        return card.page(self._director, title, note, answer=target)

    # The last word

    def _last_word(self) -> Script:
        if not self._held:
            yield self._last_laughs()
        if self._held:
            offers = self._corrections
            page = self._corrections_page
            yield Beat(cues.Checking(held=True), self._tally, offers=offers, page=page)

    def _last_laughs(self) -> Beat:
        """Time for last laughs. Where the game did the judging, the host may object meanwhile."""
        director = self._director
        last = len(self._view.answers) - 1
        page = partial(self._page, last)
        if self._view.options or not any(self._verdicts()):
            lasts = max(0, laughing.LAST_LAUGHS_MS - self._last_answer_ms)
            offers = self._with_laughs([laughing.next_answer(director)], last)
            return Beat(cues.LastLaughs(), "Any last laughs?", lasts, offers=offers, page=page)
        offers = self._with_laughs(card.objections(director, self._hold), last)
        cue = cues.Checking(held=False)
        return Beat(cue, self._tally, card.OBJECTION_MS, "Scoring", offers=offers, page=page)

    def _tally(self) -> str:
        matches = sum(bool(answer.match) for answer in self._view.answers)
        tally = counted(matches, "match", "matches") if matches else "No matches"
        prompt = "Change any verdict." if self._held else "All agreed?"
        return f"{tally} for {self._name(0)}. {prompt}"

    def _corrections(self) -> Iterator[Offer]:
        yield from self._verdicts()
        reach = Reach(place=(0, 0), first=True)
        yield Offer(
            "score", "Score it", self._director.move_on, odds=1, reach=reach, look=Look(Tone.GO)
        )

    def _corrections_page(self, device: Device) -> Page:
        """The page for corrections. It never changes, so the rows stay under the host's thumb."""
        director = self._director
        if director.table.may(device, HOST):
            return self._target_page("Who matches?", "Tap any verdict that you want to change.")
        return self._target_page("Hold on", waiting_for_the_host(director, "to check the matches"))

    def _verdicts(self) -> Iterator[Offer]:
        view = self._view
        target, *rivals = view.answers
        if not view.given(target):
            return
        for answer in filter(view.given, rivals):
            name = self._director.name(answer.seat)
            yield Offer(
                f"verdict/{answer.seat}",
                f"{name}: {answer.text or 'on paper'}",
                partial(self._overrule, answer),
                delay=_BEFORE_A_CORRECTION_MS,
                reach=Reach(place=(1, self._director.state.seats.index(answer.seat))),
                look=Look(
                    Tone.CHOICE,
                    hint=f"{name} {'did not match' if answer.match else 'matched'}",
                    seat=answer.seat,
                    chosen=bool(answer.match),
                ),
            )

    def _overrule(self, answer: Answer) -> None:
        self._director.play(MarkMatch(answer.seat, not answer.match))
        self._director.cue(Overruled(not answer.match))

    def _hold(self) -> None:
        self._held = True
        self._director.move_on()
