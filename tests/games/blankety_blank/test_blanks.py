"""A turn at a blank card, in each style."""

import pytest

from game.engine.cues import RestOffered
from game.engine.devices import KEYBOARD
from game.engine.refusal import Refused
from game.games.blankety_blank import cues
from game.games.blankety_blank.options import Length
from game.games.shared.rules.cards import Style
from game.party import seating
from game.party.on_offer import HOLD_MS
from game.party.preferences import Clocks
from tests.steps.blankety import answer, red, turn
from tools.rigs.lounge import ANN, BOB, CY, DI, PADS, PHONES


def test_a_pick_turn_scores_itself_and_the_next_card_comes(lounge):
    lounge.start("blankety-blank", PADS[:4], length=Length.PARTY)
    first = lounge.match.view.card.text
    answer(lounge, 0, 0, 1, 0)
    lounge.reach(cues.BlankRead)
    assert red(lounge) == [2, 1, 0, 1]
    assert (lounge.match.view.turn, lounge.match.view.card.text == first) == (BOB, False)


def test_nobody_can_answer_until_the_clock_runs(lounge):
    lounge.start("blankety-blank", PADS[:3])
    lounge.wait(1500)
    assert lounge.live(PADS[CY]) == ["pause"]
    lounge.reach(cues.Thinking)
    assert lounge.live(PADS[CY]) == ["pause"], "a press that was meant to hurry the reading"
    lounge.wait(HOLD_MS + 100)
    assert f"answer/{CY}/7" in lounge.live(PADS[CY])


def test_the_host_throws_out_a_card_before_its_clock_starts(lounge):
    lounge.start("blankety-blank", PADS[:3])
    first = lounge.match.view.card.text
    lounge.take("new-card")
    assert lounge.at(cues.BlankRead) and lounge.match.view.card.text != first


def test_a_stage_is_explained_once_an_evening_and_one_press_skips_it(lounge):
    lounge.start("blankety-blank", PADS[:3], explained=False)
    assert lounge.at(cues.Example)
    lounge.take("skip")
    assert lounge.at(cues.BlankRead)
    lounge.start("blankety-blank", explained=False)
    assert lounge.at(cues.BlankRead)


def test_every_stage_is_explained_in_a_whole_game_and_none_twice(lounge):
    lounge.start("blankety-blank", PADS[:3], explained=False)
    shown = []
    for _ in range(2):
        beats = 0
        while not lounge.match.beat.final:
            if lounge.at(cues.Example) and beats != lounge.match.beats:
                shown.append(lounge.match.beat.cue.lesson)
            beats = lounge.match.beats
            lounge.step()
        lounge.start("blankety-blank", explained=False)
    assert shown == list(cues.Lesson)


def test_sharers_go_in_turn_and_a_fumbled_hand_over_answers_for_nobody(lounge):
    lounge.start("blankety-blank", [KEYBOARD] * 3)
    answer(lounge, 2)
    lounge.wait(1000)
    assert (lounge.live(KEYBOARD), lounge.match.beat.waits_for()) == (["pause"], [BOB])
    assert "Over to Bob" in lounge.match.beat.words


def test_the_last_of_eight_sharers_is_not_cut_off_by_the_clock(lounge):
    lounge.start("blankety-blank", PADS[:1] * 8)
    for seat in range(8):
        lounge.reach(cues.Thinking)
        lounge.wait(8000)
        lounge.take(f"answer/{seat}/0")
    lounge.reach(cues.CountersFly)
    assert red(lounge) == [7, *[1] * 7]


def test_a_sharer_is_asked_twice_before_giving_no_answer(lounge):
    lounge.start("blankety-blank", [KEYBOARD] * 3)
    with pytest.raises(Refused, match="Ann has not answered"):
        lounge.take(f"pass/{ANN}")
    lounge.take(f"pass/{ANN}")
    assert lounge.match.beat.waits_for() == [BOB]


def test_own_words_scores_itself_when_the_judge_is_sure(lounge):
    lounge.start("blankety-blank", PHONES[:3], style=Style.OWN_WORDS)
    turn(lounge, "the telly", "Tellies", "bus")
    assert red(lounge) == [1, 1, 0]


@pytest.mark.parametrize(("verdict", "counters"), [("match", [1, 1, 0]), ("no-match", [0, 0, 0])])
def test_own_words_waits_for_the_table_when_the_judge_asks(lounge, verdict, counters):
    lounge.start("blankety-blank", PHONES[:3], style=Style.OWN_WORDS)
    answer(lounge, "sofa", "armchair", "bus")
    lounge.wait(60_000)
    assert lounge.match.beat.words == "Is “armchair” the same as “sofa”?"
    assert verdict not in lounge.live(PHONES[BOB])
    lounge.take(verdict)
    lounge.reach(cues.CountersFly)
    assert red(lounge) == counters


def test_an_objection_holds_the_scoring_until_the_table_has_had_its_say(lounge):
    lounge.start("blankety-blank", PHONES[:3], style=Style.OWN_WORDS)
    answer(lounge, "sofa", "sofa", "bus")
    lounge.take("object")
    lounge.wait(60_000)
    for offer in (f"verdict/{BOB}", f"verdict/{CY}", "score"):
        lounge.take(offer)
    assert red(lounge) == [1, 0, 1]


