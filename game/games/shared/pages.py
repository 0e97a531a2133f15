"""Phone pages that show the card in play."""

from collections.abc import Iterable
from functools import lru_cache

from game.engine import pages
from game.engine.devices import Device
from game.engine.director import AnyDirector
from game.engine.pages import CardRun, Page
from game.games.shared.director import AnyCardDirector
from game.games.shared.views import CardFace, face_of


def card_page(
    director: AnyCardDirector, title: str, note: str = "", mood: str = "", answer: str = ""
) -> Page:
    return face_page(face_of(director.card), title, note, mood, answer)


def face_page(face: CardFace, title: str, note: str = "", mood: str = "", answer: str = "") -> Page:
    return Page(title, note, card=_runs(face, answer), side=face.side, mood=mood)


@lru_cache(4)
def _runs(face: CardFace, answer: str) -> tuple[CardRun, ...]:
    """A card's text in runs. It is worked out once, however many phones there are."""
    return face.runs(answer)


def own_seat(director: AnyDirector, device: Device) -> int | None:
    """The one seat that a device speaks for. A shared device, or the audience's, has none."""
    seats = director.seats_on(device)
    return seats[0] if len(seats) == 1 else None


def waiting_for(director: AnyDirector, seats: Iterable[int]) -> str:
    names = [director.name(seat) for seat in seats]
    return pages.waiting_for(names) if names else "You’re all in. Look at the TV."


def waiting_for_the_host(director: AnyDirector, doing: str) -> str:
    """`doing` reads on from the host's name, as in "to decide"."""
    return f"You’re waiting for {director.table.host_name} {doing}."
