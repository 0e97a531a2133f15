"""Taking things back, as the room does it."""

import pytest

from game.games.blankety_blank.rules.state import Step
from game.party.controls import KEYBOARD, Action
from game.party.either_game import Game
from game.tv.scenes.doubletake.peek import WARNING
from tests.mishaps.evenings import acting, answering, confirm, on_tv, seat, start, state, words


def undo(rig, device=KEYBOARD):
    rig.tap(Action.UNDO, device)
    rig.tap(Action.DOWN, device)
    rig.tap(Action.SOUTH, device)


def call(rig, action):
    """Make a call, some time into the round. Returns how things stood before it."""
    rig.wait(4000)
    before = state(rig), rig.show.clock
    rig.tap(action, rig.party.host)
    return before


@pytest.mark.parametrize("by_key", [True, False])
def test_a_call_is_named_then_taken_back_with_its_clock_paused(rig, by_key):
    acting(rig)
    device = KEYBOARD if by_key else rig.party.host
    before = call(rig, Action.SOUTH)
    rig.wait(5000)
    after = state(rig)
    rig.tap(Action.UNDO, device)
    assert "Take back the last “Correct”?" in words(rig)
    rig.tap(Action.SOUTH, device)
    assert state(rig) == after, "confirm alone changes nothing"
    undo(rig, device)
    rig.wait(5000)
    assert (state(rig), rig.show.clock) == before
    assert on_tv(rig) == "Pause"
    rig.choose("Carry on")
    assert rig.show.clock.spent > before[1].spent


def test_any_number_of_steps_go_from_pause(rig):
    acting(rig)
    befores = [call(rig, action) for action in (Action.SOUTH, Action.EAST, Action.WEST) * 2]
    rig.tap(Action.PAUSE)
    for before in reversed(befores):
        rig.choose("Undo")
        rig.choose("Take it back")
        assert (state(rig), rig.show.clock) == before


def test_only_the_host_can_undo_and_only_when_there_is_something_to(rig):
    ann, bob, _ = answering(rig)
    rig.tap(Action.UNDO, bob)
    assert not rig.studio.toast.message
    rig.tap(Action.UNDO, ann)
    assert "There is nothing to take back." in words(rig)


def test_a_score_comes_back_as_a_verdict_to_change_and_never_as_an_open_answer(rig):
    for pad in answering(rig):
        rig.tap(Action.UP, pad)
    rig.wait(10_000)
    confirm(rig)
    assert [board.red for board in rig.show.view.boards] != [0, 0, 0]
    undo(rig)
    assert rig.show.view.step is Step.JUDGING
    assert [board.red for board in rig.show.view.boards] == [0, 0, 0]
    assert rig.show.undo_label is None
    rig.settle()
    rig.tap(Action.RIGHT)
    rig.tap(Action.SOUTH)
    assert rig.show.view.answers[1].match is False


@pytest.mark.parametrize("game", Game)
def test_a_win_can_be_taken_back_and_the_tally_with_it(rig, game):
    seat(rig, 4)
    start(rig, game)
    rig.run(rig.players.play(), ms_a_frame=250)
    tally = rig.party.wins
    undo(rig, rig.party.host)
    assert (tally.total(), rig.party.wins.total(), rig.show.winners) == (1, 0, ())
    assert "wins!" not in words(rig)
    rig.run(rig.players.play(), ms_a_frame=250)
    assert rig.party.wins == tally


def test_undo_during_a_peek_hides_the_card_and_leaves_the_clock_free_to_run(rig):
    acting(rig)
    before = call(rig, Action.SOUTH)
    rig.tap(Action.SHOULDER)
    rig.wait(WARNING + 100)
    phrase = rig.show.secret_card(rig.show.view.actors[0]).phrases[rig.show.view.current].answer
    assert phrase in words(rig)
    undo(rig)
    assert (state(rig), rig.show.clock) == before
    assert "eyes-open" in rig.audio.heard
    rig.tap(Action.SOUTH)
    assert phrase not in words(rig)
    assert rig.show.clock_running
