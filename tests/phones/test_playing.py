"""Whole games over the wire, what each phone is sent, and taps that come late or from others."""

import subprocess
import sys

import pytest

from game.games.blankety_blank.options import Length
from game.games.blankety_blank.rules.state import HeadToHead, SuperMatch
from game.games.shared.mime.rules.round import Outcome
from game.games.shared.rules.cards import Step, Style
from game.party.preferences import Clocks
from tests.engine.coin import COIN
from tools.rigs.lounge import ANN, pad


def join_and_start(lounge, game, style=None, names=("Ann", "Bob", "Cy")):
    phones = [lounge.join(name) for name in names]
    lounge.choose(style=style, length=Length.QUICK, first_turn=ANN, short=True)
    phones[0].tap(f"start/{game}")
    return phones


def watch_until(lounge, done):
    lounge.wait_until(done)
    lounge.settle()


def answering(lounge, style=Style.OWN_WORDS):
    phones = join_and_start(lounge, "blankety-blank", style)
    watch_until(lounge, lambda: lounge.match.clock_running and lounge.match.age > 1000)
    return phones


def super_match(lounge):
    """Ann's, with enough at stake to earn a Head to Head."""
    phones = answering(lounge)
    for seat, phone in enumerate(phones):
        phone.tap(f"answer/{seat}", "tea")
    phones[0].control("final")
    lounge.settle()
    assert isinstance(lounge.match.state.stage, SuperMatch)
    return phones


def acting(lounge):
    """Two actors, and then two guessers. The host is a phone of its own."""
    phones = join_and_start(lounge, "doubletake", names=("Ann", "Bob", "Cy", "Di"))
    lounge.table.chosen_host = lounge.phone().device
    lounge.tap_until(phones, lambda: lounge.match.clock_running)
    actors = lounge.match.state.actors
    return sorted(phones, key=lambda phone: phone.shown["seat"] not in actors)


@pytest.mark.parametrize("game", ["blankety-blank", "doubletake"])
def test_phones_alone_play_it_to_a_winner(lounge, game):
    phones = join_and_start(lounge, game)
    lounge.tap_until(phones, lambda: lounge.match.beat.final)
    moods = [phone.shown["page"]["mood"] for phone in phones]
    assert [seat for seat, mood in enumerate(moods) if mood == "cheer"] == sorted(
        lounge.match.state.winners
    )
    assert not any(phone.refusals for phone in phones)
    phones[0].tap("lobby")
    assert {phone.title for phone in phones} == {"You’re in!"}


def test_a_game_that_the_server_has_never_heard_of_is_played_undone_and_continued(lounges):
    before = lounges(games=[COIN]).switch_on()
    phones = [before.join(name) for name in ("Ann", "Bob")]
    phones[0].tap("start/coin")
    opening = before.match.state
    phones[opening.turn].tap("heads")
    phones[0].tap("undo")
    phones[0].tap("yes")
    assert before.match.state == opening
    phones[opening.turn].tap("tails")
    left_off = before.match.state
    before.close()

    after = lounges(games=[COIN]).switch_on()
    phones = [after.phone(token=phone.token) for phone in phones]
    phones[0].tap("continue")
    assert after.match.state == left_off != opening
    phones[0].tap("back")
    after.tap_until(phones, lambda: after.match.beat.final)
    assert phones[after.match.state.winners[0]].title == "You win!"


def test_a_typed_answer_is_locked_changed_or_taken_as_it_stands_when_time_is_up(lounge):
    ann, bob, cy = answering(lounge)
    ann.tap("answer/0", "kettle")
    ann.tap("answer/0", "<b>tea</b>")
    bob.tap("answer/1", "cust", draft=True)
    cy.tap("answer/2", "  ")
    cy.tap("answer/2", "x" * 25)
    assert cy.refusals == ["Type an answer first.", "That can have 24 letters at most."]
    lounge.wait_until(lambda: not lounge.match.clock_running)
    assert lounge.match.state.stage.answers == {0: "<b>tea</b>", 1: "cust"}


