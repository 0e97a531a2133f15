"""DoubleTake's director, through the gate."""

import pytest

from game.engine.cues import Scores
from game.engine.devices import KEYBOARD
from game.engine.refusal import Refused
from game.games.doubletake import cues, lines
from game.games.doubletake.naming import TO_ADD_A_NAME, TO_NAME
from game.games.doubletake.options import CardWay
from game.games.doubletake.peek import ANOTHER_LOOK, WARNING
from game.games.doubletake.rules.moves import Outcome
from game.party import seating
from game.presenter import common
from tests.rules.tables import WEATHER
from tests.steps.doubletake import acting, begin_acting, name_guesser
from tools.rigs.lounge import ANN, BOB, CY, DI, ED, PADS, PHONES, pad, phone

SPARE = phone(99)


def lend_a_phone(lounge):
    lounge.start("doubletake", [pad(0)] * 4, cards=[WEATHER], card_way=None)
    lounge.take(f"cast/{BOB}")
    lounge.take("way/phone")
    lounge.table.connected.add(SPARE)
    lounge.take("lend", SPARE)


def phrases_on(lounge, device):
    return [offer.label for offer in lounge.gate.offers(device) if offer.look.halves]


def takers(lounge):
    return [line.takers for line in lounge.match.view.lines if line.outcome is Outcome.GUESSED]


def finish_the_round(lounge):
    lounge.reach(Scores)
    return lounge.match.view.points


@pytest.mark.parametrize(
    "devices",
    [[KEYBOARD] * 3, [pad(0)] * 5, PADS, PHONES[:4], [KEYBOARD, pad(0), phone(0), phone(0)]],
    ids=["keyboard", "one controller", "eight controllers", "phones", "a mixture"],
)
def test_any_table_plays_to_a_winner(lounge, devices):
    lounge.start("doubletake", devices, card_way=None)
    lounge.play()
    assert lounge.match.state.winners
    assert len(lounge.match.state.sheet) >= len(devices)


def test_the_star_casts_on_their_own_device_and_nobody_else_can(lounge):
    lounge.start("doubletake", PADS[:5])
    lounge.table.chosen_host = PADS[ED]
    lounge.wait(1000)
    assert not any(each.startswith("cast") for each in lounge.live(PADS[BOB]))
    assert lounge.offers(PADS[ANN])[f"cast/{CY}"].look.detail == "0 cards"
    lounge.take(f"cast/{CY}", PADS[ANN])
    assert lounge.match.view.actors == (ANN, CY)


def test_a_star_with_nobody_to_choose_between_is_not_asked(lounge):
    acting(lounge, PADS[:3])
    finish_the_round(lounge)
    lounge.reach(cues.Briefing)
    assert lounge.match.view.actors == (BOB, CY)


def test_only_the_first_round_asks_how_the_card_is_seen_and_it_suggests_one_phone(lounge):
    lounge.start("doubletake", PADS[:3], card_way=None)
    lounge.take(f"cast/{BOB}")
    assert lounge.at(cues.ChoosingTheWay)
    assert lounge.gate.offers(PADS[0])[0].id == "way/phone"
    lounge.take("way/printed")
    begin_acting(lounge)
    lounge.reach(cues.Briefing)
    assert lounge.cues.count(cues.ChoosingTheWay()) == 1


@pytest.mark.parametrize("way", [CardWay.PEEK, CardWay.BACKS, CardWay.PRINTED])
def test_go_waits_until_the_card_has_been_seen(lounge, way):
    lounge.start("doubletake", PADS[:4], card_way=way)
    lounge.take(f"cast/{BOB}")
    lounge.wait(60_000)
    assert "go" not in lounge.live()
    begin_acting(lounge)
    assert lounge.match.clock_running


def test_a_new_card_has_to_be_seen_too(lounge):
    lounge.start("doubletake", PADS[:4], card_way=CardWay.PRINTED)
    for offer in (f"cast/{BOB}", "look", "new-card"):
        lounge.take(offer)
    assert lounge.gate.page(KEYBOARD).title == "A new card?"
    lounge.take("yes")
    lounge.wait(2000)
    assert "go" not in lounge.live()


