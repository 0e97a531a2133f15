"""What the engine asks of a game's rules, which are pure: no I/O, clock or chance."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from game.engine.players import Player


class State(Protocol):
    """What the engine reads from any game's state."""

    @property
    def players(self) -> tuple[Player, ...]: ...

    @property
    def out(self) -> frozenset[int]:
        """The seats that are sitting out."""

    @property
    def between_turns(self) -> bool:
        """People may join, sit out, come back or leave."""

    @property
    def clock_running(self) -> bool: ...

    @property
    def last_round(self) -> bool: ...

    @property
    def winners(self) -> tuple[int, ...]:
        """Empty until the game is over."""


S = TypeVar("S", bound=State)
M = TypeVar("M")  # a game's moves


@dataclass(frozen=True)
class Rules(Generic[S, M]):
    """A game's rules, as pure functions of its state and its moves.

    Saves store settings and moves by class and field name, so renaming one needs a migration.
    """

    settings: type
    moves: Any  # a union of dataclasses
    start: Callable[[Sequence[Player], Any, int], S]  # players, settings, and who goes first
    play: Callable[[S, M], tuple[S, Sequence[object]]]  # the new state and events, or `Refused`
    undo_label: Callable[[S, M], str | None]  # None if taking that move back is no step
    hides: Callable[[S], bool]  # a card is in play and has not been revealed
