"""A little of each trial in tools/soak.py. The fourth is in tests/party/test_resuming.py."""

import random

from game.party.controls import Action
from game.party.either_game import Game
from tests.mishaps.evenings import confirm, seat, start
from tools.soaking.kills import kills
from tools.soaking.memory import memory
from tools.soaking.monkey import monkey
from tools.soaking.regulars import Regulars


def test_no_kill_loses_a_move_that_was_shown(tmp_path):
    assert kills(tmp_path, 4, seed=1).total() == 4


def test_random_input_raises_nothing_and_leaves_games_that_can_be_finished(tmp_path):
    coverage = monkey(tmp_path, 6000, seed=1, finish_every=1500)
    assert coverage.kinds.total() == 6000
    assert coverage.finished.total() >= 2
    assert len(coverage.places) >= 20


def test_memory_stops_growing(tmp_path):
    sizes = memory(tmp_path, 5, seed=1)
    assert sizes[-1] < 1.05 * sizes[2]


def test_the_soaks_players_can_take_over_while_the_actors_card_is_up(rig):
    seat(rig, 3)
    start(rig, Game.DOUBLETAKE)
    confirm(rig)
    rig.tap(Action.SHOULDER)
    assert rig.scene.peek.on
    assert Regulars(rig, random.Random(1)).play_for(3000)
