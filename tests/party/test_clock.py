"""The clock, and passing a shared device round while it runs."""

import pytest

from game.engine.devices import KEYBOARD
from game.games.blankety_blank.options import Length
from game.games.shared.mime.rules.round import Step as Acting
from game.games.shared.rules.cards import Step, Style
from game.party.preferences import Clocks
from tests.rules.tables import refused
from tests.steps.blankety import answering, give_answer, stage, to_the_clock
from tests.steps.doubletake import acting, begin_acting
from tools.rigs.lounge import ANN, BOB, CY, PADS, PANELLIST, PHONES

SHARING = (PADS[0], KEYBOARD, KEYBOARD)
SHORTEST = {"length": Length.CUSTOM, "red": 1, "gold": 1}


def lock(lounge, *seats):
    for seat in seats:
        give_answer(lounge, seat, "donkey")


def ends_in(lounge, milliseconds):
    lounge.wait(milliseconds - 1)
    running = lounge.match.clock_running
    lounge.wait(1)
    return running and not lounge.match.clock_running


def ends_at(lounge, seconds):
    return ends_in(lounge, seconds * 1000 - lounge.match.clock.spent)


def called(lounge, device=KEYBOARD):
    names = lounge.offers(device)
    return {int(name.split("/")[1]) for name in names if name.startswith("answer/")}


@pytest.mark.parametrize(("clocks", "seconds"), [(Clocks.NORMAL, 30), (Clocks.LONGER, 60)])
def test_all_three_stages_have_thirty_seconds_or_longer(lounge, clocks, seconds):
    match = answering(lounge, clocks=clocks, **SHORTEST)
    lock(lounge, ANN, BOB)
    assert ends_at(lounge, seconds)
    to_the_clock(lounge)
    assert stage(lounge) == "SuperMatch" and ends_at(lounge, seconds)
    lounge.take("gold/1")
    lounge.take("pick")
    to_the_clock(lounge)
    assert stage(lounge) == "HeadToHead" and ends_at(lounge, seconds)
    assert match.state.stage.group in (0, 1, 2)


def test_actors_have_ninety_seconds(lounge):
    match = acting(lounge)
    assert ends_at(lounge, 90)
    assert match.state.stage.step is Acting.CUT


@pytest.mark.parametrize("clocks", Clocks)
def test_the_clock_ends_two_seconds_after_the_last_answer_is_locked(lounge, clocks):
    answering(lounge, clocks=clocks)
    lock(lounge, ANN, BOB)
    lounge.wait(5000)
    lock(lounge, CY)
    assert ends_in(lounge, 2000)


def test_changing_an_answer_cannot_hold_the_reveal_up(lounge):
    match = answering(lounge)
    lock(lounge, ANN, BOB, CY)
    lounge.wait(1500)
    give_answer(lounge, CY, "tractor")
    assert ends_in(lounge, 500)
    assert match.state.stage.answers[CY] == "tractor"


def test_with_clocks_off_the_table_takes_as_long_as_it_likes(lounge):
    match = answering(lounge, clocks=Clocks.OFF)
    lounge.gate.tick(3_600_000)
    assert (match.clock.left, match.state.stage.step) == (None, Step.ANSWERING)


@pytest.mark.parametrize("why", ["pause", "peek", "broken-rule"])
def test_the_clock_stands_still_in_a_pause_a_peek_or_a_ruling(lounge, why):
    match = acting(lounge)
    lounge.take(why)
    left = match.clock.left
    lounge.wait(5000)
    assert match.clock.left == left > 85_000


def test_whatever_is_half_typed_at_time_out_counts(lounge):
    devices = (*PHONES[:2], KEYBOARD)
    match = answering(lounge, devices, style=Style.OWN_WORDS)
    give_answer(lounge, ANN, "roof")
    lounge.gate.act(devices[BOB], f"answer/{BOB}", "  Roof\n", draft=True)
    lounge.gate.act(KEYBOARD, f"answer/{CY}", " ", draft=True)
    with refused("Type an answer"):
        give_answer(lounge, CY, " ")
    assert ends_at(lounge, 30)
    assert (match.state.stage.answers[BOB], match.state.stage.matched) == ("Roof", {BOB})
    assert CY not in match.state.stage.answers


