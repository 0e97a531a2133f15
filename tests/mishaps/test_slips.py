"""One wrong press costs nothing."""

import pytest

from game.games.blankety_blank.rules.settings import Style
from game.party.controls import KEYBOARD, Action
from tests.mishaps.evenings import NAMES, acting, confirm, on_tv, seat, start, words
from tests.tv import tables


def names(rig):
    return [each.name for each in rig.table.seats]


def sharing(rig, style):
    tables.seat(rig, on_keyboard=3)
    tables.start(rig, style=style)
    confirm(rig)


def test_a_double_press_on_start_the_clock_is_no_answer(rig):
    host, *_ = seat(rig, 3)
    start(rig)
    rig.tap(Action.SOUTH, host)
    rig.wait(100)
    rig.tap(Action.SOUTH, host)
    assert rig.show.clock_running and not rig.show.view.locked
    rig.wait(400)
    rig.tap(Action.SOUTH, host)
    assert rig.show.view.locked == {0}


@pytest.mark.parametrize(
    ("style", "done"), [(Style.PICK, Action.SHOULDER), (Style.OWN_WORDS, Action.SOUTH)]
)
def test_passing_on_with_no_answer_takes_a_second_press(rig, style, done):
    sharing(rig, style)
    rig.tap(done)
    assert not rig.show.view.locked and "Maureen has not answered" in words(rig)
    rig.tap(done)
    assert (rig.show.view.locked, rig.show.locked_answer(0)) == ({0}, None)


def test_the_next_typist_is_not_called_until_their_keys_count(rig):
    sharing(rig, Style.OWN_WORDS)
    rig.type("sofa")
    rig.tap(Action.SOUTH)
    said = words(rig)
    assert "Pass it to Dev" in said and "Your go!" not in said and "type your" not in said
    assert any("Dev, type your answer" in words(rig) for _ in range(120))
    rig.type("banana")
    rig.tap(Action.SOUTH)
    assert rig.show.locked_answer(1) == "banana"


def test_finish_now_asks_first(rig):
    acting(rig)
    rig.tap(Action.PAUSE)
    rig.choose("Finish now")
    rig.choose("Not yet")
    rig.choose("Carry on")
    assert rig.show.clock_running


def test_continue_asks_before_it_unseats_tonights_players(rig):
    seat(rig, 3)
    start(rig)
    rig.party.end_show(keep=True)
    rig.table.add(KEYBOARD, "Dee")
    rig.frame()
    rig.choose("Continue")
    assert "Dee would have to join again" in words(rig)
    rig.choose("Back")
    assert names(rig) == [*NAMES[:3], "Dee"]
    rig.choose("Continue")
    rig.choose("Continue it")
    assert (names(rig), on_tv(rig)) == ([*NAMES[:3]], "Pause")


def test_cancelling_a_new_players_name_seats_nobody(rig):
    rig.choose("Add a player")
    rig.tap(Action.PAUSE)
    assert (names(rig), on_tv(rig)) == ([], "Lobby")


def test_louder_never_means_silence(rig):
    rig.party.preferences.effects = 10
    rig.choose("Settings")
    rig.choose("Effects", Action.RIGHT)
    assert rig.party.preferences.effects == 10
