"""What a phone is offered for itself, whatever is on the TV."""

from collections.abc import Iterator
from functools import partial

from game.engine.devices import Device
from game.engine.names import LONGEST_NAME
from game.engine.offers import Field, Look, Offer, on
from game.engine.pages import Page
from game.party import seating
from game.party.party import Party


def page(party: Party, phone: Device) -> Page | None:
    """The page of a phone that has no part in what is on the TV."""
    if party.table.on(phone) or phone == party.table.passed_phone:
        return None
    return Page("Come on down!", art="logo-telly-night")


def offers(party: Party, phone: Device) -> Iterator[Offer]:
    if not party.table.on(phone):
        name = Field("Your name", LONGEST_NAME, partial(seating.join, party, phone))
        yield Offer("join", "Join", name, on(phone), look=Look.GO)
