"""The answers that panellists give, and the verdicts that the game proposes."""

import random
from collections import Counter

import pytest
from game.party.controls import KEYBOARD
from game.party.panellists import panellist_answer
from game.party.verdicts import compare_answers, value_answer

from game.cards.kinds import BlankCard
from game.games.blankety_blank.rules import moves
from tests.party.evenings import PANELLIST, start
from tests.rules.tables import ANN, BOB, CY, DI, SUPER_MATCH


def test_panellists_favour_the_likely_answers_but_may_give_any():
    card, chance = BlankCard("Mind the ___.", answers=tuple("abcdefgh")), random.Random(0)
    given = Counter(panellist_answer(card, chance) for _ in range(5000))
    assert "".join(answer for answer, _ in given.most_common()) == "abcdefgh"


def test_a_panellist_passes_on_a_card_without_answers():
    assert panellist_answer(BlankCard("Mind the ___."), random.Random(0)) is None


def test_panellists_lock_before_any_person_can_so_they_know_no_secret(party):
    show = start(party, (KEYBOARD, PANELLIST, PANELLIST))
    assert not show.view.locked
    show.start_clock()
    assert show.view.locked == {BOB, CY}


def test_typed_answers_are_judged_and_doubtful_ones_go_to_the_table():
    answers = {ANN: "sofa", BOB: "The Sofas", CY: "couch", DI: "banana"}
    assert compare_answers(answers, ANN) == moves.Reveal(same=(BOB,), unsure=(CY,))


def test_picked_answers_match_only_themselves():
    answers = {ANN: "sofa", BOB: "sofas", CY: "couch", DI: "sofa"}
    assert compare_answers(answers, ANN, picked=True) == moves.Reveal(same=(DI,))


def test_nothing_is_proposed_when_the_turn_player_has_no_answer():
    assert compare_answers({BOB: None, CY: "sofa"}, ANN) == moves.Reveal()


@pytest.mark.parametrize(("typed", "gold"), [("Bags", 3), ("a pot", 2), ("cosy", 1), ("towel", 0)])
def test_the_three_super_match_answers_are_worth_three_two_and_one(typed, gold):
    assert value_answer(typed, SUPER_MATCH.answers) == moves.FinalAnswer(typed, gold, sure=True)


def test_a_sure_super_match_answer_comes_before_a_doubtful_one_worth_more():
    assert value_answer("couch", ("sofa", "couch", "bed")) == moves.FinalAnswer("couch", 2, True)
    assert value_answer("couch", ("sofa", "lamp", "bed")) == moves.FinalAnswer("couch", 3, False)


def test_a_super_match_answer_said_aloud_is_left_to_the_host():
    assert value_answer("", SUPER_MATCH.answers).gold is None
