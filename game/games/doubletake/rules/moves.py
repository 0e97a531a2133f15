"""What can be done in DoubleTake. Saves store these by class and field name."""

from dataclasses import dataclass
from enum import StrEnum

from game.cards.kinds import DoubleTakeCard
from game.engine.moves import CommonMove


@dataclass(frozen=True)
class Deal:
    """Put a card in play, or replace the one in play before its clock starts."""

    card: DoubleTakeCard
    black: int  # the actor to whom the card suggests the black halves


class Outcome(StrEnum):
    OPEN = "open"
    SKIPPED = "skipped"
    GUESSED = "guessed"
    DROPPED = "dropped"


@dataclass(frozen=True)
class ChooseCoStar:
    seat: int


@dataclass(frozen=True)
class ChooseActors:
    seats: tuple[int, ...]


@dataclass(frozen=True)
class ChoosePhrase:
    line: int


@dataclass(frozen=True)
class Correct:
    guessers: tuple[int, ...] = ()


@dataclass(frozen=True)
class Claim:
    """Put a name to the latest correct guess."""

    seat: int


@dataclass(frozen=True)
class Skip:
    pass


@dataclass(frozen=True)
class Half:
    pass


@dataclass(frozen=True)
class CallBrokenRule:
    pass


@dataclass(frozen=True)
class RuleOnCall:
    caller: int
    upheld: bool


@dataclass(frozen=True)
class WithdrawCall:
    pass


@dataclass(frozen=True)
class TimeUp:
    pass


@dataclass(frozen=True)
class ShowRecap:
    pass


@dataclass(frozen=True)
class Amend:
    line: int
    outcome: Outcome
    takers: tuple[int, ...] = ()


@dataclass(frozen=True)
class AmendWrongCalls:
    callers: tuple[int, ...]


@dataclass(frozen=True)
class ShareWin:
    pass


Move = (
    CommonMove | Deal | ChooseCoStar | ChooseActors | ChoosePhrase | Correct | Claim | Skip
    | Half | CallBrokenRule | RuleOnCall | WithdrawCall | TimeUp | ShowRecap | Amend
    | AmendWrongCalls | ShareWin
)  # fmt: skip
