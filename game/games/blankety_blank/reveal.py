"""A blank's answers turn over one at a time, and the table has the last word on each."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.engine.beats import Beat, Script
from game.engine.counting import counted
from game.engine.names import temperament_of
from game.engine.offers import Look, Offer, Reach, Tone, on
from game.games.blankety_blank import card, cues, lines
from game.games.blankety_blank.card import Blankety
from game.games.blankety_blank.rules.moves import MarkMatch
from game.games.blankety_blank.rules.views import BlankView, ShownAnswer, view
from game.games.blankety_blank.verdicts import compare_answers

_TO_TAKE_IN_THE_TARGET = 2600  # ms
_TO_SHOW_PAPER = 4500
_TO_LAUGH = 1700
_A_MISS = 600
_A_REACTION = 1200
_TO_OBJECT = 3000
_REMARKS = {"silly": lines.SILLY, "contrary": lines.CONTRARY}
_ODDS_OF_A_REMARK = 0.15


class Reveal:
    def __init__(self, director: Blankety) -> None:
        self._director = director
        self._next = partial(card.next_step, director)
        self._held = False

    def from_the_top(self) -> Script:
        yield from self._answers(0)
        if not self._view.options:
            yield from self._last_word()

    def picked_up(self) -> Script:
        """After an undo, or from a save. Scoring by itself would make the undo useless."""
        doubts = [place for place, each in enumerate(self._view.answers) if each.match is None]
        if doubts:
            yield from self._answers(doubts[0])
        self._held = not doubts
        yield from self._last_word()

    @property
    def _view(self) -> BlankView:
        seen = view(self._director.state)
        assert isinstance(seen, BlankView)
        return seen

    def _given(self, answer: ShownAnswer) -> bool:
        return bool(answer.text) or answer.seat in self._view.on_paper

    def _answers(self, first: int) -> Script:
        for place in range(first, len(self._view.answers)):
            answer = self._view.answers[place]
            yield self._shown(place, answer)
            if answer.match is None and answer.text and self._view.answers[0].text:
                self._director.say(lines.JUDGE_IN_DOUBT)
            if self._view.answers[place].match is None:
                yield self._question(place, answer)
            if place and self._given(answer):
                yield self._judged(place, self._view.answers[place])

    def _shown(self, place: int, answer: ShownAnswer) -> Beat:
        director, name = self._director, self._director.name(answer.seat)
        spoken, lasts = director.spoken(answer.seat), _TO_LAUGH if place else _TO_TAKE_IN_THE_TARGET
        if answer.text:
            lasts += card.announce(director, answer.seat, answer.text)
            headline = f"{name} said “{answer.text}”."
        elif self._given(answer):
            director.say(lines.SHOW_US, name=spoken)
            headline, lasts = f"{name}, show us yours!", _TO_SHOW_PAPER
            if answer.match is None:
                return self._question(place, answer)
        else:
            director.say(lines.NO_ANSWER, name=spoken)
            headline = f"No answer from {name}."
        return Beat(cues.AnswerShown(place), headline, lasts, offers=self._next)

    def _question(self, place: int, answer: ShownAnswer) -> Beat:
        director, target = self._director, self._view.answers[0]

        def decide(match: bool) -> None:
            director.play(MarkMatch(answer.seat, match))
            director.move_on()

        theirs = f"“{target.text}”" if target.text else f"{director.name(target.seat)}’s"
        headline = (
            f"Is “{answer.text}” the same as {theirs}?"
            if answer.text
            else f"{director.name(answer.seat)}, show us! Is it the same as {theirs}?"
        )
        offers = card.match_or_not(decide)
        return Beat(cues.AnswerAsked(place), headline, offers=lambda: offers)

    def _judged(self, place: int, answer: ShownAnswer) -> Beat:
        director, echoes = self._director, self._echoes(place)
        headline, lasts = "No match.", _A_REACTION
        player = next(each for each in self._view.players if each.seat == answer.seat)
        remark = player.panellist and _REMARKS.get(temperament_of(player.name))
        if answer.match:
            director.say(lines.MATCH)
            headline = "It’s a match!"
        elif echoes:
            names = [director.spoken(seat) for seat in (*echoes, answer.seat)]
            director.say(lines.OTHERS_AGREE, names=names)
            headline = "They agree, but it wins no counter."
        elif remark and director.chance.random() < _ODDS_OF_A_REMARK:
            director.say(remark)
        else:
            lasts = _A_MISS
        at_once = partial(self._next, delay=0)  # since a miss is very short
        return Beat(cues.AnswerJudged(place, echoes), headline, lasts, offers=at_once)

    def _echoes(self, place: int) -> tuple[int, ...]:
        seen = self._view
        missed = {each.seat: each.text for each in seen.answers[1 : place + 1] if not each.match}
        return compare_answers(missed, seen.answers[place].seat, bool(seen.options)).same

    def _last_word(self) -> Script:
        if not self._held and any(self._verdicts()):
            yield Beat(
                cues.Checking(False), self._tally, _TO_OBJECT, "Scoring", offers=self._objections
            )
        if self._held:
            yield Beat(cues.Checking(True), self._tally, offers=self._corrections)

    def _tally(self) -> str:
        matches = sum(bool(answer.match) for answer in self._view.answers)
        turn = self._director.name(self._view.turn)
        tally = counted(matches, "match", "matches") if matches else "No matches"
        return f"{tally} for {turn}. {'Change any verdict.' if self._held else 'All agreed?'}"

    def _objections(self) -> Iterator[Offer]:
        director, host = self._director, self._director.table.host
        if host.is_phone:
            yield from (
                replace(each, who=on(host), reach=replace(each.reach, place=None))
                for each in self._verdicts()
            )
        yield from card.objections(director, self._hold)

    def _corrections(self) -> Iterator[Offer]:
        yield from self._verdicts()
        move_on = self._director.move_on
        yield Offer(
            "score",
            "Score it",
            move_on,
            odds=1,
            reach=Reach(place=(0, 0), first=True),
            look=Look(Tone.GO),
        )

    def _verdicts(self) -> Iterator[Offer]:
        seen = self._view
        target, *rivals = seen.answers
        for answer in filter(self._given, rivals if self._given(target) else ()):
            name = self._director.name(answer.seat)
            yield Offer(
                f"verdict/{answer.seat}",
                f"{name}: {answer.text or 'on paper'}",
                partial(self._overrule, answer),
                delay=0,
                reach=Reach(place=(1, self._director.state.seats.index(answer.seat))),
                look=Look(
                    Tone.CHOICE,
                    hint=f"{name} {'did not match' if answer.match else 'matched'}",
                    seat=answer.seat,
                    chosen=bool(answer.match),
                ),
            )

    def _overrule(self, answer: ShownAnswer) -> None:
        self._director.play(MarkMatch(answer.seat, not answer.match))
        self._director.cue(cues.Overruled(not answer.match))
        if not self._held:
            self._hold()

    def _hold(self) -> None:
        self._held = True
        self._director.move_on()
