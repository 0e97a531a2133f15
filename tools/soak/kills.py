"""Kill a process that is playing, and have the next one continue from the lobby."""

import multiprocessing
import random
import sys
import time
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any
from unittest.mock import patch

from tools.rigs.rig import Rig

# isort: split
from game.engine.devices import CHOICES, KEYBOARD, Device
from game.engine.history import History
from game.engine.rules import State
from game.games.catalogue import GAMES
from game.party import seating
from game.party.menus import pads
from tools.soak.regulars import Regulars, begin, paint_seldom

Trails = dict[History[Any, Any], list[State]]
Seats = list[tuple[int, str, Device | None]]

_LONGEST_LIFE = 150  # frames that showed something new, so that a busy machine plays as far
_A_FRAME = 0.005  # seconds
_PATIENCE = 300  # seconds for a launch


@dataclass(frozen=True)
class Shown:
    """What a frame has told the room."""

    save: Path
    moves: int  # undos included
    state: State
    clock: int
    seats: Seats
    scene: str


def kills(home: Path, count: int, seed: int) -> Counter[str]:
    """The scene at each kill. Raises AssertionError if a continued game had lost anything."""
    # A fork server spares each launch the imports, and nothing else.
    processes: Any = multiprocessing.get_context(
        "spawn" if sys.platform == "win32" else "forkserver"
    )
    processes.set_forkserver_preload([__name__])
    chance, scenes, shown = random.Random(seed), Counter[str](), None
    while True:
        hear, tell = processes.Pipe(duplex=False)
        child = processes.Process(target=_live, args=(home, chance.getrandbits(32), shown, tell))
        child.start()
        tell.close()
        try:
            with suppress(EOFError):
                assert hear.poll(_PATIENCE), "the game did not start"
                shown = hear.recv()
                if scenes.total() == count:
                    return scenes
                for _ in range(chance.randrange(_LONGEST_LIFE)):
                    assert hear.poll(_PATIENCE), "the game stood still"
                    shown = hear.recv()
                time.sleep(chance.uniform(0, _A_FRAME))
        finally:
            child.kill()
            child.join()
        assert child.exitcode not in (0, 1), f"launch {scenes.total() + 1} failed, as shown above"
        with hear, suppress(EOFError, OSError):
            while True:
                shown = hear.recv()
        if shown:  # or it fell between two games, and does not count
            scenes[shown.scene] += 1


class _WatchedRig(Rig):
    """It reports each frame that shows something new, once that frame has been drawn."""

    tell: Connection | None = None
    trails: Trails
    _told: Shown | None = None

    def frame(self, ms: float = 1000 / 60) -> None:
        super().frame(ms)
        if self.tell and (save := self.evening.save):
            history, scene = save.history, type(self.scene).__name__.removesuffix("Scene")
            moves, clock = len(self.trails[history]), history.clock.spent
            path = save.journal.path
            shown = Shown(path, moves, history.state, clock, _seats(self), scene)
            if shown != self._told:
                self._told = shown
                self.tell.send(shown)


def _keep_trails() -> Trails:
    """Note the state after every move and undo, whether played or read back."""
    trails: Trails = defaultdict(list)

    def watch(name: str) -> None:
        real = getattr(History, name)

        def watched(history: History[Any, Any], *move: object) -> object:
            result = real(history, *move)
            trails[history].append(history.state)
            return result

        patch.object(History, name, watched).start()

    watch("play")
    watch("undo")
    return trails


def _seats(rig: Rig) -> Seats:
    return [(seat.seat, seat.name, seat.device) for seat in rig.table.seats]


def _live(home: Path, seed: int, before: Shown | None, tell: Connection) -> None:
    trails, chance = _keep_trails(), random.Random(seed)
    rig = _WatchedRig(home, seed)
    paint_seldom(rig)
    rig.trails, household, players = trails, rig.evening.household, Regulars(rig)
    assert not household.notices, household.notices
    for save in list(household.unfinished):
        if not before or save.journal.path != before.save:
            household.discard(save)
    rig.wait(300)
    if before:
        _continue(rig, before)
    while len(rig.pads) < 4:
        rig.plug_in()
    rig.tell = tell
    while True:
        if not rig.evening.match:
            begin(rig, chance, chance.choice(GAMES))
        if players.play_for(chance.randrange(20, 200)):
            tell.send(None)  # leaving the winner's screen ends the save
            rig.evening.end_match()
        else:
            players.close_menus()
            _interfere(rig, chance)


def _interfere(rig: Rig, chance: random.Random) -> None:
    lot, seat = chance.random(), chance.choice(rig.table.people)
    if lot < 0.25 and rig.match.undo_label:
        rig.take("undo", KEYBOARD)
        if rig.gate.menus:  # or the offer went as the game moved on
            rig.take("yes", KEYBOARD)
    elif seating.is_out(rig.evening, seat):
        seating.come_back(rig.evening, seat.seat)
    elif lot > 0.8 and not seating.why_must_stay(rig.evening, seat):
        seating.sit_out(rig.evening, seat.seat)


def _continue(rig: _WatchedRig, before: Shown) -> None:
    assert len(rig.evening.household.unfinished) == 1, "the game is not on offer"
    (save,) = rig.evening.household.unfinished
    trail = rig.trails[save.history]
    assert len(trail) >= before.moves, f"{before.moves - len(trail)} moves were lost"
    assert not before.moves or trail[before.moves - 1] == before.state, "it came back different"
    if len(trail) == before.moves:
        assert before.clock - save.history.clock.spent < 1000, "the clock went back"
    while not rig.evening.match:  # it may ask which game, or about the seats
        offered = [offer.id for offer in rig.gate.offers(KEYBOARD)]
        rig.take("yes" if "yes" in offered else "continue", KEYBOARD)
    assert _seats(rig) == before.seats, "the seats changed"
    for seat in pads.lost(rig.evening):
        device = rig.plug_in()
        rig.wait(200)
        rig.tap(CHOICES[pads.claim_choice(rig.evening, seat)], device)
        rig.wait(200)
        assert rig.table[seat.seat].device == device, "a controller could not claim its seat"
    assert rig.gate.menus, "it came back unpaused"
