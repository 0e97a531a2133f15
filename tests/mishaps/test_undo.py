"""Taking things back, as the room does it."""

import pytest

from game.engine.devices import KEYBOARD, Action
from game.games.catalogue import GAMES
from game.games.shared.mime.peek import WARNING_MS
from game.games.shared.rules.cards import Step
from tests.mishaps.troubles import running
from tests.steps.blankety import answering, turn
from tests.steps.doubletake import acting
from tests.steps.random_play import see_it_out
from tools.rigs.lounge import BOB


def undo(rig, device=KEYBOARD):
    rig.tap(Action.UNDO, device)
    rig.tap(Action.DOWN, device)
    rig.wait(700)
    rig.tap(Action.SOUTH, device)


def call(rig, action):
    """Make a call, some time into the round. Returns how things stood before it."""
    rig.wait(2100)
    before = rig.match.state, rig.match.clock
    rig.tap(action, rig.table.host)
    return before


@pytest.mark.parametrize("by_key", [True, False])
def test_a_call_is_named_then_taken_back_with_its_clock_paused(rig, by_key):
    acting(rig)
    device = KEYBOARD if by_key else rig.table.host
    before = call(rig, Action.SOUTH)
    rig.wait(2000)
    after = rig.match.state
    rig.tap(Action.UNDO, device)
    assert "Take back the last “Correct”?" in rig.words()
    rig.tap(Action.SOUTH, device)
    assert rig.match.state == after, "confirm alone changes nothing"
    undo(rig, device)
    rig.wait(2000)
    assert (rig.match.state, rig.match.clock, rig.match.clock_running) == (*before, False)
    assert "Clock stopped" in rig.words()
    rig.take_each("peek", "go")
    rig.wait(500)
    assert rig.match.clock.spent > before[1].spent


def test_any_number_of_steps_go_from_pause(rig):
    acting(rig, rig.controllers(3))
    befores = [call(rig, action) for action in (Action.SOUTH, Action.EAST, Action.WEST) * 2]
    rig.tap(Action.PAUSE)
    for before in reversed(befores):
        rig.take_each("undo", "yes")
        assert (rig.match.state, rig.match.clock) == before


def test_only_the_host_can_undo_and_only_when_there_is_something_to(rig):
    answering(rig)
    ann, bob, _ = rig.devices
    rig.tap(Action.UNDO, ann)
    assert running(rig) and "Undo" not in rig.words()
    turn(rig, "donkey", "donkey", "tractor")
    rig.tap(Action.UNDO, bob)
    assert rig.on_tv == "Match"
    rig.tap(Action.UNDO, ann)
    assert rig.on_tv == "Question"


def test_a_score_comes_back_as_a_verdict_to_change_and_never_as_an_open_answer(rig):
    answering(rig)
    turn(rig, "donkey", "donkey", "donkey")
    undo(rig)
    state = rig.match.state
    assert (state.stage.step, [*state.red.values()]) == (Step.JUDGING, [0, 0, 0])
    assert rig.match.undo_label is None
    rig.take(f"verdict/{BOB}")
    assert rig.match.view.answers[1].match is False


@pytest.mark.parametrize("game", [game.id for game in GAMES])
def test_a_win_can_be_taken_back_and_the_tally_with_it(rig, game):
    pads = rig.seat(*rig.controllers(4))
    rig.start(game)
    see_it_out(rig, pads)
    rig.wait(1500)
    assert rig.evening.wins
    undo(rig, rig.table.host)
    assert (rig.evening.wins.total(), rig.match.state.winners) == (0, ())
    see_it_out(rig, pads)
    assert rig.evening.wins.total() == len(rig.match.state.winners)


def test_undo_during_a_peek_hides_the_card_and_leaves_the_clock_free_to_run(rig):
    acting(rig)
    before = call(rig, Action.SOUTH)
    rig.wait(1000)
    rig.tap(Action.SHOULDER)
    rig.wait(WARNING_MS + 2000)
    played = rig.match.state.stage
    phrase = played.card.phrases[played.current].answer
    assert phrase in rig.words()
    undo(rig)
    assert (rig.match.state, rig.match.clock) == before
    rig.tap(Action.SOUTH)
    assert phrase not in rig.words()
    rig.take_each("peek", "go")
    assert running(rig)
    assert "eyes-open" in rig.audio.heard
