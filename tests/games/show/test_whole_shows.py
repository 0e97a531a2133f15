"""Tonight's show from the lobby to the champion."""

import json
from dataclasses import replace

import pytest

from game.engine.cues import Scores
from game.engine.devices import KEYBOARD
from game.games.shared.mime.cues import Briefing
from game.games.shared.rules.cards import Style
from game.games.show import cues, lines
from game.games.show.game import GAME
from game.games.show.options import best_score
from game.games.show.rules.acts import GrandFinal, Spot
from game.games.show.rules.settings import Length, TonightSettings
from game.presenter import common
from tests.steps.show import ANSWERS, BLANK, answer, begin, hurry_to, points, skip_to
from tools.benchmarks import pace
from tools.rigs.lounge import ANN, BOB, CY, DI, PADS, PHONES


def to_the_end(room):
    hurry_to(room, lambda: room.match.beat.final)


@pytest.mark.parametrize("shared", ["controller", "keyboard"])
def test_three_people_play_it_all_by_pressing_one_device(rig, shared):
    device = KEYBOARD if shared == "keyboard" else rig.controllers(1)[0]
    rig.seat(device, device, device)
    rig.choose(show_length=Length.SHORT)
    rig.take("start/show")
    rig.run(rig.players.play(), ms_a_frame=390)
    show = rig.match.state
    assert {show.points[seat] for seat in show.winners} == {max(show.points.values())}
    assert len(show.acts_done) == 4 and show.total > 0


def test_a_newcomer_has_a_spot_and_the_show_survives_being_quit(launch):
    lounge = launch()
    begin(lounge, PHONES[:3], Style.OWN_WORDS)
    lounge.seat(PHONES[3])
    hurry_to(lounge, lambda: lounge.at(Scores))
    half_time = lounge.match.state
    assert half_time.acts_left == (Spot(CY), Spot(DI), GrandFinal())

    lounge = launch()
    assert lounge.resume().state == half_time
    lounge.take("back")
    to_the_end(lounge)
    assert Spot(DI) in lounge.match.state.acts_done


@pytest.mark.parametrize(
    ("devices", "style"),
    [(PADS[:3], Style.PICK), ((PHONES[0], PADS[0], PHONES[1]), Style.OWN_WORDS)],
    ids=["picked", "typed and on paper"],
)
def test_it_can_be_undone_and_continued_after_every_move(lounge, devices, style):
    begin(lounge, devices, style)
    furthest, undone = 0, set()

    def something_new():
        return len(lounge.match.moments) > furthest or lounge.match.state.winners

    while not lounge.match.state.winners:
        before = lounge.match.state
        lounge.evening.end_match()
        match = lounge.resume()
        lounge.take("back")
        assert match.state.points == before.points
        if match.undo_label and (step := (match.undo_label, before.cards_played)) not in undone:
            undone.add(step)
            earlier, _ = lounge.evening.save.history.last_step
            match.undo()
            assert match.state.points == earlier.points
        hurry_to(lounge, something_new)
        furthest = len(lounge.match.moments)
    assert len(undone) > 10


def test_the_guest_of_honour_goes_first_and_the_grand_final_is_about_them(lounge):
    lounge.seat(*PADS[:4])
    lounge.stack(BLANK)
    settings = TonightSettings(guest_of_honour=CY, title="Cy’s 80th", prize="the cake")
    lounge.evening.start(replace(GAME, plan=lambda e: replace(GAME.plan(e), settings=settings)))
    assert (lounge.match.beat.words, lounge.match.state.star) == ("Cy’s 80th", CY)
    lounge.reach(cues.StarPrize("the cake"))
    skip_to(lounge, GrandFinal())
    for _ in range(3):
        answer(lounge, *ANSWERS)
        assert lounge.match.state.stage.names.star.seat == CY


