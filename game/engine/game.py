"""All that the rest of the program knows of a game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from game.cards.dealing import Pile
from game.engine.director import Director
from game.engine.offers import Offer
from game.engine.rules import Rules, S
from game.engine.venue import InPlay, Venue

Directs = Callable[[Venue, InPlay[S]], Director[S]]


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


@dataclass(frozen=True)
class Game(Generic[S]):
    id: str  # as on the command line
    title: str
    pitch: str
    logos: tuple[str, ...]
    rules: Rules[S]
    director: Callable[[], Directs[S]]  # imports it, which the lobby need not wait for
    plan: Callable[[Venue], Plan]
    tally: Callable[[S], dict[str, Any]]  # the people's scores, as lists in seat order
    options: tuple[type, ...] = ()  # dataclasses, whose fields are stored with the preferences
    set_up: Callable[[Venue], Sequence[Offer]] = lambda _: ()
    rehearse: Callable[[Venue], object] = lambda _: None  # choose a short game, for a demo
    how_to_play: tuple[tuple[str, str, str], ...] = ()  # each picture, its title and its words
    fewest_people: int = 1
