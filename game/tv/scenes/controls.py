"""The part of the gate that a scene is handed. The game's state cannot be reached through it."""

from typing import Protocol

from game.engine.devices import Device
from game.engine.offers import Offer
from game.engine.table import Table
from game.party.phone_service import PhoneService


class Controls(Protocol):
    """What a game's scene may ask of the gate: the table, the offers, and to take one."""

    @property
    def table(self) -> Table: ...

    @property
    def phones(self) -> PhoneService | None:
        """The phone server, whose address and code a scene may show."""

    @property
    def revision(self) -> int:
        """A count that goes up whenever the game, the table or anyone's offers may differ."""

    @property
    def game_offers(self) -> list[Offer]: ...

    def offers(self, device: Device) -> list[Offer]: ...

    def offers_on_tv(self, device: Device) -> list[Offer]: ...

    def act(self, device: Device, offer_id: str, text: str = "", draft: bool = False) -> None: ...

    def pressed_for_nothing(self, device: Device) -> None: ...
