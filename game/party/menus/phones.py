"""Switching phones on and off, and the code that they scan."""

from collections.abc import Iterator

from game.engine.devices import Device
from game.engine.offers import Caution, Look, Offer
from game.engine.players import listed
from game.party.evening import Evening
from game.party.menus.menu import Menu

_ADVICE = (
    "No phone can connect? Put it on the same Wi-Fi as this computer, not a guest network. "
    "Switch off any VPN, allow Nearby devices on Android, and check the computer’s firewall."
)


def switching_on(evening: Evening) -> Iterator[Offer]:
    """The offer to switch phones on, if they are off."""
    if evening.phones and not evening.phones.on:
        yield Offer("on", "Switch phones on", evening.invite_phones)


class PhonesMenu(Menu):
    """Shows the code that phones scan, with help for when they cannot connect."""

    title = "Phones"
    back = ""

    def __init__(self, evening: Evening) -> None:
        assert evening.phones
        self._evening = evening
        self._phones = evening.phones

    def note(self) -> str:
        if self._phones.on:
            return self._phones.trouble or f"Phones join at {self._phones.address or '…'}"
        return "A phone is a private controller. It joins over your Wi-Fi, with no app."

    def rows(self, device: Device) -> Iterator[Offer]:
        phones = self._phones
        evening = self._evening
        yield from switching_on(evening)
        yield self.leaving(label="Back", look=Look(detail=_ADVICE if phones.on else ""))
        # A phone that did either of these would cut off its own way of putting it right.
        if not phones.on or device.is_phone:
            return
        if phones.networks > 1:
            yield Offer(
                "address", "Try another address", phones.next_network, look=Look(detail=_ADVICE)
            )
        names = listed([seat.name for seat in self._evening.table.seats if seat.on_phone])
        caution = Caution("Switch phones off?", f"{names} will be cut off.", "Switch them off")
        off = evening.dismiss_phones
        yield Offer("off", "Switch phones off", off, caution=caution if names else None)
