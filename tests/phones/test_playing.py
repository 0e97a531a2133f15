"""Each seat's moves, what it is sent, and taps that come late, twice or from the wrong phone."""

import json
import subprocess
import sys
from pathlib import Path

from game.engine.moves import CarryOn, Settle
from game.games.blankety_blank.rules import moves as blankety_moves
from game.games.blankety_blank.rules.settings import Style
from game.games.blankety_blank.rules.state import Step
from game.games.doubletake.rules import moves as doubletake_moves
from game.games.doubletake.rules.moves import Outcome
from game.party.either_game import Game
from game.party.preferences import Clocks, Length


def host_plays(lounge, *played):
    for move in played:
        lounge.show.play(move)
    lounge.settle()


def answering(lounge, style=Style.OWN_WORDS):
    phones = lounge.begin(style=style)
    lounge.show.start_clock()
    lounge.settle()
    return phones


def super_match(lounge):
    """Ann's, with enough at stake to earn a Head to Head."""
    lounge.party.preferences.length = Length.QUICK
    phones = answering(lounge)
    for phone in phones:
        phone.tap("Lock it in", "tea")
    lounge.show.stop_clock()
    host_plays(lounge, Settle(), CarryOn())
    lounge.show.start_clock()
    lounge.settle()
    return phones


def head_to_head(lounge):
    phones = super_match(lounge)
    phones[0].tap("Final answer")
    host_plays(lounge, blankety_moves.MarkGold(3), Settle(), CarryOn())
    return phones


def acting(lounge):
    """Ann and Bob act, and Cy and Di guess."""
    phones = lounge.begin(Game.DOUBLETAKE, names=("Ann", "Bob", "Cy", "Di"))
    phones[0].tap("Bob")
    phones[1].tap("Go!")
    return phones


def was_sent(phone, text):
    return any(json.dumps(text)[1:-1] in message for message in phone.received)


def test_a_typed_answer_is_locked_changed_or_taken_as_it_stands_when_time_is_up(lounge):
    ann, bob, cy = answering(lounge)
    ann.tap("Lock it in", "kettle")
    ann.tap("Change it", "<b>tea</b>")
    bob.tap("draft", "cust")
    cy.tap("Lock it in", "  ")
    assert cy.refusals == ["Type an answer first."]
    lounge.show.tick(30_000)
    assert [answer.text for answer in lounge.show.view.answers] == ["<b>tea</b>", "cust", None]


def test_a_draft_or_an_answer_is_cut_to_what_the_tv_can_draw(lounge):
    ann, _, _ = answering(lounge)
    ann.tap("draft", "b\0\ud800" * 40)
    assert lounge.show.drafts[0] == "b" * 24
    ann.tap("Lock it in", "a\0" * 60)
    assert lounge.show.locked_answer(0) == "a" * 24


def test_no_answer_reaches_another_phone_even_once_the_tv_is_turning_them_over(lounge):
    ann, bob, cy = answering(lounge)
    stranger, quiet = lounge.phone(), len(cy.received)
    ann.tap("Lock it in", "xylophone9")
    bob.tap("draft", "zeppelin9")
    assert len(cy.received) == quiet
    lounge.show.stop_clock()
    lounge.settle()
    assert cy.screen["title"] == "Look at the TV"
    phones = (ann, bob, cy, stranger)
    assert [was_sent(phone, "xylophone9") for phone in phones] == [True, False, False, False]
    assert [was_sent(phone, "zeppelin9") for phone in phones] == [False, True, False, False]
    assert not was_sent(stranger, lounge.show.view.text)
    assert not any(was_sent(phone, secret) for phone in phones for secret in (ann.token, "phone:"))


