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
    """The actors leave a phrase, which comes round again if there is time."""


@dataclass(frozen=True)
class Half:
    """The actors say that half of the phrase has been guessed. It scores nothing."""


@dataclass(frozen=True)
class CallBrokenRule:
    """Someone in the audience objects, and the clock stops."""


@dataclass(frozen=True)
class RuleOnCall:
    """The table's verdict on a “Broken rule” call."""

    caller: int
    upheld: bool


@dataclass(frozen=True)
class WithdrawCall:
    """Nobody had called a broken rule after all, so the acting goes on."""


@dataclass(frozen=True)
class TimeUp:
    """End the acting, because the clock has run out or the actors have given up."""


@dataclass(frozen=True)
class ShowRecap:
    """Reveal the card, once the actors have taken their bow."""


@dataclass(frozen=True)
class Amend:
    """In the recap, change what came of one phrase and who scores for it."""

    line: int
    outcome: Outcome
    takers: tuple[int, ...] = ()


@dataclass(frozen=True)
class AmendWrongCalls:
    """In the recap, replace the list of those who wrongly called a broken rule."""

    callers: tuple[int, ...]


MimeMove = (
    ChoosePhrase | Correct | Claim | Skip | Half | CallBrokenRule | RuleOnCall | WithdrawCall
    | TimeUp | ShowRecap | Amend | AmendWrongCalls
)  # fmt: skip