def test_a_phone_with_no_seat_is_the_card_and_runs_the_round(lounge):
    lend_a_phone(lounge)
    lounge.wait(3000)
    assert lounge.gate.page(SPARE).title == "Pass me to Ann and Bob"
    assert not phrases_on(lounge, SPARE) and "go" not in lounge.live()
    lounge.take("uncover", SPARE)
    assert phrases_on(lounge, SPARE) == [phrase.answer for phrase in WEATHER.phrases]
    for offer in ("go", "phrase/3", "correct"):
        lounge.take(offer, SPARE)
    name_guesser(lounge, DI, SPARE)
    assert cues.Guessed(WEATHER.phrases[3]) in lounge.cues
    assert finish_the_round(lounge) == {ANN: 1, BOB: 1, CY: 0, DI: 1}
    assert len(lounge.table.seats) == 4 and cues.Solving(3) not in lounge.cues


def test_the_passed_phone_covers_each_new_card_until_the_next_pair_have_it(lounge):
    lend_a_phone(lounge)
    lounge.take("uncover", SPARE)
    lounge.take("go", SPARE)
    finish_the_round(lounge)
    lounge.take(f"cast/{CY}")
    assert lounge.gate.page(SPARE).title == "Pass me to Bob and Cy"
    assert not phrases_on(lounge, SPARE)


def test_actors_whose_phone_dies_can_peek_and_their_guesses_wait_for_the_recap(lounge):
    lend_a_phone(lounge)
    lounge.take("uncover", SPARE)
    lounge.take("go", SPARE)
    assert not lounge.offers(pad(0)).get("peek")
    lounge.table.connected.remove(SPARE)
    lounge.take("correct")
    assert cues.Guessed(None) in lounge.cues and "peek" in lounge.live()


@pytest.mark.parametrize(("co_star", "way"), [(DI, CardWay.PHONE), (BOB, CardWay.PEEK)])
def test_the_card_goes_to_a_phone_in_any_round_where_an_actor_has_one(lounge, co_star, way):
    lounge.start("doubletake", [*PADS[:3], phone(0)])
    lounge.take(f"cast/{co_star}")
    assert lounge.match.beat.cue.way is way


def test_the_actors_own_devices_run_the_round_and_the_audiences_do_not(lounge):
    lounge.start("doubletake", PADS[:5], card_way=CardWay.PRINTED)
    lounge.take(f"cast/{BOB}")
    for offer in ("look", "go", "skip", "correct"):
        lounge.take(offer, PADS[BOB])
    name_guesser(lounge, ED, PADS[BOB])
    lounge.wait(5000)
    assert takers(lounge) == [(ED,)]
    assert lounge.live(PADS[CY]) == ["pause"]
    assert lounge.table.host == PADS[ANN], "acting does not move the host's role"


def test_two_guessers_claim_one_guess_and_a_late_one_cannot(lounge):
    acting(lounge, [*PADS[:3], phone(0), pad(4)])
    lounge.take("correct")
    lounge.take("claim", PADS[CY])
    lounge.take("claim", phone(0))
    lounge.wait(TO_ADD_A_NAME)
    assert takers(lounge) == [(CY, DI)]
    assert lounge.live(pad(4)) == ["pause"]


def test_the_clock_runs_while_a_guesser_is_named_on_one_shared_controller(lounge):
    match = acting(lounge, [pad(0)] * 8)
    lounge.take("correct")
    left = match.clock.left
    lounge.wait(3000)
    name_guesser(lounge, 7)
    assert match.clock.left == left - 3000 and takers(lounge) == [(7,)]


def test_a_lone_guesser_needs_no_naming(lounge):
    acting(lounge, PADS[:3])
    lounge.take("correct")
    assert takers(lounge) == [(CY,)]
    assert finish_the_round(lounge) == {ANN: 1, BOB: 1, CY: 2}


@pytest.mark.parametrize("call", ["correct", "skip"])
@pytest.mark.parametrize("apart", [800, 1100, 1900])
def test_two_actors_who_make_the_same_call_make_it_once(lounge, call, apart):
    acting(lounge)
    lounge.take(call, PADS[ANN])
    lounge.wait(apart)
    assert not any(each.startswith((call, "skip")) for each in lounge.live(PADS[BOB]))
    with pytest.raises(Refused):
        lounge.gate.act(PADS[BOB], f"{call}/0")
    assert lounge.match.view.current == 1


