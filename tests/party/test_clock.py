"""The clock, and passing a shared device round while it runs."""

import pytest

from game.engine.moves import CarryOn, Settle
from game.games.blankety_blank.rules import moves as blankety_moves
from game.games.blankety_blank.rules.settings import Style
from game.games.blankety_blank.rules.state import Step
from game.games.doubletake.rules import moves as doubletake_moves
from game.games.doubletake.rules.state import Step as Acting
from game.party.controls import KEYBOARD
from game.party.preferences import Clocks, Length
from tests.party.evenings import (
    PADS,
    PANELLIST,
    go,
    start,
    start_doubletake,
    start_sharing,
    super_match,
    turn,
    write_points,
)
from tests.rules.tables import ANN, BOB, CY, DI, broken, refused


def lock(show, *seats):
    for seat in seats:
        show.play(blankety_moves.LockAnswer(seat, "donkey"))


def ends_after(show, milliseconds):
    show.tick(milliseconds - 1)
    running = show.clock_running
    show.tick(1)
    return running and not show.clock_running


@pytest.mark.parametrize(("clocks", "seconds"), [(Clocks.NORMAL, 30), (Clocks.LONGER, 60)])
def test_all_three_stages_have_thirty_seconds_or_longer(party, clocks, seconds):
    show = start(party, length=Length.CUSTOM, red=1, gold=1, clocks=clocks)
    show.start_clock()
    lock(show, ANN, BOB)
    assert ends_after(show, seconds * 1000)
    for move in (Settle(), CarryOn()):
        show.play(move)
    show.start_clock()
    assert ends_after(show, seconds * 1000)
    for move in (blankety_moves.MarkGold(1), Settle(), CarryOn(), blankety_moves.LockPick(ANN, 0)):
        show.play(move)
    show.start_clock()
    assert ends_after(show, seconds * 1000)
    assert show.view.group in (0, 1, 2)


def test_actors_have_ninety_seconds(party):
    show = start_doubletake(party)
    go(show, BOB)
    assert ends_after(show, 90_000)
    assert show.view.step is Acting.CUT


@pytest.mark.parametrize("clocks", Clocks)
def test_the_clock_ends_two_seconds_after_the_last_answer_is_locked(party, clocks):
    show = start(party, clocks=clocks)
    show.start_clock()
    lock(show, ANN, BOB)
    show.tick(5000)
    lock(show, CY)
    assert ends_after(show, 2000)


def test_changing_an_answer_cannot_hold_the_reveal_up(party):
    show = start(party)
    show.start_clock()
    lock(show, ANN, BOB, CY)
    show.tick(1500)
    show.play(blankety_moves.LockAnswer(CY, "tractor"))
    assert ends_after(show, 500)
    assert show.view.answers[CY].text == "tractor"


def test_with_clocks_off_the_table_takes_as_long_as_it_likes(party):
    show = start(party, clocks=Clocks.OFF)
    show.start_clock()
    show.tick(3_600_000)
    assert (show.clock.left, show.view.step) == (None, Step.ANSWERING)


@pytest.mark.parametrize("why", ["paused", "held"])
def test_the_clock_stands_still_in_a_pause_or_a_peek(party, why):
    show = start_doubletake(party)
    go(show, BOB)
    setattr(show, why, True)
    show.tick(5000)
    assert show.clock.left == 90_000


def test_the_clock_stands_still_while_a_broken_rule_is_decided(party):
    show = start_doubletake(party)
    go(show, BOB)
    for move in broken(CY, upheld=False):
        show.play(move)
        show.tick(5000)
    assert show.clock.left == 85_000


def test_whatever_is_half_typed_at_time_out_counts(party):
    show = start(party, ("phone:1", "phone:2", KEYBOARD), style=Style.OWN_WORDS)
    show.start_clock()
    show.drafts |= {ANN: "roof", BOB: "  Roof\n", CY: " "}
    show.lock_draft(ANN)
    with refused("Type an answer"):
        show.lock_draft(CY)
    show.tick(30_000)
    assert [(a.text, a.match) for a in show.view.answers[1:]] == [("Roof", True), (None, False)]


