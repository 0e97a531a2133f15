"""Who reads the card, and what reaches someone who goes by the voice alone."""

import pytest

from game.cards.kinds import BlankCard
from game.engine.cues import Scores
from game.engine.devices import KEYBOARD
from game.games.blankety_blank import cues
from game.games.shared import lines
from game.games.shared.rules.cards import Style
from game.presenter.presenter import Presenter
from game.presenter.recordings import clip_key
from game.tv.paint import emoji
from tests.steps.blankety import answer, to_the_head_to_head, to_the_super_match, turn
from tests.steps.speech import voice
from tools.rigs.lounge import ANN, BOB, CY, PADS, PHONES

SUITCASE = BlankCard("{star} packed nothing but ___.", answers=("socks", "cheese"))


def test_the_presenter_reads_the_card_and_the_clock_waits_for_it(lounge):
    spoken = voice(lounge)
    lounge.start("blankety-blank", PADS[:3], cards=[SUITCASE])
    assert lounge.match.beat.cue == cues.BlankRead(reader=None)
    assert "ann" in spoken[0] and spoken[1] == clip_key("Ann packed nothing but ___.")
    lounge.reach(cues.Thinking)
    assert not lounge.evening.presenter.busy and lounge.match.clock.seconds_left == 30


@pytest.mark.parametrize("why", ["the setting", "no recording", "no sound"])
def test_otherwise_the_player_on_the_left_reads_it(lounge, monkeypatch, why):
    lounge.evening.presenter.voiced = why != "no sound"
    lounge.evening.preferences.presenter_reads = why != "the setting"
    if why == "no recording":
        monkeypatch.setattr(Presenter, "can_read", lambda *_: False)
    lounge.start("blankety-blank", PHONES[:3])
    assert lounge.match.beat.cue == cues.BlankRead(BOB)
    titles = [lounge.gate.page(each).title for each in PHONES[:3]]
    assert titles == ["Your turn", "You read this one", "Match Ann"]
    lounge.take("read", PHONES[BOB])
    assert lounge.match.clock_running


@pytest.mark.parametrize(("opted_out", "reader"), [([BOB], CY), ([BOB, CY], None)])
def test_a_seat_that_has_opted_out_is_never_asked_to_read(lounge, opted_out, reader):
    lounge.start("blankety-blank", PADS[:3])
    for seat in opted_out:
        lounge.table.change(seat, reads=False)
    lounge.take("new-card")
    assert lounge.match.beat.cue == cues.BlankRead(reader)


def test_it_keeps_quiet_while_people_think_but_for_the_time(lounge):
    spoken = voice(lounge)
    lounge.start("blankety-blank", PADS[:3])
    lounge.reach(cues.Thinking)
    spoken.clear()
    lounge.wait(19_500)
    assert not spoken
    lounge.wait(10_000)
    assert len(spoken) == 1


def test_for_someone_who_cannot_see_every_answer_is_heard_with_its_players_name(lounge):
    lounge.choose(answers_read=True)
    spoken = voice(lounge)
    lounge.start("blankety-blank", PADS[:3])
    turn(lounge, 0, 1, 2)
    for name, shown in zip(("ann", "bob", "cy"), lounge.match.view.answers, strict=True):
        assert any(each.startswith(name) and clip_key(shown.text) in each for each in spoken)


def test_an_answer_with_no_recording_is_said_by_its_player(lounge):
    lounge.choose(answers_read=True)
    voice(lounge)
    said = lounge.note_lines()
    lounge.start("blankety-blank", PHONES[:3], style=Style.OWN_WORDS)
    answer(lounge, "xyzzy", "bus", "bus")
    lounge.reach(cues.AnswerShown(0))
    assert said[-1] is lines.SAY_IT_YOURSELF
    lounge.reach(cues.AnswerShown(1))
    assert said[-1] is lines.SAID


def test_a_head_to_heads_three_answers_are_read_with_its_card(lounge):
    spoken = voice(lounge)
    lounge.start("blankety-blank", PADS[:3])
    to_the_head_to_head(lounge)
    assert spoken[-4:-1] == [*map(clip_key, lounge.match.view.options)]


def test_for_someone_who_cannot_see_each_score_is_called(lounge):
    lounge.choose(answers_read=True)
    spoken = voice(lounge)
    lounge.start("blankety-blank", PADS[:3])
    to_the_super_match(lounge)
    lounge.take("gold/1")
    lounge.reach(Scores)
    assert spoken[-3:-1] == ["bob has 0", "cy has 0"] and "ann" in spoken[-1]


@pytest.mark.parametrize(("device", "last"), [(PADS[0], "left button,"), (KEYBOARD, "8 for")])
def test_a_child_sees_each_answer_pictured_and_hears_its_button(lounge, device, last):
    lounge.evening.preferences.little_ones = True
    spoken = voice(lounge)
    lounge.start("blankety-blank", [device] * 3, style=None)
    lounge.reach(cues.Thinking)
    options = lounge.match.view.options
    assert len(options) == 8 and all(emoji.lifted(each)[1] for each in options)
    for seat in (ANN, BOB):  # it is read again for whoever is handed the device
        spoken.clear()
        lounge.wait_until(lambda: f"{last} {clip_key(options[7])}" in spoken)
        assert all(any(clip_key(each) in said for said in spoken) for each in options)
        lounge.wait(5000)
        lounge.take(f"answer/{seat}/7")


def test_a_card_whose_reading_was_cut_short_by_a_pause_is_read_again(lounge):
    spoken = voice(lounge)
    lounge.start("blankety-blank", PADS[:3], cards=[SUITCASE])
    lounge.take("pause")
    lounge.wait(5000)
    spoken.clear()
    lounge.take("back")
    lounge.wait()
    assert spoken == [clip_key("Ann packed nothing but ___.")] and not lounge.match.clock_running


def test_the_number_that_is_read_with_a_head_to_head_answer_picks_it(rig):
    rig.start("blankety-blank", [KEYBOARD] * 3)
    to_the_head_to_head(rig)
    rig.wait(1200)
    rig.tap(2)
    assert rig.match.state.stage.pick == 2


def test_a_late_controller_hears_that_it_needs_a_pen_before_the_clock_starts(lounge):
    said = lounge.note_lines()
    lounge.start("blankety-blank", PHONES[:3], style=Style.OWN_WORDS)
    lounge.seat(PADS[0])
    lounge.wait_until(lambda: lines.FIND_A_PEN in said)
    assert lounge.match.beat.words == "Di needs a pen." and not lounge.match.clock_running


def test_a_player_has_their_whole_reading_time_after_they_have_been_asked(lounge):
    voice(lounge)
    lounge.start("blankety-blank", PADS[:3], cards=[SUITCASE], presenter_reads=False)
    lounge.wait_until(lambda: not lounge.evening.presenter.busy)
    lounge.wait(3500)
    assert lounge.at(cues.BlankRead(BOB))


def test_the_clock_for_little_ones_starts_from_the_figure_that_it_showed(lounge):
    voice(lounge)
    lounge.start("blankety-blank", PADS[:3], little_ones=True)
    shown = lounge.match.view.seconds
    lounge.reach(cues.Thinking)
    assert shown == lounge.match.clock.seconds_left == 45
