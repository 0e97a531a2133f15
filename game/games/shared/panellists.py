"""Computer panellists. They are handed the card and nothing else, so they know no secret."""

import random

from game.cards.kinds import BlankCard
from game.engine.names import temperament_of

# A card lists its answers from the likeliest to the daftest. Down a panellist's own order of
# liking, each is this much less likely than the one before.
_FALLING_OFF = 0.6


def panellist_answer(card: BlankCard, name: str, chance: random.Random) -> str | None:
    if not card.answers:
        return None
    liked = card.answers
    if temperament_of(name) == "silly":
        liked = liked[::-1]
    elif temperament_of(name) == "contrary":
        liked = liked[2:] or liked[-1:]  # anything but the obvious
    return chance.choices(liked, [_FALLING_OFF**rank for rank in range(len(liked))])[0]
