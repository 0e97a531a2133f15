"""Nobody waits for someone who has gone."""

import pytest

from game.engine.table import Wish
from game.games.blankety_blank.options import Length
from game.games.catalogue import GAMES
from game.party import seating
from game.party.absences import LONGEST_AWAITED_MS, LONGEST_AWAY_MS
from game.party.preferences import Clocks
from tests.steps.blankety import answering, give_answer
from tools.rigs.lounge import ANN, BOB, CY, DI, PADS, PHONES


def all_but_di_answer(lounge, devices=PHONES[:4], **options):
    match = answering(lounge, devices, length=Length.PARTY, **options)
    for seat, text in {ANN: "donkey", BOB: "tractor", CY: "bicycle"}.items():
        give_answer(lounge, seat, text)
    return match


def di_goes(lounge):
    lounge.table.connected.remove(lounge.table[DI].device)
    lounge.wait()


def test_a_seat_whose_phone_stays_away_sits_out_and_comes_back_with_it(lounge):
    match = all_but_di_answer(lounge, clocks=Clocks.LONGER)
    di_goes(lounge)
    lounge.wait_until(lambda: not match.clock_running, LONGEST_AWAITED_MS + 4000)
    lounge.play_until(lambda: DI in match.state.out)
    lounge.table.connected.add(PHONES[DI])
    lounge.wait()
    assert lounge.table[DI].wish is not Wish.SIT_OUT and not lounge.table[DI].away
    lounge.play_until(lambda: DI not in match.state.out, most_steps=500)


def test_it_comes_back_with_its_phone_after_a_restart_too(lounge, launch):
    match = all_but_di_answer(lounge)
    di_goes(lounge)
    lounge.wait(LONGEST_AWAITED_MS)
    lounge.play_until(lambda: DI in match.state.out)
    later = launch()
    later.resume()
    assert later.table[DI].wish is Wish.COME_BACK


def test_someone_who_chose_to_sit_out_is_not_brought_back_by_their_phone(lounge):
    match = answering(lounge, PHONES[:4])
    seating.sit_out(lounge.evening, DI)
    di_goes(lounge)
    lounge.play_until(lambda: DI in match.state.out)
    lounge.table.connected.add(PHONES[DI])
    lounge.wait()
    assert lounge.table[DI].wish is None


def test_a_phone_that_sleeps_through_a_break_keeps_its_place(lounge):
    answering(lounge, PHONES[:4])
    lounge.take("pause")
    di_goes(lounge)
    lounge.wait(2 * LONGEST_AWAY_MS)
    assert lounge.table[DI].wish is None


@pytest.mark.parametrize("devices", [PHONES[:4], PADS[:4]], ids=["phones", "pads"])
@pytest.mark.parametrize("asked", [True, False], ids=["by-the-host", "by-itself"])
def test_is_anybody_there_goes_on_without_them(lounge, devices, asked):
    match = all_but_di_answer(lounge, devices, clocks=Clocks.OFF)
    di_goes(lounge)
    assert lounge.on_tv == "Reconnect"
    if asked:
        lounge.take("without")
    else:
        lounge.wait_until(lambda: lounge.on_tv == "Match", LONGEST_AWAY_MS + 1000)
    lounge.wait_until(lambda: not match.clock_running, 4000)
    lounge.play_until(lambda: DI in match.state.out)


@pytest.mark.parametrize("way", [("leave", "yes"), ("sit-out",)], ids=["leave", "sit-out"])
def test_a_card_does_not_wait_for_a_guest_whom_the_host_has_let_go(lounge, way):
    match = all_but_di_answer(lounge, clocks=Clocks.OFF)
    lounge.take_each("pause", "players", f"seat/{DI}", *way, "back", "back", "back")
    lounge.wait_until(lambda: not match.clock_running, 4000)


def test_nobody_is_sat_out_if_too_few_would_be_left(lounge):
    match = lounge.start("doubletake", PHONES[:3])
    lounge.table.connected.remove(PHONES[CY])
    lounge.wait(2 * LONGEST_AWAY_MS)
    assert not match.state.out and lounge.table[CY].wish is None


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_no_beat_of_any_game_waits_for_a_seat_that_is_going(lounge, game):
    match, tried = lounge.start(game.id, PHONES[:5], clocks=Clocks.OFF), set()
    while not match.beat.final:
        kind, beats = type(match.beat.cue), match.beats
        guests = [seat for seat in match.beat.waits_for() if lounge.table[seat].device != PHONES[0]]
        if guests and kind not in tried and not lounge.gate.menus:
            tried.add(kind)
            seat = lounge.table[guests[0]]
            seating.go_on_without(lounge.evening, seat.seat)
            lounge.table.connected.remove(seat.device)
            lounge.wait(3000)
            assert match.beats != beats or seat.seat not in match.beat.waits_for(), kind
            lounge.table.connected.add(seat.device)
        lounge.step()
    assert tried