@pytest.mark.parametrize("device", [KEYBOARD, pad(0)])
def test_a_name_pressed_just_too_late_lands_on_nothing(lounge, device):
    acting(lounge, [device] * 8)
    lounge.take("correct")
    lounge.wait(TO_NAME - 250)
    names = {
        offer.reach.buttons[0]
        for offer in lounge.gate.offers(device)
        if offer.look.seat is not None
    }
    lounge.wait(500)
    working = {
        each for offer in lounge.gate.offers(device) if offer.live for each in offer.reach.buttons
    }
    assert len(names) == 6 and not names & working


def test_actors_have_ninety_seconds(lounge):
    acting(lounge)
    lounge.wait(89_750)
    assert lounge.at(cues.Acting)
    lounge.wait(250)
    assert lounge.at(cues.Cut)


def test_a_peek_stops_the_clock_and_ends_by_itself(lounge):
    match = acting(lounge)
    lounge.take("peek", PADS[BOB])
    left = match.clock.left
    lounge.take("previous", PADS[BOB])
    lounge.wait(ANOTHER_LOOK - 500)
    assert lounge.at(cues.CardUp) and match.clock.left == left and match.view.current == 5
    lounge.wait(1000)
    assert lounge.cues[-2] == cues.EyesOpen() and match.clock.left < left


def test_with_backs_to_the_tv_the_card_stays_up_while_the_clock_runs(lounge):
    match = acting(lounge, card_way=CardWay.BACKS)
    lounge.wait(40_000)
    assert lounge.at(cues.CardUp) and match.clock.left == 50_000
    lounge.take("broken-rule")
    assert lounge.at(cues.Ruling)
    lounge.take("no-call")
    lounge.wait(WARNING - 250)
    assert lounge.at(cues.LookingAway)


@pytest.mark.parametrize(("verdict", "points"), [("broken", 1), ("fair", -1)])
def test_the_clock_stands_still_while_a_broken_rule_is_decided(lounge, verdict, points):
    match = acting(lounge)
    lounge.take("broken-rule")
    left = match.clock.left
    lounge.take(verdict)
    lounge.take(f"caller/{DI}")
    assert match.clock.left == left
    assert finish_the_round(lounge) == {ANN: 0, BOB: 0, CY: 0, DI: points}


def test_the_recap_shows_each_guess_in_turn_and_asks_only_for_the_missing_name(lounge):
    acting(lounge)
    lounge.take("correct")
    name_guesser(lounge, CY)
    lounge.take("correct")
    lounge.wait(200_000)
    assert [cue.line for cue in lounge.cues if isinstance(cue, cues.Solving)] == [0, 1]
    assert lounge.match.beat.words == "Who got “snowman”?"
    lounge.take(f"guesser/{DI}")
    assert finish_the_round(lounge) == {ANN: 2, BOB: 2, CY: 1, DI: 1}


def test_the_last_phrase_of_a_card_can_still_be_named(lounge):
    acting(lounge)
    for _ in WEATHER.phrases:
        lounge.take("correct")
        name_guesser(lounge, CY)
    assert finish_the_round(lounge)[CY] == 6


def test_the_recap_waits_while_a_missed_phrase_is_put_right(lounge):
    acting(lounge)
    lounge.reach(cues.Summary)
    for offer in ("mend", "row/4", f"tick/{DI}", "back"):
        lounge.take(offer)
    lounge.wait(60_000)
    lounge.take("settle")
    assert finish_the_round(lounge) == {ANN: 1, BOB: 1, CY: 0, DI: 1}


def test_undo_in_a_recap_never_takes_the_round_with_it(lounge):
    match = acting(lounge)
    lounge.reach(cues.Summary)
    assert match.undo_label is None
    for offer in ("row/0", f"tick/{DI}"):
        lounge.take(offer)
    assert match.undo_label == "the change to phrase 1"
    match.undo()
    assert match.undo_label is None


