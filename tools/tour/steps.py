"""Short cuts from one stop to the next."""

from collections.abc import Iterator

from game.engine.game import AnyGame
from tools.rigs.rig import Rig

Stops = Iterator[str]


def start(rig: Rig, game: AnyGame) -> None:
    rig.evening.end_match(keep=False)
    rig.evening.start(game)
    rig.frame()


def reach(rig: Rig, cue: object, then: int = 1100) -> None:
    """Run on undrawn to a beat with that cue, or that kind of cue, and some way into it."""
    for _ in range(2000):
        now = rig.match.beat.cue
        if now == cue or type(now) is cue:
            return rig.frame(then)
        rig.gate.tick(200)
    raise TimeoutError(f"no {cue}: still at {rig.match.beat.words}")
