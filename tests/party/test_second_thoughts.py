"""Things that change between a question and its answer, or between two copies of the game."""

import json

import pytest

from game.engine.devices import KEYBOARD
from game.engine.refusal import Refused
from game.party import seating
from tests.steps.blankety import answering
from tools.rigs.lounge import NAMES, PADS, PHONES, Lounge, phone


@pytest.mark.parametrize(
    ("devices", "leavers", "joiner"),
    [(PADS, [3], phone(9)), ((*PADS[:3], PHONES[1], PHONES[1]), [3, 4], PHONES[1])],
    ids=["one-of-eight", "two-on-a-phone"],
)
def test_a_leaving_cannot_be_undone_once_a_newcomer_has_the_seat(lounge, devices, leavers, joiner):
    match = lounge.start("show", devices)
    for seat in leavers:
        seating.leave(lounge.evening, seat)
    lounge.play_until(lambda: set(leavers).isdisjoint(match.people))
    lounge.table.connected.add(joiner)
    lounge.take("undo")
    lounge.wait_for("yes")
    if "join" not in lounge.offers(joiner):
        lounge.take("me", joiner)
    lounge.take("join", joiner, "Newbie")
    before = match.state
    with pytest.raises(Refused):
        lounge.gate.act(lounge.table.host, "yes")
    assert match.state == before and "Something has changed" in lounge.gate.on_tv.note()
    lounge.take("no")
    lounge.play_until(lambda: "Newbie" in [player.name for player in match.state.players])


def test_two_copies_keep_each_others_preferences(launch, home):
    with Lounge(home) as first, Lounge(home) as second:

        def store(copy):
            copy.evening.remember()
            copy.evening.household.disk.catch_up()

        first.choose(music=2, voice=3, respellings={"Niamh": "Neev"})
        store(first)
        second.seat(PADS[1])
        second.choose(voice=4, respellings={"Siobhan": "Shiv-awn"})
        store(second)
        first.choose(effects=5)
    kept = launch().evening.preferences
    assert (kept.music, kept.voice, kept.effects, len(kept.seats)) == (2, 4, 5, 1)
    assert kept.respellings == {"Niamh": "Neev", "Siobhan": "Shiv-awn"}


def test_a_newer_copy_that_has_written_meanwhile_keeps_its_file(home):
    newer = '{"version": 99}'
    home.mkdir(exist_ok=True)
    with Lounge(home) as lounge:
        (home / "preferences.json").write_text(newer)
        lounge.choose(music=2)
    assert (home / "preferences.json").read_text() == newer


@pytest.mark.parametrize("name", ["\ufe0f", "\u200d\ufe0e \u0301", "\u2800", "\u20e3"])
def test_a_name_that_draws_as_nothing_is_refused(lounge, name):
    lounge.table.connected.add(PHONES[0])
    with pytest.raises(Refused):
        lounge.take("join", PHONES[0], name)
    lounge.take("join", PHONES[0], "❤\ufe0f")
    assert [seat.name for seat in lounge.table.seats] == ["❤\ufe0f"]


def test_a_stored_name_that_draws_as_nothing_opens_as_one_that_shows(launch, home):
    seat = {"is": "Seat", "seat": 0, "name": "\ufe0f", "device": "keyboard"}
    home.mkdir(exist_ok=True)
    (home / "preferences.json").write_text(json.dumps({"version": 2, "seats": [seat]}))
    lounge = launch()
    assert (lounge.table[0].name, list(lounge.evening.household.notices)) == ("Player 1", [])


@pytest.fixture
def continued_from_a_phone(lounge, launch):
    answering(lounge, [KEYBOARD] * 5)
    later = launch()
    later.table.connected.add(PHONES[0])
    later.table.chosen_host = PHONES[0]
    later.take("continue")
    return later


def test_sharing_a_phone_names_everyone_who_will_move_to_it(continued_from_a_phone):
    lounge = continued_from_a_phone
    assert all(name in lounge.wait_for("share").look.detail for name in NAMES[:5])
    lounge.take_each("share", "yes")
    assert lounge.devices == [PHONES[0]] * 5


def test_a_phone_that_claims_one_of_the_keyboards_seats_gets_only_that(continued_from_a_phone):
    continued_from_a_phone.take("claim/2")
    assert continued_from_a_phone.devices == [KEYBOARD, KEYBOARD, PHONES[0], KEYBOARD, KEYBOARD]


def test_in_the_last_round_leave_does_not_point_to_last_round(lounge):
    lounge.start("doubletake", PADS[:3])
    lounge.play_until(lambda: lounge.match.clock_running)
    lounge.take_each("pause", "last-round", "yes", "pause")
    assert "last-round" not in lounge.offers()
    lounge.take_each("players", "seat/1")
    leave = lounge.offers()["leave"]
    assert not leave.live and "the game ends soon" in leave.look.detail
    assert "Pause" not in leave.look.detail