def test_a_lone_players_head_to_head_needs_no_clock(party):
    show = start(party, (KEYBOARD, PANELLIST, PANELLIST), length=Length.CUSTOM, red=1, gold=1)
    show.start_clock()
    lock(show, ANN)
    show.stop_clock()
    for move in (blankety_moves.MarkMatch(BOB, True), Settle(), CarryOn()):
        show.play(move)
    super_match(show, 1)
    show.play(blankety_moves.LockPick(ANN, 0))
    show.start_clock()
    assert (show.view.step, show.view.pick) == (Step.JUDGING, 0)


class TestSharing:
    def test_sharers_are_called_one_by_one_and_afresh_for_each_card(self, party):
        show = start_sharing(party)
        called = []
        while holder := show.passing.holder(KEYBOARD, show.view):
            called.append(holder.name)
            show.passing.hand_on(holder)
        assert called == ["Bob", "Cy"]
        assert show.passing.holder(PADS[0], show.view).name == "Ann"
        turn(show, "- - -")
        assert show.passing.holder(KEYBOARD, show.view).name == "Bob"

    def test_a_device_is_deaf_for_a_second_after_it_is_passed_on(self, party):
        show = start_sharing(party)
        show.start_clock()
        show.passing.hand_on(party.table[BOB])
        show.tick(999)
        assert (show.passing.deaf(KEYBOARD), show.passing.deaf(PADS[0])) == (True, False)
        show.tick(1)
        assert not show.passing.deaf(KEYBOARD)

    def test_the_clock_never_costs_a_sharer_their_answer(self, party):
        show = start_sharing(party)
        show.start_clock()
        lock(show, ANN, BOB)
        show.passing.hand_on(party.table[BOB])
        show.tick(120_000)
        lock(show, CY)
        assert ends_after(show, 2000)
        assert [answer.text for answer in show.view.answers] == ["donkey"] * 3

    def test_it_does_not_wait_for_someone_with_a_device_of_their_own(self, party):
        show = start_sharing(party)
        show.start_clock()
        lock(show, BOB, CY)
        assert ends_after(show, 30_000)

    def test_it_does_not_wait_for_someone_who_passed_the_device_on_without_answering(self, party):
        show = start_sharing(party)
        show.start_clock()
        show.passing.hand_on(party.table[BOB])
        lock(show, CY)
        assert ends_after(show, 30_000)

    def test_it_does_not_wait_for_sharers_who_write_on_paper(self, party):
        show = start_sharing(party, style=Style.PAPER)
        show.start_clock()
        assert ends_after(show, 30_000)

    def test_a_continued_game_calls_the_first_sharer_who_has_not_answered(self, launch):
        show = start_sharing(launch())
        show.start_clock()
        lock(show, BOB)
        party = launch()
        party.resume(party.unfinished[0])
        assert party.show.passing.holder(KEYBOARD, party.show.view).name == "Cy"


class TestCorrect:
    def test_a_guess_is_claimed_in_the_next_three_seconds(self, party):
        show = start_doubletake(party)
        go(show, BOB)
        show.correct()
        show.tick(2999)
        show.claim(CY)
        show.tick(1)
        with refused("three seconds"):
            show.claim(DI)
        assert show.view.lines[0].takers == (CY,)

    def test_two_people_pressing_it_for_one_guess_make_one_call(self, party):
        show = start_doubletake(party)
        go(show, BOB)
        for wait in (200, 1000, 0):
            show.correct()
            show.tick(wait)
        assert show.view.current == 2

    def test_won_sudden_death_stops_the_clock_once_rivals_have_had_time_to_claim(self, party):
        show = start_doubletake(party, PADS[:3], short=True)
        go(show, BOB)
        for move in broken(CY, upheld=False):
            show.play(move)
        write_points(show)
        for co_star in (CY, ANN):
            go(show, co_star)
            write_points(show)
        show.play(doubletake_moves.ChooseActors((CY,)))
        show.start_clock()
        for _ in range(3):
            show.play(doubletake_moves.Correct((ANN,)))
        assert ends_after(show, 3000)
