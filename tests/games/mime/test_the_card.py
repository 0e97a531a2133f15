"""How the actors get their card, and get it back, through the gate."""

import json

import pytest

from game.engine.offers import Tone
from game.games.doubletake.cues import Casting
from game.games.shared.mime import cues, lines
from game.games.shared.mime.options import CardWay, MimeOptions
from game.games.shared.mime.view import Source
from game.party import seating
from tests.rules.tables import WEATHER
from tests.steps.doubletake import acting, begin_acting, finish_the_round, name_guesser
from tools.rigs.lounge import ANN, BOB, CY, DI, PADS, PHONES, pad, phone

SPARE, ANOTHER = phone(98), phone(99)
ONE_CONTROLLER = (pad(0),) * 4


def briefing(lounge, devices=ONE_CONTROLLER, **options):
    match = lounge.start("doubletake", devices, cards=[WEATHER], **options)
    lounge.take(f"cast/{BOB}")
    return match


def lend(lounge, spare=SPARE):
    lounge.table.connected.add(spare)
    lounge.take("lend", spare)


def acting_from_a_spare_phone(lounge, devices=ONE_CONTROLLER):
    match = briefing(lounge, devices)
    lend(lounge)
    lounge.take_each("uncover", "go", by=SPARE)
    lounge.reach(cues.Acting)
    return match


def phrases_on(lounge, device):
    return [offer.label for offer in lounge.gate.offers(device) if offer.look.halves]


def main_buttons(lounge, device):
    return [offer.id for offer in lounge.gate.offers(device) if offer.look.tone is Tone.GO]


def assert_the_clock_waits(lounge):
    left = lounge.match.clock.left
    lounge.wait(20_000)
    assert lounge.at(cues.Briefing) and lounge.match.clock.left == left
    assert not {"go", "correct"} & set(lounge.live())


@pytest.mark.parametrize(("co_star", "source"), [(DI, Source.OWN_PHONE), (BOB, Source.PEEK)])
def test_no_question_comes_between_casting_and_the_card(lounge, co_star, source):
    lounge.start("doubletake", [*PADS[:3], phone(0)])
    lounge.take(f"cast/{co_star}")
    assert lounge.at(cues.Briefing) and lounge.match.view.source is source


@pytest.mark.parametrize("way", [CardWay.PHONE_OR_PEEK, CardWay.BACKS])
def test_go_waits_until_the_card_has_been_seen(lounge, way):
    briefing(lounge, card_way=way)
    assert_the_clock_waits(lounge)


def test_a_new_card_asks_first_and_has_to_be_seen_too(lounge):
    briefing(lounge)
    lounge.take("peek")
    lounge.reach(cues.Briefing)
    lounge.take_each("new-card", "yes")
    assert_the_clock_waits(lounge)


def test_phones_that_are_off_stay_off_until_someone_asks_for_them(lounge):
    class Phones:
        on = False

        def start(self):
            self.on = True

        def stop(self):
            self.on = False

    lounge.evening.phones = phones = Phones()
    briefing(lounge)
    lounge.wait(5000)
    assert not phones.on
    lounge.take("phones-on")
    assert phones.on and "phones-on" not in lounge.offers() and "peek" in lounge.live()


def test_a_phone_with_no_seat_is_the_card_and_runs_the_round(lounge):
    briefing(lounge)
    lend(lounge)
    lounge.wait(3000)
    assert lounge.gate.page(SPARE).title == "Pass me to Ann and Bob"
    assert not phrases_on(lounge, SPARE) and "go" not in lounge.live()
    lounge.take("uncover", SPARE)
    assert phrases_on(lounge, SPARE) == [phrase.answer for phrase in WEATHER.phrases]
    lounge.take_each("go", "phrase/3", "correct", by=SPARE)
    name_guesser(lounge, DI, SPARE)
    assert cues.Guessed(WEATHER.phrases[3]) in lounge.cues
    assert finish_the_round(lounge) == {ANN: 1, BOB: 1, CY: 0, DI: 1}
    assert len(lounge.table.seats) == 4


def test_the_passed_phone_can_pause_and_carry_on(lounge):
    acting_from_a_spare_phone(lounge)
    lounge.take("pause", SPARE)
    assert lounge.on_tv == "Pause"
    lounge.take("back", SPARE)
    assert lounge.on_tv == "Match"


def test_the_passed_phone_covers_each_new_card_until_the_next_pair_have_it(lounge):
    acting_from_a_spare_phone(lounge)
    finish_the_round(lounge)
    lounge.take(f"cast/{CY}")
    assert lounge.gate.page(SPARE).title == "Pass me to Bob and Cy"
    assert not phrases_on(lounge, SPARE)


