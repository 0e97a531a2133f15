"""A little of each trial in tools/soak. The fourth is in tests/party/test_resuming.py."""

import gc
import weakref

from game.games.catalogue import GAMES
from tests.steps.random_play import see_it_out
from tools.soak.kills import kills
from tools.soak.monkey import week


def test_no_kill_loses_a_move_that_was_shown(tmp_path):
    assert kills(tmp_path, 2, seed=1).total() == 2


def test_random_input_raises_nothing_and_leaves_games_that_can_be_finished(tmp_path):
    coverage = week(tmp_path, 1500, seed="1-0", finish_every=700, patience=100)
    assert coverage.kinds.total() == 1500
    assert coverage.finished.total() >= 1
    assert len(coverage.places) >= 18


def test_nothing_of_a_finished_game_is_kept_in_memory(rig):
    pads, remains = rig.seat(*rig.controllers(3)), []
    for game in GAMES:
        rig.start(game.id)
        see_it_out(rig, pads)
        rig.wait(1500)
        remains += map(weakref.ref, (rig.match, rig.evening.save.history, rig.scene))
        rig.take("lobby")
    rig.evening.household.disk.catch_up()
    rig.players.follow(iter(()))
    gc.collect()
    assert [each() for each in remains if each()] == []