def test_a_pick_is_offered_only_once_the_clock_runs_and_shown_only_to_its_owner(lounge):
    ann, bob, _ = lounge.begin(style=Style.PICK)
    assert "choices" not in ann.screen
    lounge.show.start_clock()
    lounge.settle()
    options, seen_by_bob = lounge.show.view.options, list(bob.received)
    ann.tap(options[0])
    ann.tap(options[1])
    assert lounge.show.locked_answer(0) == options[1]
    assert [each["label"] for each in ann.screen["choices"] if each.get("chosen")] == [options[1]]
    assert bob.received == seen_by_bob


def test_a_seat_on_paper_is_told_to_write(lounge):
    _, bob, _ = answering(lounge, Style.PAPER)
    assert (bob.kind, bob.live) == ("paper", {})


def test_phones_mix_with_every_other_kind_of_seat(lounge):
    table = lounge.party.table
    table.connected.add("pad:1")
    for device in ("keyboard", "pad:1", None):
        table.add(device)
    (ann,) = lounge.begin(names=["Ann"])
    lounge.show.start_clock()
    host_plays(lounge, blankety_moves.LockAnswer(0, "Teapots"))
    ann.tap("Lock it in", "a teapot")
    assert (lounge.show.view.on_paper, lounge.show.view.locked) == ({1}, {0, 2, 3})
    lounge.show.stop_clock()
    assert next(answer.match for answer in lounge.show.view.answers if answer.seat == 3)


def test_the_page_is_given_the_clock_and_told_when_it_stops(lounge):
    ann, _, _ = answering(lounge)
    assert (ann.screen["clock"]["length"], ann.screen["clock"]["running"]) == (30_000, True)
    lock = ann.live["Lock it in"]
    lounge.show.tick(12_000)
    lounge.show.paused = True
    ann.send_tap(lock, "sneaky")
    lounge.settle()
    assert ann.screen["clock"] == {"left": 18_000, "length": 30_000, "running": False}
    assert (ann.kind, lounge.show.view.locked) == ("paused", frozenset())


def test_there_is_no_clock_when_the_table_plays_without(lounge):
    lounge.party.preferences.clocks = Clocks.OFF
    assert "clock" not in answering(lounge)[0].screen


def test_a_frame_in_which_nothing_changed_hands_nothing_to_the_server(lounge):
    answering(lounge)
    room = lounge.service._mailbox.screens
    lounge.show.tick(16)
    lounge.frame()
    assert lounge.service._mailbox.screens is room


def test_an_answer_for_an_earlier_card_or_game_does_not_count(lounge):
    ann, _, _ = answering(lounge)
    late = ann.live["Lock it in"]
    lounge.show.stop_clock()
    host_plays(lounge, Settle(), CarryOn())
    for _ in ("the next card", "the first card of the next game"):
        lounge.show.start_clock()
        ann.send_tap(late, "late")
        lounge.settle()
        assert lounge.show.view.locked == frozenset()
        lounge.party.start()


def test_only_the_contestant_answers_a_super_match_and_nobody_is_sent_its_answers(lounge):
    ann, bob, _ = super_match(lounge)
    card = lounge.show.save.history.state.stage.card
    bob.send_tap(ann.live["Final answer"], "spoiler")
    lounge.settle()
    assert lounge.show.view.step is Step.ANSWERING
    ann.tap("Final answer", card.answers[0])
    assert not any(
        f'"{answer}"' in message
        for answer in card.answers
        for message in ann.received + bob.received
    )
    assert lounge.show.view.gold == 3
    assert ann.screen["title"] == "Look at the TV"


def test_the_head_to_head_from_secret_pick_to_winner(lounge):
    ann, bob, cy = head_to_head(lounge)
    options = lounge.show.view.options
    assert bob.live == cy.live == {}
    ann.tap(options[2])
    assert set(ann.live) == {"Pause"}
    assert not any(was_sent(phone, "chosen") for phone in (ann, bob, cy))
    bob.tap("Open the debate")
    assert "Hold to confirm" not in bob.live
    bob.tap(options[0])
    stale = bob.live["Hold to confirm"]
    bob.tap(options[2])
    bob.send_tap(stale)
    for meddler in (ann, cy):
        meddler.send_tap(bob.live[options[1]])
        meddler.send_tap(bob.live["Hold to confirm"])
    lounge.settle()
    assert (lounge.show.view.step, lounge.show.view.group) == (Step.ANSWERING, 2)
    bob.tap("Hold to confirm")
    host_plays(lounge, Settle())
    assert [phone.screen["title"] for phone in (ann, bob)] == ["You win!", "Ann wins!"]


