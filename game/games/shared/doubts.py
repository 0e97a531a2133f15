"""Asking the host, once, about every pair of answers that may or may not be the same."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.engine.beats import Beat, Script
from game.engine.devices import Action, Device
from game.engine.offers import HOST, Look, Offer, Reach, Tone
from game.engine.pages import Page
from game.games.shared import cues, lines
from game.games.shared.director import AnyCardDirector
from game.games.shared.pages import card_page, waiting_for_the_host
from game.games.shared.rules.cards import bare
from game.games.shared.views import DoubtfulPair, DoubtsView, face_of, shown_answer

Pair = tuple[int, int]  # an owner of each of two answers


def ask_about_doubts(
    director: AnyCardDirector, pairs: Sequence[Pair], settle: Callable[[list[Pair]], object]
) -> Script:
    """Ask the host about these pairs, and hand `settle` the ones that are the same."""
    if pairs:
        director.say(lines.JUDGE_IN_DOUBT)
        yield _Doubts(director, pairs, settle).beat()


def match_or_not(decide: Callable[[bool], object]) -> list[Offer]:
    """The host's verdict on one answer. It is on the arrows, since the face buttons laugh."""
    return [
        Offer(
            "match",
            "Match",
            partial(decide, True),
            odds=1,
            reach=Reach((Action.UP,)),
            look=Look(Tone.GO),
        ),
        Offer(
            "no-match",
            "No match",
            partial(decide, False),
            odds=2,
            reach=Reach((Action.DOWN,)),
            look=Look(Tone.NO),
        ),
    ]


def same_or_not(first: str, second: str) -> str:
    return f"Is “{bare(first)}” the same as “{bare(second)}”?"


class _Doubts:
    """The one beat in which the host rules on every doubtful pair."""

    def __init__(
        self,
        director: AnyCardDirector,
        pairs: Sequence[Pair],
        settle: Callable[[list[Pair]], object],
    ) -> None:
        self._director = director
        self._pairs = pairs
        self._settle = settle
        self._same: set[Pair] = set()
        self._view = self._current_view()  # kept, since settling regroups the answers

    def beat(self) -> Beat:
        first = self._view.pairs[0]
        question = "Which of these are the same?"
        if len(self._pairs) == 1:
            question = same_or_not(first.first.text, first.second.text)
        page = partial(self._page, question)
        return Beat(
            cues.Doubting(), question, offers=self._offers, page=page, view=lambda: self._view
        )

    def _current_view(self) -> DoubtsView:
        blank = self._director.blank
        shown = {
            seat: shown_answer(blank, blank.group_of(seat)) for pair in self._pairs for seat in pair
        }
        pairs = (DoubtfulPair(shown[a], shown[b], (a, b) in self._same) for a, b in self._pairs)
        return DoubtsView(face_of(blank), tuple(pairs))

    def _offers(self) -> Iterator[Offer]:
        if len(self._pairs) == 1:
            yield from match_or_not(lambda same: self._finish([*self._pairs] if same else []))
            return
        for row, (pair, shown) in enumerate(zip(self._pairs, self._view.pairs, strict=True)):
            yield Offer(
                f"same/{pair[0]}/{pair[1]}",
                f"{shown.first.text} = {shown.second.text}",
                partial(self._toggle, pair),
                reach=Reach(place=(row, 0)),
                look=Look(
                    Tone.CHOICE,
                    hint="Not the same" if shown.same else "The same",
                    chosen=shown.same,
                ),
            )
        yield Offer(
            "done",
            "Done",
            lambda: self._finish([pair for pair in self._pairs if pair in self._same]),
            odds=1,
            reach=Reach(place=(len(self._pairs), 0)),
            look=Look(Tone.GO),
        )

    def _toggle(self, pair: Pair) -> None:
        self._same ^= {pair}
        self._view = self._current_view()
        self._director.cue(cues.Overruled(pair in self._same))

    def _finish(self, same: list[Pair]) -> None:
        self._settle(same)
        self._director.move_on()

    def _page(self, question: str, device: Device) -> Page:
        director = self._director
        if not director.table.may(device, HOST):
            return card_page(
                director, "Is it a match?", waiting_for_the_host(director, "to decide")
            )
        if len(self._pairs) == 1:
            return card_page(director, "You decide", question)
        return card_page(director, "You decide", "Tap each pair that is the same, then Done.")
