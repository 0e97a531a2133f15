"""Every phone speaks to its owner throughout a mime."""

import re

import pytest

from game.engine.cues import Scores
from game.games.shared.mime import cues
from game.games.shared.mime.options import CardWay
from tests.steps.doubletake import acting
from tools.rigs.lounge import ANN, BOB, CY, PADS, PHONES, phone

SPARE = phone(99)
AROUND_THE_GAME = {"pause", "undo", "me", "lend"}


def words(lounge, device):
    page = lounge.gate.page(device)
    return f"{page.title} {page.note}"


def assert_speaks_to_its_owner(lounge, device):
    said = words(lounge, device)
    has_something_to_do = set(lounge.offers(device)) - AROUND_THE_GAME
    assert re.search(r"\byour?\b", said, re.I), said
    assert has_something_to_do or re.search("waiting for|shout", said, re.I), said


@pytest.mark.parametrize("way", CardWay)
@pytest.mark.parametrize(
    "devices",
    [PHONES[:5], [*PADS[:2], *PHONES[2:5]], [PADS[0], *PHONES[1:3]]],
    ids=["phones", "actors without", "a lone guesser"],
)
def test_each_page_says_you_and_what_to_do_or_who_is_waited_for(lounge, devices, way):
    lounge.start("doubletake", devices, card_way=way)
    lounge.table.connected.add(SPARE)
    lounge.table.passed_phone = SPARE
    phones = [each for each in (*devices, SPARE) if each.is_phone]
    detours = ["broken-rule", "row/0", "dropped"]
    seen = set()
    while not lounge.at(Scores):
        seen.add(type(lounge.match.beat.cue))
        for each in phones:
            assert_speaks_to_its_owner(lounge, each)
        if detours and detours[0] in lounge.live():
            lounge.take(detours.pop(0))
        elif (detours and detours[0] in lounge.offers()) or lounge.match.clock_running:
            lounge.wait(1000)
        else:
            lounge.step([*devices, SPARE])
    assert {cues.Briefing, cues.Ruling, cues.Cut, cues.Missed, cues.Amending} <= seen


def test_a_lone_guesser_is_told_that_they_need_no_button(lounge):
    acting(lounge, PHONES[:3])
    assert "no button" in words(lounge, PHONES[CY])


def test_an_actor_whose_phone_is_covered_is_not_told_to_shout(lounge):
    acting(lounge, PHONES[:4])
    assert words(lounge, PHONES[BOB]).startswith("Your card is ready")


def test_the_recap_tells_each_phone_what_it_has_won(lounge):
    acting(lounge, PHONES[:3])
    lounge.take("correct")
    lounge.reach(cues.Summary)
    assert words(lounge, PHONES[ANN]).startswith("You win 1 point")
    assert words(lounge, PHONES[CY]).startswith("You win 2 points Waiting for Ann and Bob")


def test_the_audience_is_not_told_that_the_card_is_on_its_phone(lounge):
    lounge.start("doubletake", PHONES[:4])
    lounge.take("cast")
    assert words(lounge, PHONES[CY]) == "You’re guessing Waiting for Ann and Bob to read the card."


def test_an_actor_is_not_told_to_shout_while_a_passed_phone_is_the_card(lounge):
    lounge.start("doubletake", [*PADS[:2], *PHONES[2:4]])
    lounge.take(f"cast/{BOB}")
    lounge.table.connected |= {SPARE, PHONES[BOB]}
    lounge.take("lend", SPARE)
    lounge.take_each("uncover", "go", by=SPARE)
    lounge.wait_until(lambda: lounge.match.clock_running)
    lounge.table.give(BOB, PHONES[BOB])
    lounge.wait()
    assert "Shout" in words(lounge, PHONES[CY])
    assert words(lounge, PHONES[BOB]).startswith("Your card is ready")
