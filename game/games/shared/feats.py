"""Choosing a game's awards from everything that might have won one."""

from collections.abc import Iterable
from typing import NamedTuple

from game.engine.cues import Award


class Feat(NamedTuple):
    """Something that might win an award. Of those with one title, most merit wins."""

    merit: float
    award: Award


def best_of_each_kind(feats: Iterable[Feat]) -> list[Award]:
    """One award for each title. The earlier feat wins a tie, and one with no merit never wins."""
    best: dict[str, Feat] = {}
    for feat in feats:
        holder = best.get(feat.award.title)
        if feat.merit > (holder.merit if holder else 0):
            best[feat.award.title] = feat
    return [feat.award for feat in best.values()]