def test_a_lone_players_head_to_head_needs_no_debate(lounge):
    match = answering(lounge, (KEYBOARD, PANELLIST, PANELLIST), **SHORTEST)
    lounge.play_until(lambda: stage(lounge) == "HeadToHead")
    lounge.take("pick/0")
    lounge.wait(2000)
    assert (match.state.stage.step, match.state.stage.pick) == (Step.JUDGING, 0)


class TestSharing:
    def test_sharers_are_called_one_by_one_and_afresh_for_each_card(self, lounge):
        match = answering(lounge, SHARING)
        assert (called(lounge, PADS[0]), called(lounge)) == ({ANN}, {BOB})
        lock(lounge, BOB)
        assert called(lounge) == {CY}
        lock(lounge, CY)
        assert not called(lounge)
        lounge.hurry_until(lambda: match.state.played and match.clock_running)
        assert called(lounge) == {BOB}

    def test_a_device_is_deaf_for_a_second_after_it_is_passed_on(self, lounge):
        answering(lounge, SHARING)
        lock(lounge, BOB)
        lounge.wait(1000)
        assert f"answer/{CY}/0" not in lounge.live(KEYBOARD)
        assert f"answer/{ANN}/0" in lounge.live(PADS[0])
        lounge.wait(250)
        assert f"answer/{CY}/0" in lounge.live(KEYBOARD)

    def test_the_clock_never_costs_a_sharer_their_go(self, lounge):
        match = answering(lounge, SHARING)
        lock(lounge, ANN)
        lounge.wait(28_000)
        lock(lounge, BOB)
        lounge.wait(12_000)
        lock(lounge, CY)
        assert ends_in(lounge, 2000)
        assert list(match.state.stage.answers.values()) == ["donkey"] * 3

    def test_it_does_not_wait_for_someone_with_a_device_of_their_own(self, lounge):
        answering(lounge, SHARING)
        lock(lounge, BOB, CY)
        assert ends_at(lounge, 30)

    def test_it_does_not_wait_for_someone_who_passed_the_device_on_without_answering(self, lounge):
        answering(lounge, SHARING)
        with refused("Bob has not answered"):
            lounge.take(f"pass/{BOB}", KEYBOARD)
        lounge.take(f"pass/{BOB}", KEYBOARD)
        lock(lounge, CY)
        assert ends_at(lounge, 30)

    def test_it_does_not_wait_for_sharers_who_write_on_paper(self, lounge):
        answering(lounge, SHARING, style=Style.PAPER)
        assert ends_at(lounge, 30)

    def test_a_continued_game_calls_the_first_sharer_who_has_not_answered(self, launch):
        answering(lounge := launch(), SHARING)
        lock(lounge, BOB)
        lounge = launch()
        lounge.resume()
        lounge.take("back")
        assert called(lounge) == {CY}


class TestCorrect:
    def test_a_guess_is_claimed_soon_after_it_or_in_the_recap(self, lounge):
        match = acting(lounge, PADS[:6])
        first, late, *_ = (seat for seat in match.state.audience if seat != ANN)
        lounge.take("correct")
        lounge.take("claim", PADS[first])
        lounge.wait(3000)
        assert not any(name.startswith("claim/") for name in lounge.offers(PADS[late]))
        assert match.state.stage.lines[0].takers == (first,)

    @pytest.mark.parametrize("apart", [200, 800, 1100])
    def test_two_people_pressing_it_for_one_guess_make_one_call(self, lounge, apart):
        match = acting(lounge)
        star, co_star = (PADS[seat] for seat in match.state.actors)
        lounge.take("correct", star)
        lounge.wait(apart)
        assert not any(name.startswith("correct") for name in lounge.live(co_star))
        assert match.state.stage.guessed == (0,)

    def test_won_sudden_death_stops_the_clock_once_rivals_have_had_time_to_claim(self, lounge):
        match = acting(lounge, PADS[:3], short=True)
        lounge.take_each("broken-rule", "fair")
        while not match.state.sudden_death:
            begin_acting(lounge)
            lounge.take_each("pause", "game/cut", "yes")
            lounge.hurry_until(lambda: stage(lounge) != "Round")
            lounge.hurry_until(lambda: stage(lounge) == "Casting")
        begin_acting(lounge)
        winner = match.state.guessers[0]
        for guess in (1, 2, 3):
            lounge.take("correct", PADS[match.state.actors[0]])
            lounge.take(f"claim/name/{guess}/{winner}", PADS[winner])
        assert ends_in(lounge, 2000)