def test_only_the_star_casts(lounge):
    ann, bob, _ = lounge.begin(Game.DOUBLETAKE)
    bob.send_tap(ann.live["Bob"])
    lounge.settle()
    ann.tap("Cy")
    assert lounge.show.view.actors == (0, 2)


def test_the_doubletake_card_goes_to_the_actors_alone(lounge):
    ann, bob, cy, di = acting(lounge)
    stranger, card = lounge.phone(), lounge.show.secret_card(0)
    ann.tap("Correct")
    lounge.show.stop_clock()
    host_plays(lounge, doubletake_moves.ShowRecap())
    for phrase in card.phrases:
        sent = [was_sent(phone, phrase.answer) for phone in (ann, bob, cy, di, stranger)]
        assert sent == [True, True, False, False, False]
    assert not any("halves" in message for message in cy.received + di.received)


def test_actors_choose_the_phrase_and_two_making_one_call_make_it_once(lounge):
    ann, bob, cy, _ = acting(lounge)
    assert {ann.screen["half"], bob.screen["half"]} == {"black", "white"}
    ann.tap(lounge.show.secret_card(0).phrases[2].answer)
    cy.send_tap(ann.live["Correct"])
    lounge.settle()
    for call in ("Skip", "Correct"):
        button = ann.live[call]
        for actor in (ann, bob):
            actor.send_tap(button)
            lounge.settle()
            lounge.show.tick(1000)
    outcomes = [line.outcome for line in lounge.show.view.lines]
    assert outcomes == [Outcome.OPEN] * 2 + [Outcome.SKIPPED, Outcome.GUESSED] + [Outcome.OPEN] * 2


def test_a_guess_is_claimed_once_by_a_guesser_within_its_three_seconds(lounge):
    ann, bob, cy, di = acting(lounge)
    assert "That was me!" not in cy.live
    ann.tap("Correct")
    claim = cy.live["That was me!"]
    for phone in (cy, cy, bob):
        phone.send_tap(claim)
    lounge.settle()
    lounge.show.tick(3000)
    lounge.settle()
    assert "That was me!" not in di.live
    ann.tap("Correct")
    di.send_tap(claim)
    lounge.settle()
    assert [line.takers for line in lounge.show.view.lines[:2]] == [(2,), ()]


def test_a_call_from_before_an_undo_is_not_made_again(lounge):
    ann, bob, *_ = acting(lounge)
    skip = bob.live["Skip"]
    ann.tap("Skip")
    lounge.show.undo()
    bob.send_tap(skip)
    lounge.settle()
    assert lounge.show.view.lines[0].outcome is Outcome.OPEN


def test_a_player_who_has_left_can_only_watch(lounge):
    _, bob, _ = lounge.begin()
    lounge.show.leave(1)
    lounge.show.start_clock()
    lounge.settle()
    assert (bob.screen["title"], bob.live) == ("You have left this game", {})


def test_the_crowd_tool_seats_eight_phones_that_answer(lounge):
    tool = Path(__file__).parents[2] / "tools" / "phone_crowd.py"
    command = [sys.executable, tool, lounge.service.address, "--pace", "0.1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as crowd:
        try:
            lounge.until(lambda: len(lounge.party.table.seats) == 8)
            lounge.party.start()
            lounge.show.start_clock()
            lounge.until(lambda: len(lounge.show.view.locked) == 8)
        finally:
            lounge.service.stop()
        taps = [line.split("\t") for line in crowd.stdout]
    assert crowd.returncode == 0
    assert {device for device, _, _ in taps} == {seat.device for seat in lounge.party.table.seats}
