"""What the presenter makes of the answers."""

from dataclasses import replace

import pytest

from game.cards.kinds import BlankCard
from game.games.blankety_blank import cues
from game.games.blankety_blank.options import Length
from game.games.shared import lines
from game.games.shared.rules.cards import Style
from game.games.shared.rules.moves import Deal
from tests.steps.blankety import answer, turn
from tests.steps.speech import captions
from tools.rigs.lounge import ANN, BOB, CY, PADS, PHONES

THINGS = ("socks", "cheese", "sand", "bees", "spoons", "jelly", "moss", "a tuba")
SUITCASE = BlankCard("{star} packed nothing but ___.", None, THINGS, "Play us out, {star}.")
CARDS = [replace(SUITCASE, text=f"{n}: {SUITCASE.text}", retort="") for n in range(9)]
NEVER_FULL = {"length": Length.CUSTOM, "red": 8}


def read_backs(said):
    return [each.split("but ")[1] for each in said if "nothing but" in each]


def test_an_answer_is_read_back_in_its_sentence_as_it_lands_and_never_before(lounge):
    said = captions(lounge)
    lounge.start("blankety-blank", PADS[:3], cards=[SUITCASE])
    answer(lounge, *THINGS[:3])
    for place in range(3):
        while not lounge.at(cues.AnswerShown(place)):
            assert not any(THINGS[place] in each for each in said)
            lounge.wait()
        assert lounge.evening.presenter.caption == f"Ann packed nothing but {THINGS[place]}."


def test_three_answers_at_most_are_read_back_and_none_twice(lounge):
    said = captions(lounge)
    lounge.start("blankety-blank", PADS, cards=[SUITCASE])
    turn(lounge, "sand", "sand", "socks", "bees", "bees", "jelly", "moss", "spoons")
    assert read_backs(said) == ["sand.", "bees.", "jelly."]


@pytest.mark.parametrize(("given", "retorts"), [("Tuba!", 1), ("a trumpet", 0)])
def test_the_silliest_answer_gets_the_cards_retort_once(lounge, given, retorts):
    said = captions(lounge)
    lounge.start("blankety-blank", PHONES[:3], cards=[SUITCASE], style=Style.OWN_WORDS)
    turn(lounge, "socks", given, given)
    assert said.count("Play us out, Ann.") == retorts


def test_panellists_get_no_remark_and_less_time_than_a_person(lounge):
    said = captions(lounge)
    lounge.start("blankety-blank", PADS[:1], cards=[SUITCASE])
    answer(lounge, "bees")
    lounge.reach(cues.AnswerShown(0))
    said.clear()
    lounge.reach(cues.AnswerShown(1))
    assert lounge.match.beat.lasts < 1000
    lounge.reach(cues.LastLaughs)
    assert not any(said)


@pytest.mark.parametrize(
    ("answers", "remark"),
    [
        ((0, 0, 0, 0), lines.ALL_THE_SAME),
        ((0, 0, 1, 0), lines.LONE_ANSWER),
        ((0, 0, 1, 2), None),
        ((0, 1, 2, 3), None),
    ],
)
def test_it_sums_up_only_when_there_is_something_to_say_and_all_is_out(lounge, answers, remark):
    said = lounge.note_lines()
    lounge.start("blankety-blank", PADS[:4], cards=CARDS, **NEVER_FULL)
    answer(lounge, *answers)
    said.clear()
    lounge.reach(cues.AnswerShown(3))
    assert not said
    lounge.reach(cues.CountersFly)
    assert said == ([remark] if remark else [])


@pytest.mark.parametrize(
    ("cards", "remark"),
    [
        ([(THINGS[n], THINGS[n], "moss" if n else "jelly") for n in range(3)], "SAME_PAIR_AGAIN"),
        ([("cheese", THINGS[n + 2], THINGS[n + 3]) for n in range(3)], "THIRD_TIME"),
    ],
)
def test_it_notices_a_habit_the_third_time(lounge, cards, remark):
    said, times = lounge.note_lines(), []
    lounge.start("blankety-blank", PADS[:3], cards=CARDS, **NEVER_FULL)
    for answers in cards:
        turn(lounge, *answers)
        times.append(said.count(getattr(lines, remark)))
    assert times == [0, 0, 1]


def test_it_calls_back_once_to_the_biggest_laugh_when_that_is_a_few_cards_old(lounge):
    said = captions(lounge)
    lounge.start("blankety-blank", PADS[:3], cards=CARDS, **NEVER_FULL)
    listener, spoke = lounge.match.director._blanks.listener, []
    answer(lounge, "socks", "sand", "jelly")
    lounge.take(f"laugh/{CY}", PADS[ANN])
    lounge.reach(cues.CountersFly)
    for n in range(4):
        turn(lounge, THINGS[n], THINGS[n + 1], THINGS[n + 2])
        spoke.append(listener.call_back(lounge.match.state.laughs))
        if spoke[-1]:
            assert "jelly" in said[-1] and "Cy" in said[-1]
    assert spoke == [False, False, True, False]


def test_a_cards_writer_is_named_only_after_the_reveal(lounge):
    said = lounge.note_lines()
    match = lounge.start("blankety-blank", PADS[:3])
    match.play(Deal(SUITCASE, tuple(range(8)), writer=lounge.table[BOB].name))
    answer(lounge, 0, 1, 2)
    lounge.reach(cues.LastLaughs)
    assert lines.WRITTEN_BY not in said
    lounge.reach(cues.CountersFly)
    assert said[-1] is lines.WRITTEN_BY


def test_an_answers_own_punctuation_is_never_doubled(rig):
    said = captions(rig)
    card = BlankCard("Has anybody seen my ___?", answers=THINGS)
    rig.start("blankety-blank", PHONES[:3], cards=[card], style=Style.OWN_WORDS)
    answer(rig, "Socks.", "Hat!", "teeth?")
    for place, word in enumerate(("Socks", "Hat", "teeth")):
        rig.reach(cues.AnswerShown(place))
        rig.wait(500)
        assert f"{word}?" in rig.words() and f"{word}”." in rig.match.beat.words
        assert said[-1] == f"Has anybody seen my {word}?"