def test_no_answer_reaches_another_phone_before_the_tv_turns_it_over(lounge):
    ann, bob, cy = answering(lounge)
    unseated, quiet = lounge.phone(), len(cy.received)
    ann.tap("answer/0", "xylophone9")
    bob.tap("answer/1", "zeppelin9", draft=True)
    assert len(cy.received) == quiet
    watch_until(lounge, lambda: not lounge.match.clock_running)
    assert cy.was_sent("xylophone9")
    phones = (ann, bob, cy, unseated)
    assert [phone.was_sent("zeppelin9") for phone in phones] == [False, True, False, False]
    assert not any(phone.was_sent(ann.token) for phone in phones)


def test_a_pick_is_shown_only_to_its_owner(lounge):
    ann, bob, _ = answering(lounge, Style.PICK)
    seen_by_bob = list(bob.received)
    ann.tap("answer/0/0")
    ann.tap("answer/0/1")
    assert [key for key, each in ann.controls.items() if each.get("chosen")] == ["answer/0/1"]
    assert bob.received == seen_by_bob


def test_only_a_seat_on_paper_is_told_to_write_and_its_answer_can_be_marked(lounge):
    ann, bob, _ = answering(lounge, Style.PAPER)
    assert "Write your answer down" in bob.note and set(bob.controls) == {"pause", "me", "write"}
    ann.tap("ready")
    ann.tap("match")
    assert lounge.match.view.answers[1].match


def test_phones_mix_with_controllers(lounge):
    lounge.seat(pad(1))
    lounge.choose(style=Style.PICK)
    phones = [lounge.join(name) for name in ("Bob", "Cy")]
    lounge.take("start/blankety-blank")
    lounge.take("answer/0/3")
    for seat, phone in enumerate(phones, 1):
        phone.tap(f"answer/{seat}/3")
    assert len(set(lounge.match.state.stage.answers.values())) == 1


def test_the_page_is_given_the_clock_and_a_pause_stops_it_and_the_answering(lounge):
    ann, bob, _ = answering(lounge)
    assert (ann.shown["clock"]["length"], ann.shown["clock"]["running"]) == (30_000, True)
    lock = ann.controls["answer/0"]
    lounge.wait(12_000)
    bob.tap("pause")
    ann.send_tap(lock, "sneaky")
    lounge.settle()
    left = lounge.match.clock.left
    assert ann.shown["clock"] == {"left": left, "length": 30_000, "running": False}
    assert (ann.title, lounge.match.state.stage.answers) == ("Paused", {})


def test_there_is_no_clock_when_the_table_plays_without(lounge):
    lounge.evening.preferences.clocks = Clocks.OFF
    assert "clock" not in answering(lounge)[0].shown


def test_a_frame_in_which_nothing_changed_hands_nothing_to_the_server(lounge):
    answering(lounge)
    before = lounge.service._mailbox.snapshots
    lounge.wait(16)
    lounge.frame()
    assert lounge.service._mailbox.snapshots is before


def test_an_answer_for_an_earlier_game_is_dropped_in_silence(lounge):
    ann, _, _ = answering(lounge)
    late = ann.controls["answer/0"]
    lounge.evening.start(lounge.match.game)
    ann.control("answer/0")
    for draft in (True, False):
        ann.send_tap(late, "zyzzyva", draft)
    lounge.settle()
    assert ann.refusals == []
    assert (lounge.match.state.stage.answers, ann.was_sent("zyzzyva")) == ({}, False)


def test_only_the_contestant_answers_a_super_match_and_nobody_is_sent_its_answers(lounge):
    ann, bob, _ = super_match(lounge)
    card = lounge.match.state.stage.card
    bob.send_tap(ann.controls["final"], "spoiler")
    ann.tap("final")  # a second tap, meant for the reading
    assert lounge.match.state.stage.step is Step.ANSWERING
    latest = "".join(ann.received[-2:] + bob.received[-2:])
    assert not any(answer in latest for answer in card.answers if answer not in card.text)


