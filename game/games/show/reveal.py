"""A blank card's answers come out, equal ones together and the Star's last, and are laughed at."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from game.cards.kinds import Kind
from game.engine.beats import Beat, Script
from game.engine.counting import counted
from game.engine.devices import Device
from game.engine.moves import Settle
from game.engine.offers import Offer
from game.engine.pages import Page
from game.engine.stages import Dealing
from game.games.shared import laughing
from game.games.shared.doubts import ask_about_doubts
from game.games.shared.listening import Listener
from game.games.shared.pages import card_page, own_seat
from game.games.shared.rules.cards import Groups
from game.games.shared.rules.laughs import funniest
from game.games.shared.views import face_of, shown_answer
from game.games.show import cues, lines, wording
from game.games.show.marking import change_a_verdict
from game.games.show.matching import Matching
from game.games.show.rules import order
from game.games.show.rules.events import BlankScored
from game.games.show.rules.moves import Regroup
from game.games.show.rules.scoring import points_for_matches
from game.games.show.rules.state import ShowBlank
from game.games.show.stages import Showrunner, scoring, stakes
from game.games.show.verdicts import joined
from game.games.show.views import Marking, RevealView

Group = tuple[int, ...]
Headline = Callable[[int | None], str]  # given the seat to call "you", if any

_TAKE_IN_AN_ANSWER_MS = 2200
_GLANCE_AT_PANELLISTS_MS = 1600
_READ_THE_PAPERS_MS = 4000
_PAPER_LAUGHS_MS = 5000  # longer, since the host's device was busy marking until now
_POINTS_LAND_MS = 2000
_LATE_LAUGHS_MS = 1000  # with no laugh to reward, this keeps a late press off the next card
# The presenter keeps quiet rather than make a reveal longer than this.
_REVEAL_BUDGET_MS = 15_000
_BUDGET_FOR_EACH_ANSWER_MS = 1250
_MAKE_A_REMARK_MS = 3000


class Reveal:
    """The script of a blank card's reveal, from its first answer to its points."""

    def __init__(self, director: Showrunner, listener: Listener) -> None:
        self._director = director
        self._listener = listener
        self._star = director.state.star
        self._points_before = director.state.points
        self._out: list[int] = []  # the seats whose answers have been shown, in that order
        self._on_show: Group = ()
        self._laugh_points: tuple[int, ...] = ()
        self._objected = False
        self._spent_ms = 0

    def from_the_top(self) -> Script:
        """The whole reveal, straight after the answers are in."""
        batches = self._batches()
        for number, batch in enumerate(batches, 1):
            if self._blank.text_of(batch[0]):
                yield self._answers(batch, last=number == len(batches))
                continue
            self._bring_out(batch)
            self._director.say(lines.HOLD_THEM_UP)
            if number < len(batches):  # or else they are held up while the host marks them
                cue = cues.AnswersOut(len(batch), scores=False)
                yield self._laughing_beat(
                    cue, lambda _: "Hold up your answers!", _READ_THE_PAPERS_MS
                )
        yield from self._verdicts()
        yield from self._laughs_and_points()

    def picked_up(self) -> Script:
        """The reveal after an undo or from a save. It waits, or it would only score again."""
        self._out = [seat for batch in self._batches() for group in batch for seat in group]
        yield from self._matching()
        yield from self._laughs_and_points()

    @property
    def _blank(self) -> ShowBlank:
        stage = self._director.state.stage
        assert isinstance(stage, ShowBlank)
        return stage

    def _batches(self) -> list[Groups]:
        """What comes out at once: the panellists' own answers, each of the rest, and all paper."""
        blank = self._blank
        people = set(self._director.state.people)
        groups = sorted(blank.groups, key=lambda group: (self._star in group, len(group)))
        typed = [group for group in groups if blank.text_of(group)]
        paper = tuple(group for group in groups if group not in typed)
        panel = tuple(group for group in typed if people.isdisjoint(group))
        if self._director.spells_it_out:
            panel = ()  # each must be read aloud
        batches = [panel, *((group,) for group in typed if group not in panel)]
        star_typed = any(self._star in group for group in typed)
        batches.insert(-1 if star_typed else len(batches), paper)
        return [batch for batch in batches if batch]

    def _bring_out(self, batch: Groups) -> None:
        self._out += [seat for group in batch for seat in group]
        self._on_show = batch[0] if len(batch) == 1 and self._blank.text_of(batch[0]) else ()

    def _answers(self, batch: Groups, last: bool) -> Beat:
        director = self._director
        leaders = self._leaders()
        self._bring_out(batch)
        lasts = _GLANCE_AT_PANELLISTS_MS
        if set(self._on_show) & set(director.state.people):
            lasts = _TAKE_IN_AN_ANSWER_MS
        if self._on_show:
            # This counts people and not answers, since how many of them agree is still a secret.
            still_to_come = len(director.state.answering) - len(self._out)
            wanted_ms = _MAKE_A_REMARK_MS + still_to_come * _TAKE_IN_AN_ANSWER_MS
            if director.spells_it_out or self._has_time(wanted_ms):
                lasts = max(lasts, self._listener.hear(self._on_show, self._star))
        if last and (self._blank.doubts or self._blank.on_paper or self._unanimous):
            lasts = max(lasts, laughing.LAST_LAUGHS_MS)  # no beat for last laughs comes next
        if self._star is None and self._leaders() != leaders and self._has_time(_MAKE_A_REMARK_MS):
            self._announce_the_leader()
        cue = cues.AnswersOut(len(batch), bool(points_for_matches(director.state, batch)))
        return self._laughing_beat(cue, partial(wording.who_said, director, self._on_show), lasts)

    def _announce_the_leader(self) -> None:
        leaders = self._leaders()
        if len(leaders) == 1 and not self._director.state.one_side:
            self._director.say(lines.TAKES_THE_LEAD, name=self._director.spoken(leaders[0]))

    def _verdicts(self) -> Script:
        blank = self._blank
        if blank.doubts:
            pairs = [(doubt.seat, doubt.other) for doubt in blank.doubts]
            yield from ask_about_doubts(self._director, pairs, self._settle_doubts)
        if blank.on_paper:
            yield from self._matching()

    def _settle_doubts(self, same: list[tuple[int, int]]) -> None:
        self._director.play(Regroup(joined(self._blank.groups, same)))

    def _matching(self) -> Script:
        self._on_show = ()
        yield from Matching(self._director, self._view_of).script()

    def _laughs_and_points(self) -> Script:
        if self._blank.groups and self._has_time(0):
            self._listener.sum_up()
        if self._blank.groups and not self._unanimous:
            yield self._last_laughs()
        while self._objected:
            self._objected = False
            yield from self._matching()
            yield self._last_laughs()
        points = self._points()
        has_news = bool(self._blank.laughs or self._blank.writer) or not self._unanimous
        if has_news or not self._mime_is_next:
            yield points

    @property
    def _unanimous(self) -> bool:
        """One answer is on show, and since it is everyone's, no player can laugh at it."""
        return self._blank.groups == (self._on_show,) and not self._blank.on_paper

    def _last_laughs(self) -> Beat:
        by_desk = bool(self._blank.on_paper) or not self._on_show
        lasts = _PAPER_LAUGHS_MS if self._blank.on_paper else laughing.LAST_LAUGHS_MS

        def headline(you: int | None) -> str:
            return "Whose was the funniest?" if by_desk else wording.matches(self._director, you)

        return self._laughing_beat(cues.LastLaughs(by_desk), headline, lasts)

    def _points(self) -> Beat:
        director = self._director
        scored = next(each for each in director.play(Settle()) if isinstance(each, BlankScored))
        self._laugh_points, winners = scored.for_laughs, funniest(self._blank)
        if winners:
            self._on_show = self._blank.group_of(winners[0])
        if self._blank.writer:
            self._listener.name_the_writer()
        elif len(scored.for_laughs) == 1 and not self._mime_is_next and self._has_time(0):
            director.say(lines.BIGGEST_LAUGH, names=[*map(director.spoken, scored.for_laughs)])
        return Beat(
            cues.CardScored(winners),
            wording.outcome(director),
            _POINTS_LAND_MS if winners or self._blank.on_paper else _LATE_LAUGHS_MS,
            offers=lambda: [laughing.next_answer(director)],
            page=self._points_page,
            view=lambda: replace(self._view(), writer=self._blank.writer),
        )

    @property
    def _mime_is_next(self) -> bool:
        """Whether a mime follows. Its guessers will have to wait, so this card is kept short."""
        return order.after_a_card(self._director.state).stage == Dealing(Kind.DOUBLETAKE)

    def _points_page(self, device: Device) -> Page:
        director = self._director
        you = own_seat(self._director, device)
        outcome = wording.outcome(director, you)
        if you is None:
            return card_page(director, outcome)
        if won := self._gained(self._blank.groups).get(you):
            return wording.winning_page(director, won, outcome)
        held = counted(director.state.points[you], "point", "points")
        return card_page(director, outcome, f"You have {held}.")

    def _laughing_beat(self, cue: cues.RevealCue, headline: Headline, lasts: int) -> Beat:
        director = self._director

        def offers() -> Iterator[Offer]:
            shown = self._shown(self._blank.groups)
            if cue == cues.LastLaughs(by_desk=True):
                yield from laughing.laugh_offers_by_desk(director, shown)
                return
            yield laughing.next_answer(director)
            yield from laughing.laugh_offers(director, shown, self._on_show or None)
            if isinstance(cue, cues.LastLaughs) and not self._blank.options:
                yield change_a_verdict(self._object)

        def page(device: Device) -> Page:
            shown = self._shown(self._blank.groups)
            answer = self._blank.text_of(self._on_show)
            title = headline(own_seat(director, device))
            return laughing.laugh_page(director, device, shown, title, answer)

        return Beat(
            cue, headline(None), lasts, offers=offers, page=page, tick=self._tick, view=self._view
        )

    def _object(self) -> None:
        self._objected = True
        self._director.move_on()

    def _tick(self, dt: int) -> None:
        self._spent_ms += dt

    def _has_time(self, wanted_ms: int) -> bool:
        """Whether that much can be spent, and the last laughs and the points still fit."""
        answers = len(self._director.state.answering)
        budget = _REVEAL_BUDGET_MS + _BUDGET_FOR_EACH_ANSWER_MS * answers
        return self._spent_ms + wanted_ms + laughing.LAST_LAUGHS_MS + _POINTS_LAND_MS <= budget

    def _shown(self, groups: Groups) -> list[Group]:
        """The groups that are out, each at the place of the last of its members to come out."""
        out = (group for group in groups if group[0] in self._out)
        return sorted(out, key=lambda group: max(map(self._out.index, group)))

    def _gained(self, shown: Sequence[Group]) -> Mapping[int, int]:
        for_matches = points_for_matches(self._director.state, shown)
        return Counter(for_matches) + Counter(self._laugh_points)

    def _leaders(self) -> tuple[int, ...]:
        """Who has most points as the room sees them."""
        points = scoring(self._points_before, self._gained(self._shown(self._blank.groups))).points
        return tuple(seat for seat in points if points[seat] == max(points.values()))

    def _view(self) -> RevealView:
        return self._view_of(self._blank.groups, None)

    def _view_of(self, groups: Groups, marking: Marking | None) -> RevealView:
        state = self._director.state
        blank = self._blank
        shown = self._shown(groups)
        answers = tuple(shown_answer(blank, group) for group in shown)
        on_show = next((each for each in answers if set(each.seats) & set(self._on_show)), None)
        desks = scoring(self._points_before, self._gained(shown))
        return RevealView(
            state.act, stakes(state), face_of(blank), answers, on_show, desks, marking=marking
        )