def test_two_actors_who_uncover_their_phones_together_both_get_the_card(lounge):
    briefing(lounge, PHONES[:4])
    taps = [(each, lounge.wait_for("uncover", each)) for each in PHONES[:2]]
    for each, offer in taps:
        lounge.gate.act(each, offer.id, stamp=offer.stamp)
    assert all(phrases_on(lounge, each) for each in PHONES[:2])


@pytest.mark.parametrize("mend", ["another phone", "a peek", "it comes back"])
def test_when_the_passed_phone_goes_flat_the_room_is_told_and_the_clock_stops(lounge, mend):
    said = lounge.note_lines()
    match = acting_from_a_spare_phone(lounge)
    lounge.wait(10_000)
    left = match.clock.left
    lounge.table.connected.remove(SPARE)
    lounge.wait()
    assert said[-1] is lines.CARD_LOST
    assert_the_clock_waits(lounge)
    if mend == "another phone":
        lend(lounge, ANOTHER)
        lounge.take("uncover", ANOTHER)
    elif mend == "a peek":
        lounge.take("peek")
    else:
        lounge.table.connected.add(SPARE)
    lounge.take("go")
    assert match.clock_running and left - match.clock.left <= lounge.step_ms


def test_the_mime_goes_on_while_either_actors_phone_shows_the_card(lounge):
    match = acting(lounge, PHONES[:4])
    lounge.take("uncover", PHONES[BOB])
    lounge.table.connected.remove(PHONES[ANN])
    lounge.wait(3000)
    assert match.clock_running and lounge.on_tv == "Match"


@pytest.mark.parametrize("devices", [PHONES[:4], PADS[:4]], ids=["phones", "a peek"])
@pytest.mark.parametrize("how", ["undo", "continue"])
def test_a_mime_that_is_picked_up_waits_until_the_actors_have_the_card(lounge, devices, how):
    acting(lounge, devices)
    lounge.take("skip")
    if how == "undo":
        lounge.take_each("undo", "yes")
    else:
        lounge.evening.end_match()
        lounge.resume()
    if lounge.on_tv != "Match":
        lounge.take("back")
    assert_the_clock_waits(lounge)
    assert not any(phrases_on(lounge, each) for each in devices)
    begin_acting(lounge)


def test_the_passed_phone_is_still_the_card_after_a_kill(launch):
    devices = [PADS[0], PADS[1], PHONES[CY], PHONES[DI]]
    acting_from_a_spare_phone(launch(), devices)
    lounge = launch()
    lounge.resume()
    lounge.take("back")
    assert_the_clock_waits(lounge)
    assert not main_buttons(lounge, PHONES[CY])
    lounge.table.connected.add(SPARE)
    lounge.take_each("uncover", "go", "correct", by=SPARE)


def test_no_guessers_main_button_shows_the_card_not_even_the_hosts(lounge):
    briefing(lounge, [PADS[0], PADS[1], PHONES[CY], PHONES[DI]])
    lounge.table.chosen_host = PHONES[CY]
    lounge.wait(2000)
    assert not main_buttons(lounge, PHONES[CY]) and not main_buttons(lounge, PHONES[DI])
    assert "peek" in lounge.live(PHONES[CY])


def test_an_actor_who_has_to_go_before_the_clock_starts_is_recast(lounge):
    match = briefing(lounge, PADS[:4])
    seating.sit_out(lounge.evening, BOB)
    lounge.reach(Casting)
    assert match.state.out == {BOB} and BOB not in match.state.castable


@pytest.mark.parametrize(
    ("stored", "way"),
    [("phone", CardWay.PHONE_OR_PEEK), ("peek", CardWay.PHONE_OR_PEEK), ("backs", CardWay.BACKS)],
)
def test_the_way_that_older_preferences_stored_is_kept(home, launch, stored, way):
    record = {"format": "telly-night-preferences", "version": 2, "card_way": stored}
    (home / "preferences.json").write_text(json.dumps(record))
    evening = launch().evening
    assert evening.options(MimeOptions).card_way is way and not evening.household.notices


def test_an_actors_phone_that_wakes_does_not_stop_a_mime_from_a_printed_card(lounge):
    match = briefing(lounge, [PADS[0], PHONES[BOB], PADS[2]], card_way=CardWay.PRINTED)
    lounge.table.connected.remove(PHONES[BOB])
    lounge.take("go")
    lounge.reach(cues.Acting)
    lounge.table.connected.add(PHONES[BOB])
    lounge.wait(2000)
    assert match.clock_running and "uncover" in lounge.live(PHONES[BOB])
