"""All that `Lounge.start` knows of particular games: their options, lessons and cards."""

from collections.abc import Collection, Iterator, Sequence
from itertools import cycle
from typing import Any

from game.cards.kinds import BlankCard, Card, DoubleTakeCard, Kind, SuperMatchCard
from game.games.blankety_blank.options import BlanketyOptions, Length
from game.games.doubletake.options import DoubleTakeOptions
from game.games.shared.answer_options import AnswerOptions
from game.games.shared.rules.cards import Style
from game.party.evening import Evening

# Short games that any device can play, and that ask nothing before they begin.
USUAL: dict[type, dict[str, object]] = {
    AnswerOptions: {"style": Style.PICK},
    BlanketyOptions: {"length": Length.QUICK},
    DoubleTakeOptions: {"short": True},
}
# The topics that the games explain once an evening.
LESSONS = (
    *(f"blanks/{each}" for each in Style),
    "show/spot",
    "super-match",
    "head-to-head/False",
    "doubletake",
)
_KINDS = {BlankCard: Kind.BLANKS, SuperMatchCard: Kind.SUPER_MATCH, DoubleTakeCard: Kind.DOUBLETAKE}


def usual_options(evening: Evening, but: Collection[str]) -> dict[str, object]:
    """The usual options of the games that this evening has, except for those named."""
    return {
        name: value
        for kind in evening.household.options
        for name, value in USUAL.get(kind, {}).items()
        if name not in but
    }


def holder_of(evening: Evening, name: str) -> object:
    """The preferences, or the options of the one game that has a field of that name."""
    parts = (evening.preferences, *evening.household.options.values())
    holders = [part for part in parts if hasattr(part, name)]
    assert len(holders) == 1, f"{name} must be a field of one of these: {holders or parts}"
    return holders[0]


def choose(evening: Evening, name: str, value: Any) -> None:
    setattr(holder_of(evening, name), name, value)


def stacks(cards: Sequence[Card]) -> dict[Kind, Iterator[Card]]:
    """An endless stack for each kind among those cards."""
    kinds = {_KINDS[type(card)] for card in cards}
    return {kind: cycle([card for card in cards if _KINDS[type(card)] is kind]) for kind in kinds}
