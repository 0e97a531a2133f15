import pickle
import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.refusal import Refused
from game.engine.stages import Over
from game.games.blankety_blank.rules import events
from tests.rules import either_game
from tests.rules.random_games import (
    SEEDS,
    blankety_tables,
    doubletake_tables,
    examples,
    legal_move,
    wild_move,
)

every_table_size = pytest.mark.parametrize("seats", range(3, 9))


def play_to_the_end(table, seed, endings):
    """Play legal moves among wild ones, and return the last state and all that happened."""
    state, chance, everything = either_game.start(*table), random.Random(seed), []
    for _ in range(20_000):
        if isinstance(state.stage, Over):
            return state, everything
        if chance.random() < 0.6:
            state, happened = either_game.play(state, legal_move(state, chance))
        else:
            before, frozen, happened = state, pickle.dumps(state), []
            try:
                state, happened = either_game.play(state, wild_move(chance, endings))
            except Refused as refusal:
                assert str(refusal).endswith(".")
            assert pickle.dumps(before) == frozen
        if happened:
            either_game.view(state)
        everything += happened
    pytest.fail("the game never ended")


@every_table_size
@examples(12)
@given(data=st.data(), seed=SEEDS)
def test_blankety_blank_always_ends_and_a_refused_move_changes_nothing(seats, data, seed):
    state, _ = play_to_the_end(data.draw(blankety_tables(seats)), seed, endings=True)
    assert state.stage.winners
    assert set(state.stage.winners) <= set(state.people)
    assert len(state.players) >= 3
    assert min(state.gold.values()) >= 0


@every_table_size
@examples(12)
@given(data=st.data(), seed=SEEDS)
def test_doubletake_always_ends_and_a_refused_move_changes_nothing(seats, data, seed):
    state, _ = play_to_the_end(data.draw(doubletake_tables(seats)), seed, endings=True)
    assert state.stage.winners
    assert set(state.stage.winners) <= set(state.leaders)


@every_table_size
@examples(4)
@given(data=st.data(), seed=SEEDS)
def test_the_turn_goes_round_the_people_in_order(seats, data, seed):
    table = data.draw(blankety_tables(seats))
    state, happened = play_to_the_end(table, seed, endings=False)
    turns = [event.turn for event in happened if isinstance(event, events.CountersWon)]
    people, first = state.people, state.people.index(table[2])
    assert turns == [people[(first + turn) % len(people)] for turn in range(len(turns))]


@every_table_size
@examples(8)
@given(data=st.data(), seed=SEEDS)
def test_everyone_acts_equally_often(seats, data, seed):
    state, _ = play_to_the_end(data.draw(doubletake_tables(seats)), seed, endings=False)
    acted = Counter(seat for row in state.sheet[: seats * state.quota] for seat in row.actors)
    assert acted == dict.fromkeys(range(seats), 2 * state.quota)
