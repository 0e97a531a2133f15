"""A Super Match card's reveal: everyone's answer at once, and then its rows from the bottom up."""

from collections.abc import Callable, Iterator
from functools import partial

from game.engine.beats import Beat, Script
from game.engine.counting import counted
from game.engine.devices import Action, Device
from game.engine.moves import Settle
from game.engine.offers import Look, Offer, Reach, Tone
from game.engine.pages import Page
from game.engine.players import listed
from game.games.shared.pages import card_page, own_seat
from game.games.shared.views import face_of
from game.games.show import cues, lines, marking, wording
from game.games.show.rules.moves import MarkWorths, Worth
from game.games.show.rules.state import ShowSuperMatch
from game.games.show.stages import Showrunner, scoring
from game.games.show.verdicts import TOP_ROW_POINTS
from game.games.show.views import Marking, SuperMatchView

_READ_THE_GUESSES_MS = 1500
_SHOW_A_ROW_MS = 1500
_SHOW_THE_TOP_ROW_MS = 2400
_NEXT_DELAY_MS = 500  # a host who hammers the button still lets the room see each row


class SuperMatchReveal:
    """The script of a Super Match card's reveal, from the guesses to their points."""

    def __init__(self, director: Showrunner) -> None:
        match = director.state.stage
        assert isinstance(match, ShowSuperMatch)
        self._director = director
        self._match = match
        self._points_before = director.state.points
        self._worths = dict(match.worths)  # as the host has marked them so far
        self._turned = 0  # the rows worth this many points or fewer are on show
        self._objected = False

    def from_the_top(self) -> Script:
        """The whole reveal, straight after the answers are in."""
        match = self._match
        director = self._director
        if match.on_paper:
            director.say(lines.HOLD_THEM_UP)
        yield self._beat(cues.GuessesOut(), "Did anyone find it?", _READ_THE_GUESSES_MS)
        for points in range(1, TOP_ROW_POINTS + 1):
            self._turned = points
            director.presenter.read(self._row(points))
            yield self._who_wrote(points) if match.on_paper else self._row_turned(points)
        if self._objected or match.unsure - match.on_paper:
            yield self._corrections()
        self._settle()

    def picked_up(self) -> Script:
        """The reveal after an undo or from a save. It waits, or it would only score again."""
        self._turned = TOP_ROW_POINTS
        yield self._corrections()
        self._settle()

    def _settle(self) -> None:
        if self._match.unsure or self._worths != self._match.worths:
            self._director.play(MarkWorths(tuple(Worth(*each) for each in self._worths.items())))
        self._director.play(Settle())

    def _row(self, points: int) -> str:
        return self._match.card.answers[TOP_ROW_POINTS - points]

    def _row_turned(self, points: int) -> Beat:
        winners = [seat for seat, won in self._worths.items() if won == points]
        if winners:
            names = wording.few_names(self._director, winners)
            headline = f"{counted(points, 'point', 'points')} for {names}!"
        else:
            headline = "Nobody had that one."
        lasts = _SHOW_THE_TOP_ROW_MS if points == TOP_ROW_POINTS else _SHOW_A_ROW_MS
        return self._beat(cues.RowTurned(points), headline, lasts)

    def _beat(self, cue: cues.SuperMatchCue, headline: str, lasts: int) -> Beat:
        def offers() -> Iterator[Offer]:
            reach = Reach((Action.SOUTH,))
            look = Look(Tone.QUIET)
            move_on = self._director.move_on
            yield Offer("next", "Next", move_on, delay=_NEXT_DELAY_MS, reach=reach, look=look)
            if self._turned == TOP_ROW_POINTS and not self._match.options:
                yield marking.change_a_verdict(self._object)

        return Beat(cue, headline, lasts, offers=offers, page=self._page, view=self._view)

    def _object(self) -> None:
        self._objected = True
        self._director.move_on()

    def _page(self, device: Device) -> Page:
        director = self._director
        you = own_seat(self._director, device)
        said = self._match.answers.get(you) if you is not None else None
        note = f"You said “{said}”." if said else ""
        if you in self._gained:
            return wording.winning_page(director, self._gained[you], note)
        if self._turned == TOP_ROW_POINTS:
            return card_page(director, "The top answer", note, answer=self._row(TOP_ROW_POINTS))
        return card_page(director, "Is it on the board?", note, "thinking")

    def _who_wrote(self, points: int) -> Beat:
        """The host ticks everyone who has this row on their paper."""

        def press(seat: int) -> None:
            self._worths[seat] = 0 if self._worths[seat] == points else points
            self._director.cue(cues.Ticked(bool(self._worths[seat])))

        question = f"Who wrote “{self._row(points)}”?"
        return self._marking(points, question, sorted(self._match.on_paper), press)

    def _corrections(self) -> Beat:
        """Each press moves a person's answer down a row, and from the bottom off the card."""

        def press(seat: int) -> None:
            self._worths[seat] = (self._worths[seat] - 1) % (TOP_ROW_POINTS + 1)
            self._director.cue(cues.Ticked(bool(self._worths[seat])))

        doubted = [f"“{self._match.answers[seat]}”" for seat in self._doubted]
        question = "Press for anyone whose points are wrong."
        if doubted:
            question = f"On the card: {listed(doubted)}? Press until the points are right."
        return self._marking(None, question, list(self._worths), press)

    @property
    def _doubted(self) -> list[int]:
        return sorted(self._match.unsure - self._match.on_paper)

    def _marking(
        self, row: int | None, question: str, seats: list[int], press: Callable[[int], None]
    ) -> Beat:
        director = self._director

        def ticked() -> frozenset[int]:
            return frozenset(seat for seat, won in self._gained.items() if row in (None, won))

        def label(seat: int) -> str:
            said = self._match.answers.get(seat) or "on paper"
            return f"{director.name(seat)}: {said} (+{self._gained.get(seat, 0)})"

        def note(seat: int) -> str:
            won = self._gained.get(seat)
            on_paper = self._row(won) if won else "Had it?"
            return self._match.answers.get(seat) or on_paper

        def offers() -> Iterator[Offer]:
            labels = {seat: label(seat) for seat in seats}
            yield from marking.person_offers(director, labels, ticked(), press)
            yield from marking.done_offers("Done", director.move_on)

        return Beat(
            cues.MarkingRows(row),
            question,
            offers=offers,
            page=partial(marking.marking_page, director, question=question),
            view=lambda: self._view(Marking(ticked(), {seat: note(seat) for seat in seats})),
        )

    @property
    def _gained(self) -> dict[int, int]:
        """The points that the room has seen won."""
        return {seat: won for seat, won in self._worths.items() if 0 < won <= self._turned}

    def _view(self, marks: Marking | None = None) -> SuperMatchView:
        match = self._match
        return SuperMatchView(
            face_of(match),
            {points: self._row(points) for points in range(1, self._turned + 1)},
            {seat: match.answers.get(seat) or "" for seat in self._worths},
            scoring(self._points_before, self._gained),
            marks,
        )
