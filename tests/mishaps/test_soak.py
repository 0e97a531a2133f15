"""A little of each trial in tools/soak.py. The fourth is in tests/party/test_resuming.py."""

from tools.soaking.kills import kills
from tools.soaking.memory import memory
from tools.soaking.monkey import monkey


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