def test_undoing_the_points_leaves_time_to_change_them(lounge):
    match = acting(lounge)
    finish_the_round(lounge)
    match.undo()
    lounge.wait(60_000)
    assert lounge.at(cues.Summary) and match.undo_label is None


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
    assert lounge.match.beat.cue.performers == ("Ann", "Bob")
    lounge.reach(cues.Briefing)
    assert lounge.match.beat.cue.performers == ("Bea", "Cy")


def test_a_late_arrival_comes_in_at_the_next_card_and_the_new_worth_is_announced(lounge):
    match = acting(lounge, PADS[:3])
    lounge.seat(pad(3))
    assert match.view.guessers == (CY,)
    lounge.reach(cues.Casting)
    assert DI in match.view.castable and cues.WorthChanged(1) in lounge.cues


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
    opening = [lines.STAR, lines.CO_STAR, lines.LOOK_AT_THE_CARD, lines.EYES_SHUT, lines.EYES_OPEN]
    assert said[:6] == [*opening, lines.CATEGORY] and said[-1] is lines.GO
    said.clear()
    for offer in ("skip", "half", "correct"):
        lounge.take(offer)
    name_guesser(lounge, CY)
    lounge.reach(cues.Cut)
    times = [common.MINUTE_LEFT, common.THIRTY_SECONDS_LEFT, common.TEN_SECONDS_LEFT]
    assert said == [*times, lines.CUT]
    finish_the_round(lounge)
    assert {lines.GUESSED_BY, lines.SOME_GUESSED, common.SCORE} <= set(said)


def test_the_star_calls_the_category_when_the_players_read_the_cards(lounge):
    said = lounge.note_lines()
    lounge.evening.preferences.presenter_reads = False
    lounge.start("doubletake", PADS[:4], card_way=CardWay.PRINTED)
    lounge.take(f"cast/{BOB}")
    lounge.take("look")
    assert lounge.match.beat.words.startswith("Ann, call out the category")
    assert lines.CATEGORY not in said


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
    lounge.reach(cues.Solving)
    lounge.take("nobody")
    finish_the_round(lounge)
    assert awards(lounge) == {}


def test_someone_who_has_left_wins_no_award(lounge):
    acting(lounge)
    lounge.take("correct")
    name_guesser(lounge, DI)
    seating.leave(lounge.evening, DI)
    lounge.reach(cues.Casting)
    assert set(awards(lounge)) == {"Best double act"}


def test_an_undo_uncovers_the_card_on_no_phone(lounge):
    acting(lounge, PHONES[:4])
    for offer in ("skip", "undo", "yes", "back"):
        lounge.take(offer)
    assert not any(phrases_on(lounge, each) for each in PHONES[:4])
    lounge.take("uncover", PHONES[ANN])
    assert phrases_on(lounge, PHONES[ANN]) and not phrases_on(lounge, PHONES[BOB])


def test_a_phone_can_be_lent_again_in_mid_round(lounge):
    lend_a_phone(lounge)
    lounge.take("uncover", SPARE)
    lounge.take("go")
    lounge.evening.end_match()
    lounge.table.passed_phone = None  # as at a new launch
    lounge.resume()
    lounge.take("back")
    lounge.take("lend", SPARE)
    lounge.take("uncover", SPARE)
    assert phrases_on(lounge, SPARE)


@pytest.mark.parametrize("way", [CardWay.PEEK, CardWay.BACKS, CardWay.PRINTED])
def test_actors_who_put_their_phones_aside_keep_their_way_until_the_next_pair(lounge, way):
    lounge.start("doubletake", PHONES[:4])
    for offer in (f"cast/{BOB}", "another-way", f"way/{way}", "look"):
        lounge.take(offer)
    if way is CardWay.PEEK:
        lounge.take("hide")
    for offer in ("go", "skip", "undo", "yes", "back"):
        lounge.take(offer)
    assert lounge.match.beat.cue.way is way
    lounge.evening.end_match()
    lounge.resume()
    lounge.take("back")
    assert lounge.match.beat.cue.way is way
    finish_the_round(lounge)
    lounge.take(f"cast/{CY}")
    assert lounge.match.beat.cue.way is CardWay.PHONE
