"""What the table chooses for DoubleTake, and keeps for next time."""

from dataclasses import dataclass


@dataclass
class DoubleTakeOptions:
    """The table's choices for this game. They are stored with the preferences, by field name."""

    short: bool = False
    take_is_one: bool = False  # a guess is worth 1 even with three players

    @property
    def take(self) -> int | None:
        """The worth of a guess, or None to leave it to the rules."""
        return 1 if self.take_is_one else None
