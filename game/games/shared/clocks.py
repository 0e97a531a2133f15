"""The clock of a card that is answered: its length, its warning and its end."""

from collections.abc import Callable

from game.engine.offers import Caution, Look, Offer, Reach
from game.games.shared.director import AnyCardDirector
from game.presenter import common

ANSWER_SECONDS = 30
_SECONDS_TO_READ_OPTIONS = 15
_WARNING_MS = 10_000


def seconds_to_listen(director: AnyCardDirector) -> int:
    """The extra time that is given when the answers to pick from are read out."""
    return _SECONDS_TO_READ_OPTIONS if director.spells_it_out else 0


def seconds_to_answer(director: AnyCardDirector, picking: bool = False) -> int | None:
    """The length of a card's clock, or None if the table plays without clocks."""
    extra = seconds_to_listen(director) if picking else 0
    return director.evening.seconds(ANSWER_SECONDS + extra)


def call_the_time(director: AnyCardDirector, dt: int) -> None:
    """Have the presenter warn of ten seconds left, if the last `dt` ms passed that mark."""
    left = director.game.clock.left
    if left is not None and left <= _WARNING_MS < left + dt and not director.presenter.busy:
        director.say(common.TEN_SECONDS_LEFT)


def finish_now(finish: Callable[[], object], loss: str) -> Offer:
    """The host's way, in Pause, to stop the clock early."""
    return Offer(
        "finish",
        "Finish now",
        finish,
        caution=Caution("Finish now?", loss, "Finish", "Keep going"),
        reach=Reach(in_pause=True),
        look=Look(detail=loss),
    )
