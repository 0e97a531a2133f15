"""A mime from “Go!” to “Cut!”, through the gate."""

import pytest

from game.engine.cues import Scores
from game.engine.devices import KEYBOARD, Action
from game.engine.refusal import Refused
from game.games.shared.mime import cues, lines
from game.games.shared.mime.naming import TO_ADD_A_NAME_MS, TO_NAME_MS
from game.games.shared.mime.options import CardWay
from game.games.shared.mime.peek import ANOTHER_LOOK_MS, WARNING_MS
from game.party import seating
from tests.rules.tables import WEATHER
from tests.steps.doubletake import acting, finish_the_round, name_guesser, takers
from tools.rigs.lounge import ANN, BOB, CY, DI, ED, PADS, PHONES, pad, phone


def test_the_actors_own_devices_run_the_round_and_the_audiences_do_not(lounge):
    lounge.start("doubletake", PADS[:5], card_way=CardWay.PRINTED)
    lounge.take(f"cast/{BOB}")
    for offer in ("go", "skip", "correct"):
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
    lounge.wait(TO_ADD_A_NAME_MS)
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
        lounge.gate.act(PADS[BOB], call)
    assert lounge.match.view.current == 1


@pytest.mark.parametrize("device", [KEYBOARD, pad(0)])
def test_a_name_pressed_just_too_late_lands_on_nothing(lounge, device):
    acting(lounge, [device] * 8)
    lounge.take("correct")
    lounge.wait(TO_NAME_MS - 250)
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


def test_a_peek_stops_the_clock_and_ends_by_itself(lounge):
    match = acting(lounge)
    lounge.take("peek", PADS[BOB])
    left = match.clock.left
    lounge.take("previous", PADS[BOB])
    lounge.wait(ANOTHER_LOOK_MS - 500)
    assert lounge.at(cues.CardUp) and match.clock.left == left and match.view.current == 5
    lounge.wait(1000)
    assert cues.EyesOpen() in lounge.cues[-3:] and match.clock.left < left


def test_with_backs_to_the_tv_the_card_stays_up_while_the_clock_runs(lounge):
    match = acting(lounge, card_way=CardWay.BACKS)
    lounge.wait(40_000)
    assert lounge.at(cues.CardUp) and match.clock.left == 50_000
    lounge.take("broken-rule")
    assert lounge.at(cues.Ruling)
    lounge.take("no-call")
    lounge.wait(WARNING_MS - 250)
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


def test_the_last_phrase_of_a_card_can_still_be_named(lounge):
    acting(lounge)
    for _ in WEATHER.phrases:
        lounge.take("correct")
        name_guesser(lounge, CY)
    assert finish_the_round(lounge)[CY] == 6


def test_the_star_calls_the_category_when_the_players_read_the_cards(lounge):
    said = lounge.note_lines()
    lounge.evening.preferences.presenter_reads = False
    lounge.start("doubletake", PADS[:4], card_way=CardWay.PRINTED)
    lounge.take(f"cast/{BOB}")
    lounge.take("go")
    assert lounge.match.beat.words.startswith("Ann, call out the category")
    assert lines.CATEGORY not in said


def test_a_host_who_is_guessing_claims_like_any_guesser_and_has_no_correct(lounge):
    acting(lounge)
    lounge.table.chosen_host = PADS[CY]
    lounge.take("correct", PADS[BOB])
    assert "correct" not in lounge.offers(PADS[CY])
    assert Action.SOUTH in lounge.wait_for("claim", PADS[CY]).reach.buttons


def test_the_host_makes_the_calls_for_actors_whose_controllers_have_gone(lounge):
    acting(lounge)
    lounge.table.chosen_host = PADS[CY]
    lounge.table.connected -= {PADS[ANN], PADS[BOB]}
    lounge.take("correct", PADS[CY])
    name_guesser(lounge, DI, PADS[CY])
    assert takers(lounge) == [(DI,)] and lounge.on_tv == "Match"


def test_nobody_waits_for_actors_who_are_removed_in_mid_mime(lounge):
    match = acting(lounge, PADS[:5])
    lounge.table.chosen_host = PADS[CY]
    lounge.take("correct", PADS[ANN])
    for actor in (ANN, BOB):
        seating.leave(lounge.evening, actor)
    lounge.reach(cues.WhoseWasIt)
    assert not match.beat.waits_for()
    lounge.take(f"guesser/{DI}", PADS[CY])
    assert finish_the_round(lounge)[DI] == 1


def test_the_buttons_on_an_actors_phone_keep_their_ids_from_guess_to_guess(lounge):
    acting(lounge, PHONES)
    before = list(lounge.offers(PHONES[ANN]))
    lounge.take("correct", PHONES[ANN])
    assert set(before) <= set(lounge.offers(PHONES[ANN]))


@pytest.mark.parametrize("way", CardWay)
def test_the_category_is_announced_once(lounge, way):
    said = lounge.note_lines()
    acting(lounge, card_way=way)
    lounge.take_each("skip", "undo", "yes")
    if lounge.on_tv == "Pause":
        lounge.take("back")
    lounge.play_until(lambda: lounge.at(Scores))
    assert said.count(lines.CATEGORY) == 1
