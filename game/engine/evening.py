"""The two things that a director works with: the evening round it, and the game in play."""

import random
from collections.abc import Sequence
from typing import Protocol, TypeVar

from game.cards.dealing import Pile
from game.cards.kinds import Card
from game.engine.clock import Clock
from game.engine.cues import Cue
from game.engine.guest_cards import GuestCardsForGames
from game.engine.history import Moment
from game.engine.occasion import Occasion
from game.engine.rules import State
from game.engine.souvenir import Print, Souvenir
from game.engine.table import Table
from game.presenter.presenter import Presenter

T = TypeVar("T")
S_co = TypeVar("S_co", bound=State, covariant=True)
M_contra = TypeVar("M_contra", contravariant=True)


class EveningForGames(Protocol):
    """The part of the `Evening` that a game may use. The engine cannot import the whole."""

    table: Table
    presenter: Presenter
    chance: random.Random
    explained: set[str]  # the topics that have been explained, or settled, this evening

    @property
    def presenter_reads(self) -> bool:
        """The table has left the reading of cards to the presenter."""

    @property
    def little_ones(self) -> bool: ...

    @property
    def phones_can_be_invited(self) -> bool:
        """There is a phone server, and it is switched off."""

    def options(self, kind: type[T]) -> T:
        """A game's remembered choices. Changes to them are stored."""

    def seconds(self, by_the_book: int) -> int | None:
        """The length of a clock at this table."""

    def deal(self, pile: Pile) -> Card:
        """The next card of that pile, from the decks that the table has chosen."""

    def peek(self, pile: Pile) -> Card | None:
        """The card that `deal` will most likely give next. It stays unseen."""

    @property
    def occasion(self) -> Occasion: ...

    @property
    def guest_cards(self) -> GuestCardsForGames: ...

    def note_champions(self, seats: tuple[int, ...]) -> None:
        """These people reign until another show has been won."""

    def keep_souvenir(self, souvenir: Souvenir) -> None:
        """Have the picture of the game that has just ended painted and saved."""

    @property
    def souvenir(self) -> Print | None:
        """The last show's picture, once it is ready. It is painted only if there is a TV."""

    def pause(self, why: str) -> None: ...

    def announce(self, notice: str) -> None: ...

    def invite_phones(self) -> None: ...


class InPlay(Protocol[S_co, M_contra]):
    """The part of the `Match` that a director may use."""

    @property
    def state(self) -> S_co: ...

    @property
    def clock(self) -> Clock: ...

    @property
    def moments(self) -> Sequence[Moment]: ...

    def play(self, move: M_contra) -> Sequence[object]:
        """Make a move and save it. Raises `Refused`, and changes nothing, if it cannot be made."""

    def cue(self, cue: Cue) -> None:
        """Something that happens within a beat. The beat's offers are then asked for again."""

    def move_on(self) -> None:
        """End the beat, and cut the presenter short."""
