"""The decks in the box are plentiful, clean and do not repeat themselves."""

import re
from collections import Counter

import pytest

from game.cards.deck import card_key
from game.cards.kinds import MOST_ANSWERS, SIDES, Kind
from game.cards.reading import deck_files, read_deck
from game.files import SHIPPED_DECKS

DECKS = [read_deck(path) for path in deck_files([SHIPPED_DECKS])]


def cards_of(kind):
    return [card for deck in DECKS if deck.kind is kind for card in deck.cards]


def repeated(things, times=2):
    return [thing for thing, count in Counter(things).items() if count >= times]


def words(text):
    return re.findall(r"\w+", re.sub("['’]", "", text.casefold()))


def test_there_are_no_problems_or_warnings():
    assert [str(problem) for deck in DECKS for problem in deck.problems] == []


@pytest.mark.parametrize(
    ("kind", "fewest"), [(Kind.BLANKS, 400), (Kind.SUPER_MATCH, 300), (Kind.DOUBLETAKE, 200)]
)
def test_there_are_enough_cards(kind, fewest):
    assert len(cards_of(kind)) >= fewest


@pytest.mark.parametrize("kind", SIDES)
def test_half_of_the_cards_are_on_each_side(kind):
    cards = cards_of(kind)
    assert Counter(card.side for card in cards) == dict.fromkeys(SIDES[kind], len(cards) / 2)


def test_only_about_a_tenth_of_the_blank_cards_are_cheeky():
    cheeky = [deck for deck in DECKS if deck.rating == "cheeky"]
    assert {deck.kind for deck in cheeky} <= {Kind.BLANKS}
    assert sum(len(deck.cards) for deck in cheeky) <= len(cards_of(Kind.BLANKS)) / 8


def test_every_blank_card_has_eight_short_answers():
    cards = cards_of(Kind.BLANKS)
    assert [card.text for card in cards if len(card.answers) != MOST_ANSWERS] == []
    assert [answer for card in cards for answer in card.answers if len(answer) > 18] == []


def test_no_card_is_in_the_box_twice():
    cards = [card for deck in DECKS for card in deck.cards]
    twice = repeated(map(card_key, cards))
    assert [card for card in cards if card_key(card) in twice] == []


def test_no_phrase_is_in_the_box_twice():
    phrases = [phrase for card in cards_of(Kind.DOUBLETAKE) for phrase in card.phrases]
    assert repeated("".join(words(phrase.answer)) for phrase in phrases) == []


def test_no_six_words_run_alike_on_three_cards():
    runs = []
    for card in cards_of(Kind.BLANKS) + cards_of(Kind.SUPER_MATCH):
        said = words(card.text)
        runs += {" ".join(said[start : start + 6]) for start in range(len(said) - 5)}
    assert repeated(runs, times=3) == []


def test_a_title_finds_one_pile_of_printed_cards():
    assert repeated(deck.title for deck in DECKS if deck.kind is Kind.DOUBLETAKE) == []
