"""A button going down or up, and the offer that it stands for."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.engine.devices import KEYBOARD, Action, Device
from game.engine.offers import Offer


@dataclass(frozen=True)
class Press:
    """A button going down. It has an `action`, or a `choice` of eight, or both."""

    device: Device
    action: Action | None = None
    choice: int | None = None  # from 0
    repeat: bool = False  # the button is being held, and this is not its first press


@dataclass(frozen=True)
class Release:
    """A button coming up."""

    device: Device
    action: Action


def bound(offers: Iterable[Offer], press: Press) -> Offer | None:
    """The first of a device's offers that has this button."""
    for offer in offers:
        numbered = offer.reach.choice is not None and (
            press.device == KEYBOARD or not offer.reach.buttons
        )
        if press.action in offer.reach.buttons or (numbered and press.choice == offer.reach.choice):
            return offer
    return None
