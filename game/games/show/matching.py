"""The host says which answers to a blank card are the same: on paper, or to overrule the judge."""

from collections.abc import Callable, Iterator
from string import ascii_uppercase

from game.engine.beats import Beat, Script
from game.engine.devices import KEYBOARD, Device
from game.engine.offers import Offer
from game.engine.pages import Page
from game.games.shared.laughing import laugh_offers_by_desk, laugh_page
from game.games.shared.rules.cards import Groups
from game.games.show import cues, marking
from game.games.show.rules.moves import Regroup
from game.games.show.rules.state import ShowBlank
from game.games.show.stages import Showrunner
from game.games.show.verdicts import joined, parted
from game.games.show.views import Marking, RevealView

_ANY_MORE_MATCHES_MS = 4000


class Matching:
    """The script in which the host groups the answers that are the same.

    Each press ticks a person into one group, or out of it. In a spot that group is the Star's.
    In the Grand Final it is that of the first person ticked, and Done closes it so that another
    can be begun.
    """

    def __init__(self, director: Showrunner, view: Callable[[Groups, Marking], RevealView]) -> None:
        blank = director.blank
        assert isinstance(blank, ShowBlank)
        self._director = director
        self._blank = blank
        self._view = view
        self._groups = self._blank.groups
        self._star = director.state.star
        self._anchor = self._star  # someone in the group that is being ticked
        self._finished = False

    def script(self) -> Script:
        fewest_to_ask_about = 2 if self._star is None else 1  # one person can match the Star
        if len(self._candidates) >= fewest_to_ask_about:
            yield self._beat()
            while not self._finished and self._anchor is None:
                # A group has just been closed. Saying nothing now means that there are no more.
                yield self._beat(_ANY_MORE_MATCHES_MS)
                if self._anchor is None:
                    break
                yield self._beat()
        if self._groups != self._blank.groups or self._blank.doubts:
            self._director.play(Regroup(self._groups))

    @property
    def _candidates(self) -> list[int]:
        blank = self._blank
        star = self._star
        if star is not None and not blank.answered(star):
            return []
        return [
            seat for seat in self._director.state.seats if blank.answered(seat) and seat != star
        ]

    @property
    def _ticked(self) -> frozenset[int]:
        return frozenset(next((group for group in self._groups if self._anchor in group), ()))

    def _beat(self, lasts: int | None = None) -> Beat:
        return Beat(
            cues.MarkingMatches(),
            self._question,
            lasts,
            countdown="Scoring" if lasts else "",
            until=lambda: lasts is not None and self._anchor is not None,
            offers=self._offers,
            page=self._page,
            view=lambda: self._view(self._groups, Marking(self._ticked, self._notes())),
        )

    def _question(self) -> str:
        if self._anchor is not None:
            return f"Who said the same as {self._director.name(self._anchor)}?"
        if any(len(group) > 1 for group in self._groups):
            return "Did any others match?"
        return "Who matched? Tick one set at a time."

    def _notes(self) -> dict[int, str]:
        """Each person's typed answer or, on paper, which set of matching answers theirs is in."""
        notes = {}
        letters = iter(ascii_uppercase)
        for group in self._groups:
            on_paper = "Match?"
            if self._anchor in group:
                on_paper = "Match"
            elif len(group) > 1:
                on_paper = f"Set {next(letters)}"
            for seat in group:
                notes[seat] = self._blank.answers.get(seat) or on_paper
        if self._star in self._blank.on_paper:
            notes[self._star] = "The Star"
        return notes

    def _page(self, device: Device) -> Page:
        director = self._director
        if device == director.table.host:
            return marking.marking_page(director, device, self._question())
        on_paper = self._blank.on_paper.intersection(director.seats_on(device))
        title = "Hold up your answer!" if on_paper else "Which is the funniest?"
        return laugh_page(director, device, self._blank.groups, title)

    def _offers(self) -> Iterator[Offer]:
        director = self._director
        labels = {
            seat: f"{director.name(seat)}: {self._blank.answers.get(seat) or 'on paper'}"
            for seat in self._candidates
        }
        yield from marking.person_offers(director, labels, self._ticked, self._press)
        yield from marking.done_offers("Done", self._done)
        busy = (director.table.host, KEYBOARD)  # everyone else can laugh meanwhile
        for laugh in laugh_offers_by_desk(director, self._blank.groups):
            yield laugh._replace(who=laugh.who._replace(barred=(*laugh.who.barred, *busy)))

    def _press(self, seat: int) -> None:
        ticked = self._ticked
        if self._anchor is None:
            self._anchor = seat
        elif seat in ticked:
            self._groups = parted(self._groups, seat)
            if seat == self._anchor:
                self._anchor = min(ticked - {seat}, default=None)
        else:
            self._groups = joined(self._groups, [(self._anchor, seat)])
        self._director.cue(cues.Ticked(seat in self._ticked))

    def _done(self) -> None:
        others = [seat for seat in self._candidates if seat not in self._ticked]
        self._finished = self._star is not None or self._anchor is None or len(others) < 2
        self._anchor = None
        self._director.move_on()
