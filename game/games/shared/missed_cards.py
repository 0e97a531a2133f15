"""Noticing someone who has stopped answering, so that every card need not wait for them."""

from collections import Counter

from game.engine import segments
from game.engine.beats import Script
from game.engine.director import AnyDirector
from game.games.shared.rules.cards import CardToAnswer

_MISSES_BEFORE_A_REST = 2


class MissedCards:
    """Counts how many cards in a row each person has left unanswered."""

    def __init__(self, director: AnyDirector) -> None:
        self._director = director
        self._in_a_row: Counter[int] = Counter()

    def note(self, card: CardToAnswer) -> None:
        """Call this once for each card that has been scored."""
        missing = (seat for seat in self._director.state.present if not card.answered(seat))
        self._in_a_row = Counter({seat: self._in_a_row[seat] + 1 for seat in missing})

    def offer_rests(self) -> Script:
        """Between cards, ask whoever has missed too many whether they would like to sit out."""
        for seat, misses in self._in_a_row.items():
            if misses >= _MISSES_BEFORE_A_REST and seat in self._director.state.present:
                self._in_a_row[seat] = 0
                yield from segments.offer_of_a_rest(self._director, seat)
