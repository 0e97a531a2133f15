"""Naming people: who of a team is acting, and a button for each person in a question."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from game.engine.devices import KEYBOARD, Action
from game.engine.director import Director
from game.engine.offers import Look, Offer, Reach, Tone, Who, on
from game.games.doubletake.rules.moves import Move
from game.games.doubletake.rules.state import DoubleTakeState
from game.presenter.lines import Name

Directing = Director[DoubleTakeState, Move]

# South is never among them: it is the press most often made twice.
_NAME_BUTTONS = (
    *(Action.LEFT, Action.UP, Action.DOWN, Action.RIGHT),
    *(Action.WEST, Action.NORTH, Action.EAST),
)
_IN_A_SHORT_ROW = {2: (Action.LEFT, Action.RIGHT), 3: (Action.LEFT, Action.UP, Action.RIGHT)}


def performer(director: Directing, seat: int) -> Name:
    """The two of a team act in turn."""
    team = director.table[seat]
    times = sum(seat in row.actors for row in director.state.sheet)
    return Name(team.partner if team.partner and times % 2 else team.name, seat)


def name_offers(
    director: Directing, verb: str, seats: Sequence[int], do: Callable[[int], object], who: Who
) -> list[Offer]:
    """One press for each: a button of its own, or on the keyboard the number of its desk."""
    buttons = _IN_A_SHORT_ROW.get(len(seats), _NAME_BUTTONS)
    return [
        Offer(
            f"{verb}/{seat}",
            director.name(seat),
            partial(do, seat),
            who,
            odds=1,
            reach=Reach((button,), choice=director.state.seats.index(seat)),
            look=Look(Tone.CHOICE, seat=seat),
        )
        for seat, button in zip(seats, buttons, strict=False)
    ]


def with_a_cursor(offers: Sequence[Offer], hint: str) -> Iterator[Offer]:
    """A TV remote counts as the keyboard and has no numbers, so the keyboard gets a cursor too."""
    for offer in offers:
        yield replace(
            offer, who=replace(offer.who, barred=(KEYBOARD,)), look=replace(offer.look, hint=hint)
        )
        yield replace(
            offer,
            who=on(KEYBOARD),
            reach=replace(offer.reach, buttons=(), place=(0, offer.reach.choice or 0)),
            look=replace(offer.look, hint=hint),
        )
