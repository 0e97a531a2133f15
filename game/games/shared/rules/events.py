"""What happens to revealed answers. Events are public: none carries a secret."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Laughed:
    seat: int  # an owner of the answer


@dataclass(frozen=True)
class VerdictChanged:
    match: bool
