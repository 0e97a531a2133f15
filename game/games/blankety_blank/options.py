"""What the table chooses for Blankety Blank, and the game that comes of it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from game.cards.dealing import Pile
from game.cards.kinds import SIDES, Kind
from game.engine.evening import EveningForGames
from game.engine.game import Plan
from game.engine.offers import Offer, setting
from game.engine.players import FEWEST_SEATS, MOST_SEATS
from game.games.blankety_blank.lengths import race_minutes, show_minutes
from game.games.blankety_blank.rules.settings import (
    FORFEIT_RANGE,
    GOLD_RANGE,
    RED_RANGE,
    SHOW_RED,
    BlanketySettings,
)
from game.games.shared.answer_options import AnswerOptions, answer_rows, chosen_style
from game.games.shared.rules.cards import Style
from game.games.shared.styles import STYLES, writes

_SEATS_WITH_A_PANEL = 6


class Length(StrEnum):
    """How long a game is. `SHOW` is Equal turns, under the name that it is stored by."""

    QUICK = "quick"
    PARTY = "party"
    SHOW = "show"
    BY_THE_BOOK = "by-the-book"
    CUSTOM = "custom"


@dataclass
class BlanketyOptions:
    """The table's choices for this game. They are stored with the preferences, by field name."""

    length: Length = Length.PARTY
    red: int = field(default=3, metadata={"allowed": RED_RANGE})
    gold: int = field(default=3, metadata={"allowed": GOLD_RANGE})
    forfeit: int = field(default=1, metadata={"allowed": FORFEIT_RANGE})
    first_turn: int | None = field(default=None, metadata={"allowed": (None, *range(MOST_SEATS))})
    # For each kind of card, the one colour to deal. None deals both.
    blank_side: str | None = field(default=None, metadata={"allowed": (None, *SIDES[Kind.BLANKS])})
    super_match_side: str | None = field(
        default=None, metadata={"allowed": (None, *SIDES[Kind.SUPER_MATCH])}
    )


_LENGTHS = {
    Length.QUICK: "Quick",
    Length.PARTY: "Party",
    Length.SHOW: "Equal turns",
    Length.BY_THE_BOOK: "By the book",
    Length.CUSTOM: "Custom",
}


class _Counters(NamedTuple):
    """The three numbers that decide how long a race for gold is."""

    red: int  # to fill a board
    gold: int  # to earn a Head to Head
    forfeit: int  # of gold, for losing one


def pile(evening: EveningForGames, kind: Kind) -> Pile:
    chosen = evening.options(BlanketyOptions)
    side = chosen.blank_side if kind is Kind.BLANKS else chosen.super_match_side
    return Pile(kind, side)


def plan(evening: EveningForGames, length: Length | None = None) -> Plan:
    """The game as it would be played now: at the chosen length, unless another is named."""
    chosen = evening.options(BlanketyOptions)
    table = evening.table
    style = chosen_style(evening)
    length = length or chosen.length
    people = len(table.people) or FEWEST_SEATS
    seats = len(table.seats) or FEWEST_SEATS
    # With equal turns, panellists whom the table seated itself do not make up the numbers.
    if (people if length is Length.SHOW else seats) < FEWEST_SEATS:
        seats = max(seats, _SEATS_WITH_A_PANEL)
    if length is Length.SHOW:
        settings = BlanketySettings(SHOW_RED, style=style, show=True)
        minutes = show_minutes(people, seats)
    else:
        counters = {
            Length.QUICK: _Counters(red=2, gold=2, forfeit=0),
            Length.PARTY: _Counters(red=3, gold=3, forfeit=1),
            Length.BY_THE_BOOK: _Counters(red=seats, gold=6, forfeit=3),
            Length.CUSTOM: _Counters(chosen.red, chosen.gold, chosen.forfeit),
        }[length]
        settings = BlanketySettings(*counters, style=style)
        minutes = race_minutes(people, seats, *counters)
    return Plan(
        settings,
        tuple(pile(evening, kind) for kind in SIDES),
        minutes,
        pens=any(writes(evening, seat, style) for seat in table.people),
        seats=seats,
        first=chosen.first_turn,
        note=f"{_LENGTHS[length]}, {STYLES[style]}",
    )


def set_up(evening: EveningForGames) -> list[Offer]:
    chosen = evening.options(BlanketyOptions)
    starters = {None: "Drawn"} | {seat.seat: seat.billing for seat in evening.table.people}
    first = setting(chosen, "first_turn", "First turn", starters)
    return [*_length_rows(evening), *answer_rows(evening), *_side_rows(evening), first]


def _length_rows(evening: EveningForGames) -> Iterator[Offer]:
    chosen = evening.options(BlanketyOptions)
    settings = plan(evening).settings
    assert isinstance(settings, BlanketySettings)
    detail = (
        "Everyone has as many turns, a counter is a point, and the winner plays for a prize."
        if settings.show
        else f"{settings.red} red fill a board. {settings.gold} gold earn a Head to Head; "
        f"a miss costs {settings.forfeit}."
    )
    lengths = {
        each: f"{name}, {plan(evening, each).minutes} min" for each, name in _LENGTHS.items()
    }
    yield setting(chosen, "length", "Length", lengths, detail)
    if chosen.length is Length.CUSTOM:
        for name, label, allowed in (
            ("red", "Red to fill a board", RED_RANGE),
            ("gold", "Gold for a Head to Head", GOLD_RANGE),
            ("forfeit", "Forfeit", FORFEIT_RANGE),
        ):
            yield setting(chosen, name, label, {n: str(n) for n in allowed}, detail)


def _side_rows(evening: EveningForGames) -> Iterator[Offer]:
    """The set-up's rows for which colours of card are dealt."""
    chosen = evening.options(BlanketyOptions)
    for name, label, kind in (
        ("blank_side", "Blank cards", Kind.BLANKS),
        ("super_match_side", "Super Match cards", Kind.SUPER_MATCH),
    ):
        sides = {None: "All of them"} | {side: f"Only the {side} ones" for side in SIDES[kind]}
        yield setting(
            chosen, name, label, sides, "The cards come in two colours, which play alike."
        )


def rehearse(evening: EveningForGames) -> None:
    evening.options(BlanketyOptions).length = Length.QUICK
    evening.options(AnswerOptions).style = Style.PICK
