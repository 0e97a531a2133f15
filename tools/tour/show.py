"""What links the parts of Tonight's show. The parts themselves are played undrawn."""

import random
from collections.abc import Callable

from game.engine.cues import RestOffered, Scores
from game.engine.players import FEWEST_SEATS
from game.engine.table import Wish
from game.games.show import cues
from game.games.show.game import GAME
from game.games.show.rules.state import Part, ShowState
from tools.rigs.lounge import take_a_usual_offer
from tools.rigs.rig import Rig
from tools.tour.steps import Stops, reach, start


def stops(rig: Rig, longest: bool = False) -> Stops:
    start(rig, GAME)
    reach(rig, cues.Opening, 1500)
    yield "opening"
    reach(rig, cues.StarPrize)
    yield "star-prize"
    reach(rig, cues.ComingUp)
    yield "part-one"
    if len(rig.table.people) == FEWEST_SEATS:
        rig.table.change(2, wish=Wish.SIT_OUT)
        _play_until(rig, lambda state: state.part is Part.CROWNING)
        reach(rig, RestOffered)
        yield "one-short"
    _play_until(rig, lambda state: state.part is Part.HALF_TIME)
    reach(rig, Scores, 2400)
    yield "half-time"
    reach(rig, cues.ComingUp)
    yield "part-two"
    _play_until(rig, lambda state: state.part is Part.CROWNING)
    reach(rig, Scores)
    yield "champion"
    _play_until(rig, lambda state: state.winners)
    reach(rig, Scores, 2900)
    rig.wait(3500)
    yield "ending"


def _play_until(rig: Rig, done: Callable[[ShowState], object]) -> None:
    chance = random.Random(1)
    while isinstance(state := rig.match.state, ShowState) and not done(state):
        take_a_usual_offer(rig.gate, chance)
        rig.gate.tick(500)
