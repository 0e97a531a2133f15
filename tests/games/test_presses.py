"""The most presses that a room may need."""

import pytest

from tools.benchmarks import presses


@pytest.mark.parametrize(
    ("room", "most"),
    [
        (presses.four_controllers, 5),
        (presses.four_named_controllers, 14),
        (presses.eight_on_one_controller, 33),
        (presses.pick_turn, 0),
        (presses.paper_turn_with_eight, 9),
        (presses.doubletake_round, 14),
        (presses.show_paper_card, 5),
        (presses.show_mime, 10),
    ],
)
def test_a_room_needs_few_presses(rig, room, most):
    assert room(rig) <= most


def test_the_first_clock_starts_within_30_seconds_of_game_time(rig):
    assert presses.seconds_to_the_first_clock(rig) <= 30
    assert rig.evening.presenter.voiced
