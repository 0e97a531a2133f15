"""One moment of a game: what is on show, what can be done, and what ends it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from game.engine.cues import Cue
from game.engine.devices import Device
from game.engine.offers import Offer
from game.engine.pages import Page


@dataclass(frozen=True)
class Beat:
    """One moment of a game: what is on show, and what can be done.

    It ends when it has lasted, when `until` is true, or when the director says to move on.
    """

    cue: Cue
    headline: str | Callable[[], str] = ""  # public: it is on the TV
    lasts: int | None = None  # ms, and then for as long as the presenter is speaking
    countdown: str = ""  # what happens when it has lasted, if the room is to see that coming
    until: Callable[[], object] | None = None
    hurry: str = ""  # the label of the host's press that ends it early, if one may
    offers: Callable[[], Iterable[Offer]] = tuple  # asked again after each press and move
    waits_for: Callable[[], Iterable[int]] = tuple  # the seats whose move it is
    finished: Callable[[], Iterable[int]] = tuple  # have done their part, but may change it
    page: Callable[[Device], Page | None] = lambda _: None
    clock: bool = False  # the card's clock runs
    tick: Callable[[int], object] | None = None
    paused: Callable[[], object] | None = None  # a menu has come over it on the TV
    undoable: Callable[[], bool] = lambda: True  # False if an undo would lose more than it says
    final: bool = False  # the game is over, and the table may choose what comes next
    view: Callable[[], object] | None = None  # what has been revealed so far, for the scene

    @property
    def words(self) -> str:
        """The headline as it reads now."""
        return self.headline if isinstance(self.headline, str) else self.headline()


Script = Iterator[Beat]


def showing(view: Callable[[], object], script: Script) -> Script:
    """The script, with that view given to each beat that has none of its own."""
    for beat in script:
        yield beat if beat.view else replace(beat, view=view)
