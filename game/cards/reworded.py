"""Shipped cards whose wording, and so whose key, has changed since a release."""

from collections.abc import Iterator, Sequence

from game.files import ASSETS


def new_keys() -> dict[str, str]:
    """Each reworded card's key, by its old one."""
    _, *lines = (ASSETS / "reworded-cards.txt").read_text(encoding="utf-8").splitlines()
    return dict(line.split() for line in lines)


def as_reworded(seen: Sequence[str]) -> Iterator[str]:
    """The seen keys, each followed by its card's new key: a joke once heard stays heard."""
    now = new_keys() if seen else {}
    for key in seen:
        yield key
        if key in now:
            yield now[key]
