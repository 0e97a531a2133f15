"""Picking a person from a row of faces, with one press."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.engine.devices import KEYBOARD, Action
from game.engine.director import AnyDirector
from game.engine.offers import Look, Offer, Reach, Tone, Who, on

# South is never among them: it is the press most often made twice.
_BUTTONS = (
    Action.LEFT,
    Action.UP,
    Action.DOWN,
    Action.RIGHT,
    Action.WEST,
    Action.NORTH,
    Action.EAST,
)
# In a short row, each arrow points the way that its face stands.
_IN_A_SHORT_ROW = {2: (Action.LEFT, Action.RIGHT), 3: (Action.LEFT, Action.UP, Action.RIGHT)}


def buttons_for(faces: int) -> Sequence[Action]:
    """The controller's buttons for a row of that many faces, from left to right."""
    return _IN_A_SHORT_ROW.get(faces, _BUTTONS[:faces])


def face_offers(
    director: AnyDirector, verb: str, seats: Sequence[int], pick: Callable[[int], object], who: Who
) -> list[Offer]:
    """An offer for each seat. It has a button of its own, and on the keyboard its desk's number."""
    desks = [player.seat for player in director.state.players]
    return [
        Offer(
            f"{verb}/{seat}",
            director.name(seat),
            partial(pick, seat),
            who,
            odds=1,
            reach=Reach((button,), choice=desks.index(seat)),
            look=Look(Tone.CHOICE, seat=seat),
        )
        for seat, button in zip(seats, buttons_for(len(seats)), strict=True)
    ]


def with_a_cursor(faces: Sequence[Offer], hint: str) -> Iterator[Offer]:
    """A TV remote counts as the keyboard and has no numbers, so the keyboard gets a cursor too."""
    for column, face in enumerate(faces):
        look = face.look._replace(hint=hint)
        under_the_cursor = face.reach._replace(buttons=(), place=(0, column))
        yield face._replace(who=face.who._replace(barred=(*face.who.barred, KEYBOARD)), look=look)
        yield face._replace(who=on(KEYBOARD), reach=under_the_cursor, look=look)
