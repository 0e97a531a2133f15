"""Whether a phone is free for things of its own, such as writing a card."""

from collections.abc import Sequence

from game.engine.devices import Device
from game.engine.match import Match
from game.engine.offers import Offer, Tone
from game.party.evening import Evening
from game.party.menus.lobby import Lobby
from game.party.menus.menu import Menu


def is_wanted(
    evening: Evening, on_tv: Menu | Match, phone: Device, game_offers: Sequence[Offer] | None = None
) -> bool:
    """Whether the game or a menu has something for that phone, other than a laugh.

    Pass `game_offers` if they are at hand, since working them out again for each phone is slow.
    """
    table = evening.table
    if isinstance(on_tv, Menu):
        return not isinstance(on_tv, Lobby) and phone in (table.host, on_tv.owner)
    if on_tv.beat.final:
        return True
    seats = {seat.seat for seat in table.on(phone)}
    if not (seats or phone in (table.host, table.passed_phone)):
        return False
    if seats.intersection(on_tv.beat.waits_for()):
        return True
    moves = [
        offer
        for offer in (on_tv.offers() if game_offers is None else game_offers)
        if offer.look.tone is not Tone.QUIET and not (offer.who.phones or offer.reach.in_pause)
    ]
    if seats <= set(on_tv.beat.finished()):
        # They may change an answer, but need not.
        moves = [offer for offer in moves if seats.isdisjoint(offer.who.seats)]
    return any(table.may(phone, offer.who) for offer in moves)
