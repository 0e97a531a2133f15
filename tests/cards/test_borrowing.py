"""A card needs only its sentence."""

import random

import pytest

from game.cards.borrowing import Lender
from game.cards.kinds import BlankCard

A = ("hat", "goat", "kite", "drum")
AN = ("egg", "owl", "apple", "igloo")
MY = ("teeth", "trousers", "wig", "lunch")
OF = ("gravy", "bees", "jam", "soot")
LENDER = Lender(
    BlankCard(f"Here is {word} ___.", None, answers)
    for word, answers in {"a": A, "an": AN, "my": MY, "of": OF}.items()
)


def lent(card, lender=LENDER):
    return lender.with_answers(card, random.Random(0))


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("Gran rode A ___.", A),
        ("Gran rode a big hairy ___.", A + AN),
        ("Who took {star}’s ___?", MY),
        ("Who took their ___?", MY),
        ("Gran loves ___.", OF),
        ("___ ruined it.", OF),
        ("What is this a picture of, in a word? ___", OF),
    ],
)
def test_the_answers_come_from_cards_that_lead_up_to_the_blank_alike(text, answers):
    assert set(lent(BlankCard(text)).answers) == set(answers)


def test_an_is_followed_by_a_vowel_though_no_card_says_it():
    answers = lent(BlankCard("Gran rode an ___."), Lender([BlankCard("A ___.", None, A)])).answers
    assert len(answers) == 8
    assert all(answer[0] in "aeiou" for answer in answers)


def test_a_card_that_offers_a_choice_borrows_nothing():
    card = BlankCard("A ___.", None, ("this", "that"))
    assert lent(card) == card


def test_a_lone_answer_stays_likeliest_and_is_not_offered_twice():
    answers = lent(BlankCard("A ___.", None, ("Hats",))).answers
    assert (answers[0], set(answers[1:])) == ("Hats", set(A) - {"hat"})


def test_a_retort_stays_with_its_answer_or_is_dropped():
    card = lent(BlankCard("A ___.", None, ("yak",), "A yak!"))
    assert (card.answers[-1], card.retort, len(card.answers)) == ("yak", "A yak!", 5)
    assert lent(BlankCard("A ___.", None, (), "A yak!")).retort == ""


def test_a_card_is_playable_with_nobody_to_borrow_from():
    assert len(lent(BlankCard("A ___."), Lender([])).answers) == 8
