"""DoubleTake's casting, ties and awards, through the gate. The mime's tests are in mime/."""

import pytest

from game.engine.cues import Scores
from game.engine.devices import KEYBOARD
from game.games.doubletake.cues import Casting, WorthChanged
from game.games.doubletake.lines import CO_STAR, STAR
from game.games.shared.mime import cues, lines
from game.games.shared.mime.options import CardWay
from game.party import seating
from game.presenter import common
from tests.steps.doubletake import acting, begin_acting, finish_the_round, name_guesser
from tools.rigs.lounge import ANN, BOB, CY, DI, ED, PADS, PHONES, pad, phone


@pytest.mark.parametrize(
    "devices",
    [[KEYBOARD] * 3, [pad(0)] * 5, PADS, PHONES[:4], [KEYBOARD, pad(0), phone(0), phone(0)]],
    ids=["keyboard", "one controller", "eight controllers", "phones", "a mixture"],
)
def test_any_table_plays_to_a_winner(lounge, devices):
    lounge.start("doubletake", devices)
    lounge.play()
    assert lounge.match.state.winners
    assert len(lounge.match.state.sheet) >= len(devices)


def test_the_star_casts_on_their_own_device_and_nobody_else_can(lounge):
    lounge.start("doubletake", PADS[:5])
    lounge.table.chosen_host = PADS[ED]
    lounge.wait(1000)
    assert not any(each.startswith("cast") for each in lounge.live(PADS[BOB]))
    lounge.take(f"cast/{CY}", PADS[ANN])
    assert lounge.match.view.actors == (ANN, CY)


def test_a_star_with_nobody_to_choose_between_is_not_asked(lounge):
    acting(lounge, PADS[:3])
    finish_the_round(lounge)
    lounge.reach(cues.Briefing)
    assert lounge.match.view.actors == (BOB, CY)


def test_actors_have_ninety_seconds(lounge):
    acting(lounge)
    lounge.wait(89_750)
    assert lounge.at(cues.Acting)
    lounge.wait(250)
    assert lounge.at(cues.Cut)


def test_a_keyboard_game_saved_in_mid_act_can_be_finished_by_a_controller(lounge):
    acting(lounge, [KEYBOARD] * 3)
    lounge.evening.end_match()
    lounge.table.connected.add(pad(0))
    lounge.resume(by=pad(0))
    lounge.wait()
    lounge.take(lounge.gate.offers(pad(0))[0].id, pad(0))
    for _ in range(5000):
        if not lounge.match.beat.final:
            lounge.step([pad(0)])
    assert lounge.match.state.winners


def test_the_two_of_a_team_act_in_turn(lounge):
    lounge.start("doubletake", PADS[:3], card_way=CardWay.PRINTED)
    lounge.table.team_up(BOB, "Bea")
    begin_acting(lounge)
    assert lounge.match.view.performers == ("Ann", "Bob")
    lounge.reach(cues.Briefing)
    assert lounge.match.view.performers == ("Bea", "Cy")


def test_a_late_arrival_comes_in_at_the_next_card_and_the_new_worth_is_announced(lounge):
    match = acting(lounge, PADS[:3])
    lounge.seat(pad(3))
    assert match.view.guessers == (CY,)
    lounge.reach(Casting)
    assert DI in match.state.castable and WorthChanged(1) in lounge.cues


def test_a_table_that_is_all_tied_can_share_the_win(lounge):
    acting(lounge, [KEYBOARD] * 3, card_way=CardWay.PRINTED)
    for _ in range(2):
        lounge.reach(cues.Briefing)
        begin_acting(lounge)
    finish_the_round(lounge)
    lounge.take("share")
    lounge.take("yes")
    assert lounge.match.state.winners == (ANN, BOB, CY)


def test_sudden_death_is_won_by_the_third_guess(lounge):
    lounge.start("doubletake", [KEYBOARD] * 4, card_way=CardWay.PRINTED)
    begin_acting(lounge)
    lounge.take("correct")
    name_guesser(lounge, CY)
    while not lounge.match.state.sudden_death:
        finish_the_round(lounge)
        lounge.wait_until(lambda: not lounge.at(Scores))
        if not lounge.match.state.sudden_death:
            begin_acting(lounge, lounge.match.state.castable[0])
    assert set(lounge.match.state.sudden_death) == {ANN, BOB, CY}
    begin_acting(lounge, DI)
    for _ in range(3):
        lounge.take("correct")
        name_guesser(lounge, BOB)
    lounge.wait_until(lambda: lounge.match.beat.final, 40_000)
    assert lounge.match.state.winners == (BOB,)


def test_the_presenter_calls_a_round_and_while_people_act_only_the_time(lounge):
    said = lounge.note_lines()
    acting(lounge)
    opening = [STAR, CO_STAR, lines.LOOK_AT_THE_CARD, lines.EYES_SHUT, lines.EYES_OPEN]
    assert said == [*opening, lines.CATEGORY, lines.GO]
    said.clear()
    for offer in ("skip", "half", "correct"):
        lounge.take(offer)
    name_guesser(lounge, CY)
    lounge.reach(cues.Cut)
    times = [common.MINUTE_LEFT, common.THIRTY_SECONDS_LEFT, common.TEN_SECONDS_LEFT]
    assert said == [*times, lines.CUT]
    finish_the_round(lounge)
    assert {lines.RECAP, lines.SOME_GUESSED, common.SCORE} <= set(said)


def awards(lounge):
    return {award.title: (award.seats, award.feat) for award in lounge.match.director.awards()}


def test_awards_time_each_guess_from_the_start_of_its_phrase(lounge):
    acting(lounge)
    for wait, guesser in ((9000, CY), (20_000, None), (2500, DI), (4000, CY)):
        lounge.wait(wait)
        lounge.take("skip" if guesser is None else "correct")
        if guesser:
            name_guesser(lounge, guesser)
    finish_the_round(lounge)
    assert awards(lounge) == {
        "Best double act": ((ANN, BOB), "3 phrases in a round"),
        "Quickest guess": ((DI,), "2.5 seconds"),
        "Sharpest eye": ((CY,), "2 guesses"),
    }


def test_a_guess_that_is_amended_away_earns_no_award(lounge):
    acting(lounge)
    lounge.take("correct")
    lounge.reach(cues.WhoseWasIt)
    lounge.take("nobody")
    finish_the_round(lounge)
    assert awards(lounge) == {}


def test_someone_who_has_left_wins_no_award(lounge):
    acting(lounge)
    lounge.take("correct")
    name_guesser(lounge, DI)
    seating.leave(lounge.evening, DI)
    lounge.reach(Casting)
    assert set(awards(lounge)) == {"Best double act"}
