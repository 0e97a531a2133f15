"""The presenter's script: wordings with slots, and what may fill a slot."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from string import Formatter


@dataclass(frozen=True, slots=True)
class Name:
    """A player's name. If it cannot be said, the seat's character is named in its place."""

    shown: str  # a team is "Ann & Bob"
    seat: int


Slot = Name | Sequence[Name] | int | str


class Lines:
    """The wordings for one moment, with slots such as "{name}". A wording may leave slots out.

    The words between slots are recorded apart, so a slot sounds best at the edge of a phrase.
    """

    def __init__(self, *wordings: str) -> None:
        self.wordings = wordings

    def __repr__(self) -> str:
        return f"Lines({self.wordings[0]!r}, ...)"


def parts(wording: str) -> Iterator[tuple[str, str | None]]:
    """Each run of fixed words, with the name of the slot that follows it."""
    for words, slot, _, _ in Formatter().parse(wording):
        yield words, slot
