"""What a move brought about in DoubleTake, beyond the mime's own events."""

from dataclasses import dataclass

from game.games.shared.mime.rules.events import MimeEvent


@dataclass(frozen=True)
class WorthChanged:
    take: int  # what a correct guess is worth from here on


Event = MimeEvent | WorthChanged