def test_only_the_champion_is_named_at_the_crowning_though_another_is_the_guest_of_honour(lounge):
    said = lounge.note_lines()
    lounge.seat(*PADS[:3])
    lounge.stack(BLANK)
    settings = TonightSettings(guest_of_honour=CY)
    lounge.evening.start(replace(GAME, plan=lambda e: replace(GAME.plan(e), settings=settings)))
    skip_to(lounge, GrandFinal())
    for _ in range(3):
        answer(lounge, ANSWERS[0], ANSWERS[0], ANSWERS[1])
    lounge.hurry_until(lambda: lounge.at(Scores) and lounge.match.state.winners)
    assert CY not in lounge.match.state.winners
    assert said[-2:] in ([lines.CHAMPION, lines.ENDING], [common.SHARED_WIN, lines.ENDING])


def test_people_take_turns_to_read_the_grand_finals_cards(lounge):
    match, headlines = begin(lounge, PADS[:4]), set()
    skip_to(lounge, GrandFinal())
    for _ in range(3):
        lounge.reach(cues.Question)
        headlines.add(match.beat.words)
        answer(lounge, *ANSWERS)
    assert len(headlines) == 3 and all("read the card aloud" in each for each in headlines)


def test_an_actor_who_passes_is_asked_first_and_the_next_person_stands_in(lounge):
    match = begin(lounge, PADS[:4])
    hurry_to(lounge, lambda: lounge.at(Briefing))
    lounge.take(f"pass/{BOB}", PADS[1])
    assert match.state.actors == (ANN, BOB)
    lounge.take("yes", PADS[1])
    lounge.wait_until(lambda: match.state.stage.actors == (ANN, CY))


def test_the_scores_are_seen_twice_for_six_seconds_at_most(lounge):
    lounge.evening.presenter.voiced = True
    match, shown_ms = begin(lounge, PADS[:4]), {}

    def is_over():
        if lounge.at(Scores) and not match.state.winners:
            shown_ms[match.beat.words] = match.age
        return match.state.winners

    lounge.play_until(is_over)
    assert list(shown_ms) == ["Half time", "One card to go"] and max(shown_ms.values()) <= 6000


class TestBestScores:
    def test_a_best_is_kept_for_that_size_and_length_beside_the_old_shows(self, launch, home):
        stored = {"format": "telly-night-preferences", "version": 2, "best_as_a_pair": 99}
        (home / "preferences.json").write_text(json.dumps(stored))
        lounge = launch()
        begin(lounge, PADS[:2])
        to_the_end(lounge)
        total = sum(points(lounge))

        evening = launch().evening
        tables = [(2, Length.SHORT), (2, Length.FULL), (1, Length.SHORT)]
        assert [best_score(evening, *table) for table in tables] == [total, 0, 0]
        assert GAME.plan(evening).note == f"{total} to beat"
        assert json.loads((home / "preferences.json").read_text())["best_as_a_pair"] == 99

    def test_a_point_that_is_undone_from_the_winners_screen_is_not_in_it(self, lounge):
        match = begin(lounge, PADS[:2])
        skip_to(lounge, GrandFinal())
        for _ in range(3):
            answer(lounge, ANSWERS[0], ANSWERS[0])
        lounge.hurry_until(lambda: match.beat.final)
        too_high = match.state.total
        match.undo()
        lounge.take_each(f"mark/{ANN}", f"mark/{BOB}", "done")
        to_the_end(lounge)
        lounge.evening.end_match()
        assert best_score(lounge.evening, 2, Length.SHORT) == match.state.total < too_high

    def test_none_is_kept_once_a_newcomer_has_joined_the_side(self, lounge):
        begin(lounge, PADS[:2])
        lounge.seat(PADS[2])
        to_the_end(lounge)
        lounge.evening.end_match()
        assert best_score(lounge.evening, 2, Length.SHORT) == 0


@pytest.mark.parametrize(
    ("room", "longest_gap"), [("4 controllers, Pick, Full", 25), ("8 controllers, Pick, Short", 30)]
)
def test_it_keeps_its_pace_in_game_time(lounge, room, longest_gap):
    measured = pace.measure(lounge, *pace.ROOMS[room])
    assert measured.longest_idle <= 20
    assert max(measured.gaps) <= longest_gap
    assert measured.first_mime <= 180
    assert measured.error <= 0.15
