"""What the table chooses for Blankety Blank, and the game that comes of it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum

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
from game.games.shared.rules.cards import Style
from game.games.shared.styles import STYLE_HELP, STYLES, suggested_style, writes

_SEATS_WITH_A_PANEL = 6


class Length(StrEnum):
    QUICK = "quick"
    PARTY = "party"
    SHOW = "show"
    BY_THE_BOOK = "by-the-book"
    CUSTOM = "custom"


@dataclass
class BlanketyOptions:
    length: Length = Length.PARTY
    red: int = field(default=3, metadata={"allowed": RED_RANGE})
    gold: int = field(default=3, metadata={"allowed": GOLD_RANGE})
    forfeit: int = field(default=1, metadata={"allowed": FORFEIT_RANGE})
    style: Style | None = None  # None follows the suggestion
    answers_read: bool = False  # little ones have that anyway
    first_turn: int | None = field(default=None, metadata={"allowed": (None, *range(MOST_SEATS))})
    # None is both.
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


def chosen_style(evening: EveningForGames) -> Style:
    return evening.options(BlanketyOptions).style or suggested_style(evening)


def pile(evening: EveningForGames, kind: Kind) -> Pile:
    chosen = evening.options(BlanketyOptions)
    side = chosen.blank_side if kind is Kind.BLANKS else chosen.super_match_side
    return Pile(kind, side)


def plan(evening: EveningForGames, length: Length | None = None) -> Plan:
    """At the chosen length, unless another is named."""
    chosen, table, style = evening.options(BlanketyOptions), evening.table, chosen_style(evening)
    length = length or chosen.length
    people, seats = len(table.people) or FEWEST_SEATS, len(table.seats) or FEWEST_SEATS
    # With equal turns, panellists whom the table seated itself do not make up the numbers.
    if (people if length is Length.SHOW else seats) < FEWEST_SEATS:
        seats = max(seats, _SEATS_WITH_A_PANEL)
    if length is Length.SHOW:
        settings = BlanketySettings(SHOW_RED, style=style, show=True)
        minutes = show_minutes(people, seats)
    else:
        counters = {
            Length.QUICK: (2, 2, 0),
            Length.PARTY: (3, 3, 1),
            Length.BY_THE_BOOK: (seats, 6, 3),
            Length.CUSTOM: (chosen.red, chosen.gold, chosen.forfeit),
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
    return [*_length_rows(evening), *card_rows(evening), first]


def _length_rows(evening: EveningForGames) -> Iterator[Offer]:
    chosen, settings = evening.options(BlanketyOptions), plan(evening).settings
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


def card_rows(evening: EveningForGames) -> Iterator[Offer]:
    """The choices that hold at any length."""
    chosen, style = evening.options(BlanketyOptions), chosen_style(evening)
    styles = {None: f"{STYLES[suggested_style(evening)]} (suggested)"} | STYLES
    yield setting(chosen, "style", "Answers", styles, STYLE_HELP[style])
    if not evening.little_ones:
        detail = "The presenter reads each answer to pick from, with its button."
        yield setting(chosen, "answers_read", "Read them out", {False: "No", True: "Yes"}, detail)
    for name, label, kind in (
        ("blank_side", "Blank cards", Kind.BLANKS),
        ("super_match_side", "Super Match cards", Kind.SUPER_MATCH),
    ):
        sides = {None: "All of them"} | {side: f"Only the {side} ones" for side in SIDES[kind]}
        yield setting(
            chosen, name, label, sides, "The cards come in two colours, which play alike."
        )


def rehearse(evening: EveningForGames) -> None:
    chosen = evening.options(BlanketyOptions)
    chosen.length, chosen.style = Length.QUICK, Style.PICK
