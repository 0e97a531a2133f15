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

from tools.rig import Rig

# isort: split
from game.party.controls import CHOICES, Action
from game.party.either_game import Game, State
from game.party.history import History
from game.engine.table import Seat
from game.tv.input.door import claim_choice
from game.tv.scenes.menus.pause import Pause
from tools.soaking.regulars import Regulars, lay_table

_LONGEST_LIFE = 0.5  # seconds of play, at many times life speed
_PATIENCE = 300  # seconds for a launch


@dataclass(frozen=True)
class Shown:
    """What a painted frame has told the room."""

    save: Path
    moves: int  # undos included
    state: State
    clock: int
    seats: tuple[Seat, ...]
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
                death = time.monotonic() + chance.uniform(0, _LONGEST_LIFE)
                while (left := death - time.monotonic()) > 0 and hear.poll(left):
                    shown = hear.recv()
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
    """It reports each frame that shows something new, once that frame has been painted."""

    tell: Connection | None = None
    trails: dict[History, list[State]]
    _told: Shown | None = None

    def frame(self, ms: float = 1000 / 60) -> None:
        super().frame(ms)
        if self.tell and (show := self.party.show):
            history, scene = show.save.history, type(self.scene).__name__
            moves, clock = len(self.trails[history]), history.clock.spent
            path = show.save.journal.path
            shown = Shown(path, moves, history.state, clock, self.table.seats, scene)
            if shown != self._told:
                self._told = shown
                self.tell.send(shown)


def _keep_trails() -> dict[History, list[State]]:
    """Note the state after every move and undo, whether played or read back."""
    trails = defaultdict[History, list[State]](list)

    def watch(name: str) -> None:
        real = getattr(History, name)

        def watched(history: History, *move: object) -> object:
            result = real(history, *move)
            trails[history].append(history.state)
            return result

        patch.object(History, name, watched).start()

    watch("play")
    watch("undo")
    return trails


def _live(home: Path, seed: int, before: Shown | None, tell: Connection) -> None:
    trails, chance = _keep_trails(), random.Random(seed)
    rig = _WatchedRig(home, seed)
    rig.trails, party, players = trails, rig.party, Regulars(rig, chance)
    assert not party.notices, party.notices
    for save in [
        save for save in party.unfinished if not before or save.journal.path != before.save
    ]:
        party.discard(save)
    rig.scene.refresh()
    if before:
        _continue(rig, before)
    while len(rig.pads) < 4:
        rig.plug_in()
    rig.tell = tell
    while True:
        if not party.show:
            lay_table(rig, chance, chance.choice([*Game]))
            rig.choose("Start")
        if players.play_for(chance.randrange(20, 200)):
            tell.send(None)  # leaving the winner's screen ends the save
            party.end_show()
        elif rig.show.undo_label and chance.random() < 0.3:
            players.close_menus()
            rig.tap(Action.PAUSE)
            rig.choose("Undo")
            rig.choose("Take it back")


def _continue(rig: _WatchedRig, before: Shown) -> None:
    assert len(rig.party.unfinished) == 1, "the game is not on offer"
    rig.choose("Continue")
    history = rig.show.save.history
    trail = rig.trails[history]
    assert len(trail) >= before.moves, f"{before.moves - len(trail)} moves were lost"
    states = [rig.show.save.set_up.opening().state, *trail]
    assert states[before.moves] == before.state, "the game came back different"
    if len(trail) == before.moves:
        assert before.clock - history.clock.spent < 1000, "the clock went back"
    assert rig.table.seats == before.seats, "the seats changed"
    for seat in rig.party.waiting:
        device = rig.plug_in()
        rig.tap(CHOICES[claim_choice(seat)], device)
        assert rig.table[seat.seat].device == device, "a controller could not claim its seat"
    assert isinstance(rig.scene, Pause) and not rig.show.clock_running, "it came back unpaused"
