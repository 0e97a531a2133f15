"""What the rest knows of the phone server. `cli` plugs the real one in."""

from collections.abc import Sequence
from typing import Protocol


class PhoneService(Protocol):
    """Every call is made on the frame loop, and none may hold it up."""

    @property
    def on(self) -> bool:
        """Switched on, though perhaps still starting."""

    @property
    def address(self) -> str | None:
        """Where to join, code included, once the server is listening."""

    @property
    def qr(self) -> Sequence[Sequence[bool]]:
        """The address as rows of dark modules, with its border; empty until it is known."""

    @property
    def networks(self) -> int:
        """How many addresses `next_network` steps through."""

    @property
    def trouble(self) -> str | None:
        """Why phones cannot connect, if that is known."""

    def start(self) -> None:
        """Someone has asked for phones: serve them on whatever network this is."""

    def resume(self) -> None:
        """Nobody has asked: serve phones only on a network where someone once did."""

    def stop(self) -> None: ...

    def next_network(self) -> None: ...

    def receive(self) -> None:
        """At the start of a frame: act on what the phones have sent."""

    def send(self) -> None:
        """At the end of a frame: show each phone what has changed for it."""