def test_the_head_to_heads_pick_is_sent_to_nobody(lounge):
    phones = ann, bob, cy = super_match(lounge)
    ann.tap("final", lounge.match.state.stage.card.answers[0])
    ann.control("pick/2")
    assert isinstance(lounge.match.state.stage, HeadToHead)
    for phone in phones:
        phone.received.clear()
    ann.tap("pick/2")
    assert not any(phone.was_sent("chosen") for phone in phones)
    assert not ann.was_sent(lounge.match.state.stage.options[2])
    bob.tap("room/0")
    stale = bob.control("confirm/0")
    bob.tap("room/2")
    bob.send_tap(stale)
    for meddler in (ann, cy):
        meddler.send_tap(bob.control("room/1"))
        meddler.send_tap(bob.control("confirm/2"))
    lounge.settle()
    assert (lounge.match.state.stage.step, lounge.match.state.stage.group) == (Step.ANSWERING, 2)
    bob.tap("confirm/2")
    assert not any(phone.was_sent("win") for phone in phones)
    watch_until(lounge, lambda: lounge.match.beat.final)
    assert [phone.title for phone in (ann, bob)] == ["You win!", "You came joint 2nd"]


def test_the_doubletake_card_goes_to_the_actors_alone(lounge):
    phones = [*acting(lounge), lounge.phone()]
    assert {phone.shown["page"]["half"] for phone in phones[:2]} == {"black", "white"}
    assert all(phone.shown["page"]["awake"] for phone in phones[:2])
    for phrase in lounge.match.state.stage.card.phrases:
        assert [phone.was_sent(phrase.answer) for phone in phones] == [True] * 2 + [False] * 3


def test_two_actors_making_one_call_make_it_once_and_one_guesser_claims_it(lounge):
    one, other, guesser, _ = acting(lounge)
    one.tap("phrase/2")
    guesser.send_tap(one.control("correct"))
    for call in ("skip", "correct"):
        control = one.control(call)
        for actor in (one, other):
            actor.send_tap(control)
            lounge.settle()
            lounge.wait(1000)
    lounge.settle()
    (claim,) = [key for key, each in guesser.controls.items() if each["label"] == "That was me!"]
    guesser.tap(claim)
    lines = lounge.match.view.lines
    outcomes = [Outcome.OPEN] * 2 + [Outcome.SKIPPED, Outcome.GUESSED] + [Outcome.OPEN] * 2
    assert [line.outcome for line in lines] == outcomes
    assert lines[3].takers == (guesser.shown["seat"],)
    assert one.refusals == other.refusals == []


def test_next_as_the_tv_moves_on_skips_nothing_and_gets_no_reply(lounge):
    ann, _, _ = join_and_start(lounge, "show")
    late, beats = ann.control("hurry"), lounge.match.beats
    watch_until(lounge, lambda: lounge.match.beats > beats)
    beat = lounge.match.beat
    ann.send_tap(late)
    lounge.settle()
    assert lounge.match.beat is beat and ann.refusals == []


def test_a_phone_with_no_seat_can_be_the_card_that_is_passed_round(lounge):
    lounge.seat(*[pad(1)] * 3)
    lounge.take("start/doubletake")
    lounge.play_until(lambda: "peek" in lounge.offers(pad(1)))
    card, onlooker = lounge.phone(), lounge.phone()
    assert set(card.controls) == {"lend", "me"}
    card.tap("lend")
    phrase = lounge.match.state.stage.card.phrases[0].answer
    assert card.title.startswith("Pass me to") and not card.was_sent(phrase)
    card.tap("uncover")
    card.tap("go")
    card.tap("correct")
    assert card.was_sent(phrase) and not onlooker.was_sent(phrase)
    assert (card.name, card.shown["clock"]["running"]) == (None, True)
    assert lounge.match.view.lines[0].outcome is Outcome.GUESSED


def test_the_crowd_tool_seats_eight_phones_that_answer(lounge, monkeypatch):
    monkeypatch.setattr("game.phones.visits.HEARTBEAT_SECONDS", 2)
    command = [
        sys.executable,
        "-m",
        "tools.rigs.phone_crowd",
        lounge.service.address,
        "--pace",
        "0.1",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as crowd:
        try:
            lounge.until(lambda: len(lounge.table.seats) == 8)
            lounge.take("start/blankety-blank")
            lounge.wait_until(lambda: lounge.match.clock_running and lounge.match.age > 1000)
            lounge.until(lambda: len(lounge.match.state.stage.answers) == 8)
        finally:
            lounge.service.stop()
        taps = [line.split("\t") for line in crowd.stdout]
    assert crowd.returncode == 0
    assert {phone for phone, _, _ in taps} == {seat.device.id for seat in lounge.table.seats}
