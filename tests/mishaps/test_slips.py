"""One wrong press costs nothing."""

import pytest

from game.engine.devices import KEYBOARD, Action
from game.games.blankety_blank.options import Length
from game.games.shared.rules.cards import Style
from tests.mishaps.troubles import running
from tests.steps.blankety import answering, locked, stage, to_the_answers, turn
from tests.steps.doubletake import acting
from tools.rigs.lounge import ANN, BOB, NAMES, PHONES


def names(rig):
    return [each.name for each in rig.table.seats]


def sharing(rig, style):
    rig.start("blankety-blank", [KEYBOARD] * 3, style=style)
    to_the_answers(rig)


@pytest.mark.parametrize("gap", [100, 800])
@pytest.mark.parametrize("shared", [False, True], ids=["own", "shared"])
def test_a_double_press_that_hurries_the_reading_is_no_answer(rig, shared, gap):
    host, *_ = rig.seat(*rig.controllers(3))
    if shared:
        rig.table.give(BOB, host)
    rig.start("blankety-blank")
    rig.wait_for("read")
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
    assert not locked(rig) and "Ann has not answered" in rig.words()
    rig.tap(done)
    assert locked(rig) == {ANN: None}


def test_a_fumble_as_the_keyboard_is_passed_on_is_not_the_next_typists(rig):
    sharing(rig, Style.OWN_WORDS)
    rig.type("sofa")
    rig.tap(Action.SOUTH)
    rig.type("x")
    rig.tap(Action.SOUTH)
    assert "Bob, type your answer" not in rig.words()
    rig.wait(1300)
    assert "Bob, type your answer" in rig.words()
    rig.type("banana")
    rig.tap(Action.SOUTH)
    assert locked(rig) == {ANN: "sofa", BOB: "banana"}


@pytest.mark.parametrize("harm", ["game/cut", "last-round", "stop", "undo"])
def test_whatever_in_pause_cannot_be_undone_asks_first_with_the_cursor_on_no(rig, harm):
    acting(rig)
    host, *_ = rig.devices
    rig.take_each("pause", harm)
    before = rig.match.state
    assert rig.on_tv == "Question" and rig.gate.on_tv.note() in rig.words()
    assert "yes" not in rig.live()
    rig.wait(1000)
    rig.tap(Action.SOUTH, host)
    assert (rig.on_tv, rig.match.state) == ("Pause", before)


def test_after_the_last_undo_the_cursor_does_not_land_on_last_round(rig):
    answering(rig)
    host, *_ = rig.devices
    turn(rig, "donkey", "donkey", "tractor")
    rig.take_each("pause", "undo", "yes")
    assert "undo" not in rig.offers()
    rig.tap(Action.SOUTH, host)
    assert (rig.on_tv, rig.match.state.last_round) == ("Match", False)


def test_a_phones_seat_is_moved_only_after_a_question_and_never_by_an_arrow(rig):
    rig.start("blankety-blank", (KEYBOARD, *PHONES[:2]))
    rig.take_each("pause", "players", f"seat/{BOB}")
    for _ in rig.offers():
        for arrow in (Action.RIGHT, Action.LEFT, Action.DOWN):
            rig.tap(arrow)
    rig.take("device/keyboard/")
    assert "Bob’s own device will no longer play" in rig.words()
    assert rig.devices == [KEYBOARD, *PHONES[:2]]


def test_the_hosts_phone_cannot_cut_the_phones_off_and_the_keyboard_is_asked(rig):
    phones = rig.serve_phones()
    rig.evening.invite_phones()
    rig.start("blankety-blank", PHONES[:3])
    for offer in ("pause", "phones"):
        rig.gate.act(PHONES[0], offer)
    assert "off" not in rig.offers(PHONES[0])
    rig.take("off", KEYBOARD)
    assert "Ann, Bob and Cy will be cut off." in rig.words() and phones.on


def test_a_second_press_on_the_super_matchs_reading_is_not_the_final_answer(rig):
    answering(rig, length=Length.CUSTOM, red=1)
    host, *_ = rig.devices
    turn(rig, "donkey", "donkey", "tractor")
    rig.wait_for("read")
    rig.tap(Action.SOUTH, host)
    rig.wait(800)
    rig.tap(Action.SOUTH, host)
    assert (stage(rig), running(rig)) == ("SuperMatch", True)


def test_a_press_too_many_in_a_paper_reveal_marks_no_match(rig):
    answering(rig, style=Style.PAPER)
    host, *_ = rig.devices
    rig.take("ready")
    for _ in range(2):
        rig.wait_for("no-match")
        rig.tap(Action.DOWN, host)
        for _ in range(3):
            rig.wait(250)
            rig.tap(Action.SOUTH, host)
    rig.hurry_until(lambda: rig.match.state.played)
    assert not any(rig.match.state.red.values())


def test_continue_asks_before_it_unseats_tonights_players(rig):
    answering(rig)
    rig.take_each("pause", "stop", "yes")
    rig.table.add(KEYBOARD, "Dee")
    rig.take_each("continue", "continue")
    assert "Dee would have to join again" in rig.words()
    rig.take("no")
    assert names(rig) == [*NAMES[:3], "Dee"]
    rig.take_each("continue", "yes")
    assert (names(rig), rig.on_tv) == ([*NAMES[:3]], "WelcomeBack")


def test_cancelling_a_new_players_name_seats_nobody(rig):
    rig.take_each("add", "type")
    rig.type("Al")
    for _ in range(2):
        rig.tap(Action.PAUSE)
    assert (names(rig), rig.on_tv) == ([], "Lobby")


def test_louder_never_means_silence(rig):
    rig.evening.preferences.effects = 10
    rig.take_each("settings", "effects")
    rig.tap(Action.RIGHT)
    assert rig.evening.preferences.effects == 10
