"""What can be done in a mime. Saves store these by class and field name."""

from dataclasses import dataclass

from game.games.shared.mime.rules.round import Outcome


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


MimeMove = (
    ChoosePhrase | Correct | Claim | Skip | Half | CallBrokenRule | RuleOnCall | WithdrawCall
    | TimeUp | ShowRecap | Amend | AmendWrongCalls
)  # fmt: skip
