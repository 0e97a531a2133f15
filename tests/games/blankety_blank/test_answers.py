"""The answers that panellists give, and the verdicts that the game proposes."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from game.cards.kinds import BlankCard, SuperMatchCard
from game.engine.names import PANELLISTS, temperament_of
from game.games.blankety_blank.rules.moves import FinalAnswer, Reveal
from game.games.blankety_blank.verdicts import compare_answers, value_answer
from game.games.shared.panellists import panellist_answer
from tools.rigs.lounge import ANN, BOB, CY, DI

TEA = SuperMatchCard("Tea ___", None, ("bag", "pot", "cosy"))


@pytest.mark.parametrize(
    ("temperament", "favourites"),
    [("sensible", "abcdefgh"), ("contrary", "cdefgh"), ("silly", "hgfedcba")],
)
def test_a_panellists_temperament_shows_in_its_answers(temperament, favourites):
    card, chance = BlankCard("Mind the ___.", answers=tuple("abcdefgh")), random.Random(0)
    name = next(each for each in PANELLISTS if temperament_of(each) == temperament)
    given = Counter(panellist_answer(card, name, chance) for _ in range(5000))
    assert "".join(answer for answer, _ in given.most_common()) == favourites


@pytest.mark.parametrize("name", PANELLISTS[:3])
@pytest.mark.parametrize(("answers", "given"), [((), None), (("gap",), "gap")])
def test_a_panellist_makes_do_with_what_the_card_has(name, answers, given):
    card = BlankCard("Mind the ___.", answers=answers)
    assert panellist_answer(card, name, random.Random(0)) == given


def test_typed_answers_are_judged_and_doubtful_ones_go_to_the_table():
    answers = {ANN: "sofa", BOB: "The Sofas", CY: "armchair", DI: "banana"}
    assert compare_answers(answers, ANN) == Reveal(same=(BOB,), unsure=(CY,))


def test_picked_answers_match_only_themselves():
    answers = {ANN: "sofa", BOB: "sofas", CY: "couch", DI: "sofa"}
    assert compare_answers(answers, ANN, picked=True) == Reveal(same=(DI,))


def test_nothing_is_proposed_when_the_turn_player_has_no_answer():
    assert compare_answers({BOB: None, CY: "sofa"}, ANN) == Reveal()


@pytest.mark.parametrize(("typed", "gold"), [("Bags", 3), ("a pot", 2), ("cosy", 1), ("towel", 0)])
def test_the_three_super_match_answers_are_worth_three_two_and_one(typed, gold):
    assert value_answer(typed, TEA) == FinalAnswer(typed, gold, sure=True)


def test_a_sure_super_match_answer_comes_before_a_doubtful_one_worth_more():
    assert value_answer("sofa", replace(TEA, answers=("armchair", "sofa", "pot"))) == FinalAnswer(
        "sofa", 2, True
    )
    assert value_answer("sofa", replace(TEA, answers=("armchair", "bag", "pot"))) == FinalAnswer(
        "sofa", 3, False
    )


def test_a_super_match_answer_said_aloud_is_left_to_the_host():
    assert value_answer("", TEA).gold is None
