"""Computer panellists. They are handed the card and nothing else, so they know no secret."""

import random

from game.cards.kinds import BlankCard

# Each answer is this much less likely than the one above it: about one pick in three is the first.
_FALLING_OFF = 0.68


def panellist_answer(card: BlankCard, chance: random.Random) -> str | None:
    if not card.answers:
        return None
    weights = [_FALLING_OFF**rank for rank in range(len(card.answers))]
    return chance.choices(card.answers, weights)[0]
