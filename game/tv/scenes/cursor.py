"""Which offer is lit, among those that have a place. Keyboard, controller and mouse move it."""

from collections.abc import Sequence

from game.engine.devices import Action
from game.engine.offers import Offer

UP_DOWN = (Action.UP, Action.DOWN)
LEFT_RIGHT = (Action.LEFT, Action.RIGHT)


def step_of(action: Action) -> int:
    return -1 if action in (Action.UP, Action.LEFT) else 1


def _place(offer: Offer) -> tuple[int, int]:
    assert offer.reach.place
    return offer.reach.place


def neighbour(offers: Sequence[Offer], offer: Offer, action: Action) -> Offer:
    """The offer that an arrow moves the cursor to, going round at the edges."""
    placed = sorted((each for each in offers if each.reach.place), key=_place)
    row, column = _place(offer)
    if action in LEFT_RIGHT:
        beside = [each for each in placed if _place(each)[0] == row]
        return beside[(beside.index(offer) + step_of(action)) % len(beside)]
    rows = sorted({_place(each)[0] for each in placed})
    row = rows[(rows.index(row) + step_of(action)) % len(rows)]
    there = (each for each in placed if _place(each)[0] == row)
    return min(there, key=lambda each: (not each.reach.first, abs(_place(each)[1] - column)))


class Cursor:
    """Remembers which offer is lit, by its id."""

    def __init__(self) -> None:
        self.offer_id: str | None = None

    def on(self, offers: Sequence[Offer]) -> Offer | None:
        """The offer that is lit. If that has gone it is the first, not what took its place."""
        placed = [offer for offer in offers if offer.reach.place]
        return min(
            placed, key=lambda each: (each.id != self.offer_id, not each.reach.first), default=None
        )

    def point_at(self, offer: Offer | None) -> None:
        self.offer_id = offer.id if offer else None
