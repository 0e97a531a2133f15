"""One wrong press costs nothing."""

import pytest

from game.engine.devices import KEYBOARD, Action
from game.games.blankety_blank.options import Length
from game.games.blankety_blank.rules.settings import Style
from tests.mishaps.evenings import (
    acting,
    answering,
    devices,
    locked,
    running,
    seat,
    start,
    to_the_answers,
    words,
)
from tests.party import evenings
from tests.party.evenings import PHONES, first_like, live, offered, on_tv, press, turn
from tests.rules.tables import ANN, BOB, NAMES


def names(rig):
    return [each.name for each in rig.table.seats]


def sharing(rig, style):
    evenings.start(rig, [KEYBOARD] * 3, style=style)
    to_the_answers(rig)


@pytest.mark.parametrize("gap", [100, 800])
@pytest.mark.parametrize("shared", [False, True], ids=["own", "shared"])
def test_a_double_press_that_hurries_the_reading_is_no_answer(rig, shared, gap):
    host, *_ = seat(rig, 3)
    if shared:
        rig.table.give(BOB, host)
    start(rig)
    first_like(rig, "read")
    rig.tap(Action.SOUTH, host)
    rig.wait(gap)
    rig.tap(Action.UP, host)
    assert running(rig) and not locked(rig)
    rig.wait(1000 - gap)
    rig.tap(Action.UP, host)
    assert locked(rig).keys() == {ANN}


@pytest.mark.parametrize(
    ("style", "done"), [(Style.PICK, Action.SHOULDER), (Style.OWN_WORDS, Action.SOUTH)]
)
def test_passing_on_with_no_answer_takes_a_second_press(rig, style, done):
    sharing(rig, style)
    rig.tap(done)
    assert not locked(rig) and "Ann has not answered" in words(rig)
    rig.tap(done)
    assert locked(rig) == {ANN: None}


def test_a_fumble_as_the_keyboard_is_passed_on_is_not_the_next_typists(rig):
    sharing(rig, Style.OWN_WORDS)
    rig.type("sofa")
    rig.tap(Action.SOUTH)
    rig.type("x")
    rig.tap(Action.SOUTH)
    assert "Bob, type your answer" not in words(rig)
    rig.wait(1300)
    assert "Bob, type your answer" in words(rig)
    rig.type("banana")
    rig.tap(Action.SOUTH)
    assert locked(rig) == {ANN: "sofa", BOB: "banana"}


@pytest.mark.parametrize("harm", ["game/cut", "last-round", "stop", "undo"])
def test_whatever_in_pause_cannot_be_undone_asks_first_with_the_cursor_on_no(rig, harm):
    host, *_ = acting(rig)
    press(rig, "pause", harm)
    before = rig.match.state
    assert on_tv(rig) == "Question" and rig.gate.on_tv.note() in words(rig)
    assert "yes" not in live(rig)
    rig.wait(1000)
    rig.tap(Action.SOUTH, host)
    assert (on_tv(rig), rig.match.state) == ("Pause", before)


def test_after_the_last_undo_the_cursor_does_not_land_on_last_round(rig):
    host, *_ = answering(rig)
    turn(rig, "donkey donkey tractor")
    press(rig, "pause", "undo", "yes")
    assert "undo" not in offered(rig)
    rig.tap(Action.SOUTH, host)
    assert (on_tv(rig), rig.match.state.last_round) == ("Match", False)


def test_a_phones_seat_is_moved_only_after_a_question_and_never_by_an_arrow(rig):
    evenings.start(rig, (KEYBOARD, *PHONES[:2]))
    press(rig, "pause", "players", f"seat/{BOB}")
    for _ in offered(rig):
        for arrow in (Action.RIGHT, Action.LEFT, Action.DOWN):
            rig.tap(arrow)
    rig.take("device/keyboard/")
    assert "Bob’s own device will no longer play" in words(rig)
    assert devices(rig) == [KEYBOARD, *PHONES[:2]]


def test_the_hosts_phone_cannot_cut_the_phones_off_and_the_keyboard_is_asked(rig):
    phones = rig.serve_phones()
    rig.evening.invite_phones()
    evenings.start(rig, PHONES[:3])
    for offer in ("pause", "phones"):
        rig.gate.act(PHONES[0], offer)
    assert "off" not in offered(rig, PHONES[0])
    rig.take("off", KEYBOARD)
    assert "Ann, Bob and Cy will be cut off." in words(rig) and phones.on


def test_a_second_press_on_the_super_matchs_reading_is_not_the_final_answer(rig):
    host, *_ = answering(rig, length=Length.CUSTOM, red=1)
    turn(rig, "donkey donkey tractor")
    first_like(rig, "read")
    rig.tap(Action.SOUTH, host)
    rig.wait(800)
    rig.tap(Action.SOUTH, host)
    assert (evenings.stage(rig), running(rig)) == ("SuperMatch", True)


def test_a_press_too_many_in_a_paper_reveal_marks_no_match(rig):
    host, *_ = answering(rig, style=Style.PAPER)
    rig.take("ready")
    for _ in range(2):
        first_like(rig, "no-match")
        rig.tap(Action.EAST, host)
        for _ in range(3):
            rig.wait(250)
            rig.tap(Action.SOUTH, host)
    evenings.hurry_until(rig, lambda: rig.match.state.played)
    assert not any(rig.match.state.red.values())


def test_continue_asks_before_it_unseats_tonights_players(rig):
    answering(rig)
    press(rig, "pause", "stop", "yes")
    rig.table.add(KEYBOARD, "Dee")
    press(rig, "continue", "continue")
    assert "Dee would have to join again" in words(rig)
    rig.take("no")
    assert names(rig) == [*NAMES[:3], "Dee"]
    press(rig, "continue", "yes")
    assert (names(rig), on_tv(rig)) == ([*NAMES[:3]], "WelcomeBack")


def test_cancelling_a_new_players_name_seats_nobody(rig):
    press(rig, "add", "type")
    rig.type("Al")
    for _ in range(2):
        rig.tap(Action.PAUSE)
    assert (names(rig), on_tv(rig)) == ([], "Lobby")


def test_louder_never_means_silence(rig):
    rig.evening.preferences.effects = 10
    press(rig, "settings", "effects")
    rig.tap(Action.RIGHT)
    assert rig.evening.preferences.effects == 10
