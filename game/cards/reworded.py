"""Shipped cards whose wording, and so whose key, has changed since a release."""

from collections.abc import Iterator, Sequence

from game.files import ASSETS


def new_keys() -> dict[str, str]:
    _, *lines = (ASSETS / "reworded-cards.txt").read_text(encoding="utf-8").splitlines()
    return dict(line.split() for line in lines)


def as_reworded(seen: Sequence[str]) -> Iterator[str]:
    """A household that has heard a joke has heard its new wording too."""
    now = new_keys() if seen else {}
    for key in seen:
        yield key
        if key in now:
            yield now[key]
