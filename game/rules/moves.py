"""Everything that can be done in a game. Chance comes in with a move, never from the rules.

Saves store moves by class and field name, so renaming one needs a migration.
"""

from dataclasses import dataclass
from enum import StrEnum

from game.rules.cards import Card

# Both games


@dataclass(frozen=True)
class Deal:
    """Put a card in play, or replace the one in play before its clock starts."""

    card: Card
    order: tuple[int, ...] = ()  # the shuffle of its answers
    black: int | None = None  # the actor to whom the card suggests the black halves


@dataclass(frozen=True)
class StartClock:
    seconds: int | None  # None when the table plays without clocks
    on_paper: tuple[int, ...] = ()


@dataclass(frozen=True)
class Settle:
    """Accept the verdicts on show, and score them."""


@dataclass(frozen=True)
class CarryOn:
    pass


@dataclass(frozen=True)
class CallLastRound:
    pass


@dataclass(frozen=True)
class Leave:
    seat: int
    stand_in: str = "Panellist"  # who takes the seat, if one is needed


# Blankety Blank


@dataclass(frozen=True)
class LockAnswer:
    seat: int
    text: str | None  # None passes


@dataclass(frozen=True)
class Reveal:
    """End the clock, proposing who matches the turn player and who might."""

    same: tuple[int, ...] = ()
    unsure: tuple[int, ...] = ()


@dataclass(frozen=True)
class MarkMatch:
    seat: int
    match: bool


@dataclass(frozen=True)
class FinalAnswer:
    text: str = ""  # empty when it was said aloud
    gold: int | None = None  # the proposed win
    sure: bool = False


@dataclass(frozen=True)
class MarkGold:
    gold: int


@dataclass(frozen=True)
class LockPick:
    seat: int
    option: int


@dataclass(frozen=True)
class Highlight:
    option: int


@dataclass(frozen=True)
class CloseDebate:
    drawn: int  # stands for the group if it has highlighted nothing


# DoubleTake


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
    Deal | StartClock | Settle | CarryOn | CallLastRound | Leave
    | LockAnswer | Reveal | MarkMatch | FinalAnswer | MarkGold | LockPick | Highlight | CloseDebate
    | ChooseCoStar | ChooseActors | ChoosePhrase | Correct | Claim | Skip | Half | CallBrokenRule
    | RuleOnCall | WithdrawCall | TimeUp | ShowRecap | Amend | AmendWrongCalls | ShareWin
)  # fmt: skip
