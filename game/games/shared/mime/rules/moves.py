"""What can be done in a mime. Saves store these by class and field name."""

from dataclasses import dataclass

from game.games.shared.mime.rules.round import Outcome


@dataclass(frozen=True)
class ChoosePhrase:
    """The actors say which phrase they are acting."""

    line: int


@dataclass(frozen=True)
class Correct:
    """The phrase being acted has been guessed. Its guessers may be named later."""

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
    """The actors say that half of the phrase has been guessed. It scores nothing."""


@dataclass(frozen=True)
class CallBrokenRule:
    pass


@dataclass(frozen=True)
class RuleOnCall:
    """The table's verdict on a “Broken rule” call."""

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
    """In the recap, change what came of one phrase and who scores for it."""

    line: int
    outcome: Outcome
    takers: tuple[int, ...] = ()


@dataclass(frozen=True)
class AmendWrongCalls:
    callers: tuple[int, ...]


MimeMove = (
    ChoosePhrase | Correct | Claim | Skip | Half | CallBrokenRule | RuleOnCall | WithdrawCall
    | TimeUp | ShowRecap | Amend | AmendWrongCalls
)  # fmt: skip