def test_a_pick_turn_that_is_undone_waits_to_be_corrected(lounge):
    lounge.start("blankety-blank", PADS[:3])
    turn(lounge, 0, 0, 1)
    lounge.take("undo")
    lounge.take("yes")
    lounge.wait(60_000)
    assert red(lounge) == [0, 0, 0]
    lounge.take(f"verdict/{CY}")
    lounge.take("score")
    assert red(lounge) == [2, 1, 1]


def test_what_is_typed_counts_and_an_edit_after_locking_says_that_it_is_unsent(lounge):
    lounge.start("blankety-blank", PHONES[:3], style=Style.OWN_WORDS)
    answer(lounge, "sofa")
    lounge.draft(f"answer/{ANN}", PHONES[ANN], "bus")
    lounge.draft(f"answer/{BOB}", PHONES[BOB], "sofa")
    assert "Not sent" in lounge.gate.page(PHONES[ANN]).note
    assert "typed counts" in lounge.gate.page(PHONES[BOB]).note
    lounge.reach(cues.CountersFly)
    assert red(lounge) == [1, 1, 0]


def test_only_a_seat_that_cannot_type_is_told_to_write_and_it_can_be_marked(lounge):
    lounge.start("blankety-blank", [*PHONES[:2], PADS[CY]], style=Style.OWN_WORDS)
    answer(lounge, "sofa", "bus")
    assert lounge.match.view.on_paper == {CY}
    assert "write" not in lounge.gate.page(PHONES[BOB]).note.lower()
    lounge.take("match")
    lounge.reach(cues.CountersFly)
    assert red(lounge) == [1, 0, 1]


def test_paper_asks_about_each_person_in_turn(lounge):
    lounge.start("blankety-blank", PADS[:1] * 4, style=Style.PAPER, length=Length.PARTY)
    lounge.take("ready")
    for name, verdict in (("Bob", "match"), ("Cy", "no-match"), ("Di", "match")):
        lounge.reach(cues.AnswerAsked)
        assert lounge.match.beat.words == f"{name}, show us! Is it the same as Ann’s?"
        lounge.take(verdict)
    lounge.reach(cues.BlankRead)
    assert red(lounge) == [2, 1, 0, 1]


@pytest.mark.parametrize("devices", [PADS[:3], [KEYBOARD] * 3, PADS[:1]])
def test_a_card_that_nobody_answers_pauses_and_can_still_be_played(lounge, devices):
    lounge.start("blankety-blank", devices)
    card = lounge.match.view.card.text
    lounge.wait(200_000)
    assert "Nobody answered" in lounge.gate.page(devices[0]).note
    lounge.take("back")
    assert (lounge.match.view.card.text, lounge.match.clock.seconds_left) == (card, 30)
    turn(lounge, *[0] * len(devices))
    assert lounge.match.view.card.text == card


def test_with_clocks_off_a_card_waits_until_the_host_finishes_it(lounge):
    lounge.evening.preferences.clocks = Clocks.OFF
    lounge.start("blankety-blank", PADS[:3])
    answer(lounge, 0, 0)
    lounge.gate.tick(600_000)
    assert lounge.at(cues.Thinking)
    for offer in ("pause", "game/finish", "yes"):
        lounge.take(offer)
    assert lounge.at(cues.AnswerShown)


@pytest.mark.parametrize("rests", [True, False])
def test_a_seat_that_misses_two_cards_running_is_offered_a_rest(lounge, rests):
    lounge.start("blankety-blank", PADS[:4])
    for last in (None, 3, None, None):
        lounge.wait_until(lambda: lounge.at(cues.BlankRead) or lounge.at(RestOffered))
        assert lounge.at(cues.BlankRead)
        turn(lounge, 0, 1, 2, last)
    lounge.reach(RestOffered(DI))
    if rests:
        lounge.take("rest", PADS[DI])
    lounge.reach(cues.BlankRead)
    assert (DI in lounge.match.state.out) == rests


def test_others_who_agree_get_a_reaction_and_no_counter(lounge):
    lounge.start("blankety-blank", PADS[:4])
    answer(lounge, 0, 5, 6, 5)
    lounge.reach(cues.AnswerJudged(3, echoes=(BOB,)))
    assert lounge.match.beat.words == "They agree, but it wins no counter."
    lounge.reach(cues.CountersFly)
    assert red(lounge) == [0] * 4


def test_when_two_boards_fill_together_the_loser_is_named(lounge):
    lounge.start("blankety-blank", PADS[:3])
    turn(lounge, 0, 0, 1)
    turn(lounge, 0, 0, 1)
    lounge.reach(cues.BoardFull(BOB))
    assert "Bob pips Ann" in lounge.match.beat.words


def test_a_panellist_with_its_own_name_stands_in_for_someone_who_leaves(lounge):
    lounge.start("blankety-blank", PADS[:3])
    seating.leave(lounge.evening, CY)
    lounge.reach(cues.Thinking)
    stand_in = lounge.match.state.players[-1]
    assert stand_in.panellist and stand_in.name != "Cy"
    turn(lounge, 0, 1)
    assert all(each.text for each in lounge.match.view.answers)
