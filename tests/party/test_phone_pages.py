"""A phone speaks to its owner: it has something to do, or says who is being waited for."""

import pytest

from game.engine.cues import Scores, Standing
from game.engine.placings import place_page
from game.games.catalogue import GAMES
from game.games.shared.rules.cards import Style
from game.party import seating
from game.party.phone_pages import NOW_THE_HOST
from game.party.preferences import Clocks
from tests.steps.blankety import answer, answering
from tests.steps.doubletake import acting
from tests.steps.phone_words import check_phone
from tools.rigs.lounge import ANN, BOB, CY, PADS, PHONES, phone

WATCHER = phone(9)
ROOMS = {
    "pick": (PHONES[:4], Style.PICK, Clocks.NORMAL),
    "own-words": ((PADS[0], *PHONES[1:3]), Style.OWN_WORDS, Clocks.OFF),
    "paper": (PHONES[:3], Style.PAPER, Clocks.NORMAL),
}


def words(lounge, device):
    page = lounge.gate.page(device)
    return f"{page.title} {page.note}"


@pytest.mark.parametrize("room", ROOMS)
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_in_every_beat_of_every_game(lounge, game, room):
    devices, style, clocks = ROOMS[room]
    lounge.table.connected.add(WATCHER)
    lounge.step_ms = 500
    match = lounge.start(game.id, devices, explained=False, style=style, clocks=clocks)
    phones, checked = [each for each in (*devices, WATCHER) if each.is_phone], None

    def check_and_see_if_over():
        nonlocal checked
        if checked != match.changes:
            checked = match.changes
            for each in phones:
                check_phone(lounge.gate, each)
                assert clocks is not Clocks.OFF or "time is up" not in words(lounge, each)
        return match.beat.final

    lounge.play_until(check_and_see_if_over, most_steps=4000)
    for seat in lounge.table.people:
        if seat.on_phone:
            place = "win" if seat.seat in match.state.winners else "You came"
            assert place in words(lounge, seat.device)


@pytest.mark.parametrize(
    ("seat", "title"), [(0, "You win!"), (1, "You came 2nd"), (2, "You came joint 3rd")]
)
def test_a_winner_comes_first_whatever_the_scores(seat, title):
    standings = tuple(Standing(seat, score, 0) for seat, score in enumerate((2, 5, 1, 1)))
    assert place_page(Scores("", "", standings, winners=(0,)), seat).title == title


def test_guests_are_told_who_the_host_is_and_the_host_who_has_joined(lounge):
    lounge.seat(*PHONES[:3])
    assert "waiting for Ann, the host," in words(lounge, PHONES[BOB])
    assert "You are the host" in words(lounge, PHONES[ANN])
    assert "Bob and Cy" in words(lounge, PHONES[ANN])


@pytest.mark.parametrize("way", ["asleep", "left"])
def test_a_phone_that_inherits_the_hosts_role_is_told(lounge, way):
    answering(lounge, PHONES[:4])
    if way == "asleep":
        lounge.table.connected.remove(PHONES[ANN])
    else:
        seating.leave(lounge.evening, ANN)
    lounge.play_until(lambda: lounge.table.host == PHONES[BOB], most_steps=2000)
    lounge.wait()
    assert NOW_THE_HOST in words(lounge, PHONES[BOB])
    assert NOW_THE_HOST not in words(lounge, PHONES[CY])


@pytest.mark.parametrize("way", [("settings",), ("players", f"seat/{CY}", "leave")])
def test_guests_are_not_shown_the_hosts_menus_or_questions(lounge, way):
    answering(lounge, PHONES[:4])
    lounge.take_each("pause", *way)
    assert words(lounge, PHONES[BOB]) == "Paused You’re waiting for Ann, who is in a menu."
    assert list(lounge.offers(PHONES[BOB])) == ["write", "me"]


def test_a_tap_on_pause_counts_however_far_the_game_has_moved_on(lounge):
    match = lounge.start("show", PHONES[:3])
    stamp = lounge.offers(PHONES[BOB])["pause"].stamp
    lounge.play_until(lambda: match.beats > 10)
    lounge.gate.act(PHONES[BOB], "pause", stamp=stamp)
    assert lounge.on_tv == "Pause"


@pytest.mark.parametrize("game", ["blankety-blank", "show"])
def test_nobody_is_told_to_match_themselves(lounge, game):
    match = lounge.start(game, PHONES[:3])
    lounge.wait_until(lambda: match.clock_running)
    assert "Ann" in words(lounge, PHONES[BOB])
    assert "Ann" not in words(lounge, PHONES[ANN])


def test_guests_are_not_told_to_change_a_verdict(lounge):
    lounge.start("blankety-blank", PHONES[:3], style=Style.OWN_WORDS)
    answer(lounge, "sofa", "sofa", "bus")
    lounge.take("object")
    lounge.wait_for("verdict")
    assert "waiting for Ann" in words(lounge, PHONES[CY])
    assert "Change" not in words(lounge, PHONES[CY])


def test_guests_are_not_shown_a_bare_score_sheet(lounge):
    acting(lounge, PHONES[:4])
    lounge.play_until(lambda: lounge.at(Scores))
    lounge.take("sheet")
    assert "waiting for Ann" in words(lounge, PHONES[CY])
