"""All that the rest of the program knows of a game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, NamedTuple

from game.cards.dealing import Pile
from game.engine.director import Director
from game.engine.evening import EveningForGames, InPlay
from game.engine.offers import Offer
from game.engine.rules import M, Rules, S

Directs = Callable[[EveningForGames, InPlay[S, M]], Director[S, M]]


@dataclass(frozen=True)
class Plan:
    """How a game would be played by the table as it now stands."""

    settings: object
    piles: tuple[Pile, ...] = ()
    minutes: int = 0
    pens: bool = False  # someone will need pen and paper
    seats: int = 0  # panellists are seated until there are this many
    first: int | None = None  # None draws lots
    note: str = ""  # a few words on how it will be played
    why_not: str | None = None  # why this table cannot play it


@dataclass(frozen=True)
class FormerRules:
    """The rules that an earlier release played a game by, kept only to continue its saves."""

    rules: Rules[Any, Any]
    # From the old state: today's settings, and the first move, which restores what was won.
    carry_over: Callable[[Any], tuple[object, object]]


class HowToPlayStep(NamedTuple):
    """One of the three panels on a game's How to play page."""

    picture: str  # in assets/art
    title: str
    words: str


@dataclass(frozen=True)
class Game(Generic[S, M]):
    """A game as the lobby, the saves and the command line know it."""

    id: str  # as on the command line
    title: str
    pitch: str
    logos: tuple[str, ...]
    # These two import what they return, which the lobby need not wait for.
    load_rules: Callable[[], Rules[S, M]]
    director: Callable[[], Directs[S, M]]
    plan: Callable[[EveningForGames], Plan]
    tally: Callable[[S], dict[str, Any]]  # the people's scores, as lists in seat order
    options: tuple[type, ...] = ()  # dataclasses, whose fields are stored with the preferences
    set_up: Callable[[EveningForGames], Sequence[Offer]] = lambda _: ()
    rehearse: Callable[[EveningForGames], object] = lambda _: None  # shortens it, for a demo
    how_to_play: tuple[HowToPlayStep, ...] = ()
    fewest_people: int = 1
    load_former: Callable[[], FormerRules | None] = lambda: None
    # Called as the table leaves the winner's screen, when nothing more can be undone.
    keep_records: Callable[[EveningForGames, S], object] = lambda _evening, _state: None

    @cached_property
    def rules(self) -> Rules[S, M]:
        return self.load_rules()

    @cached_property
    def former(self) -> FormerRules | None:
        return self.load_former()


AnyGame = Game[Any, Any]  # for code that treats all games alike
