"""A card that everyone answers in secret, as it stands while it is in play."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto

from game.cards import placeholders
from game.cards.kinds import BLANK, BlankCard, SuperMatchCard

Groups = tuple[tuple[int, ...], ...]  # the seats that gave each different answer


class Style(StrEnum):
    """How cards are answered."""

    PICK = "pick"
    OWN_WORDS = "own-words"
    PAPER = "paper"


class Step(Enum):
    """Every card goes through these in order."""

    READING = auto()
    ANSWERING = auto()
    JUDGING = auto()
    SCORED = auto()


@dataclass(frozen=True)
class Named:
    """Someone whom a card names. For a team, `name` is one of its two."""

    name: str
    seat: int


@dataclass(frozen=True)
class CardNames:
    """Who a card's {star} and {other} are. Cards in older saves name nobody."""

    star: Named | None = None
    other: Named | None = None

    def fill(self, text: str, answer: str = BLANK) -> str:
        star = self.star.name if self.star else "someone"
        other = self.other.name if self.other else "someone else"
        return placeholders.filled(text, star, other, bare(answer))


NO_NAMES = CardNames()


@dataclass(frozen=True)
class GivenLaugh:
    """Where one device has put its laugh."""

    seat: int  # an owner of the answer that was laughed at
    own: int | None  # the seat of whoever laughed, if their device is theirs alone


@dataclass(frozen=True, kw_only=True)
class CardToAnswer:
    """A card in play, with everyone's secret answers to it."""

    card: BlankCard | SuperMatchCard  # as written, with its placeholders
    names: CardNames = NO_NAMES
    options: tuple[str, ...] = ()  # in Pick, the answers on offer
    step: Step = Step.READING
    answers: Mapping[int, str | None] = field(default_factory=dict)  # None is a pass
    on_paper: frozenset[int] = frozenset()

    def answered(self, seat: int) -> bool:
        return seat in self.on_paper or self.answers.get(seat) is not None


@dataclass(frozen=True, kw_only=True)
class Blank(CardToAnswer):
    """A blank card in play. Once its answers are revealed, they can be laughed at."""

    card: BlankCard
    writer: str = ""  # the guest who wrote it, to be named only after the reveal
    groups: Groups = ()  # from the reveal on; everyone who answered is in one
    laughs: Mapping[str, GivenLaugh] = field(default_factory=dict)  # by device

    def group_of(self, seat: int) -> tuple[int, ...]:
        """Everyone who gave the answer that `seat` gave. Empty if they gave none."""
        return next((group for group in self.groups if seat in group), ())

    def text_of(self, group: tuple[int, ...]) -> str:
        """A group's answer as its first owner typed it. Empty if it is only on paper."""
        return next(filter(None, map(self.answers.get, group)), "")


def bare(answer: str) -> str:
    """An answer without its own closing punctuation, for use inside another sentence."""
    return answer.rstrip(".!?,;:… ") or answer
