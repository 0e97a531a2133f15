"""All that a game tells the mime about itself."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from game.engine.offers import Offer
from game.presenter.lines import Name


@dataclass(frozen=True)
class Terms:
    """How a game wants its mimes played.

    The defaults make a brisk mime, in which Half and Broken rule are only called aloud.
    """

    deal: Callable[[], object]  # puts a new card in play
    seconds: int  # before the table's choice of clocks is applied
    by_the_book: bool = False  # Half and Broken rule have buttons, and the recap takes its time
    performer: Callable[[int], Name] | None = None  # who acts for a seat, if not all of its team
    briefing_offers: Callable[[], Iterable[Offer]] = tuple  # the game's own, before the clock
    excuse: Callable[[int], object] = lambda _: None  # an actor wants to go, before the clock
    # In a tie-break: what the desks show in place of points, and whether someone has won it.
    tie_break: Callable[[], Mapping[int, str]] = dict
    decided: Callable[[], bool] = lambda: False
