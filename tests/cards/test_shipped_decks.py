"""The decks in the box are plentiful, clean, varied and fair to play."""

import re
import unicodedata
from collections import Counter

import pytest

from game.cards.checking import phrase_line
from game.cards.deck import card_key
from game.cards.folders import deck_files
from game.cards.kinds import BLANK, MOST_ANSWERS, SIDES, BlankCard, DoubleTakeCard, Kind, Phrase
from game.cards.placeholders import is_about_star, names_someone
from game.cards.reading import read_deck
from game.cards.reworded import as_reworded, new_keys
from game.files import SHIPPED_DECKS

DECKS = [read_deck(path) for path in deck_files([SHIPPED_DECKS])]

SMALL_WORDS = {"a", "an", "and", "at", "for", "in", "of", "on", "the", "to", "with"}
VOWEL_SOUND = re.compile(
    r"(?!uni[^nm]|us[eu]|uku|ufo|eu|ewe|once|one(?!r))[aeiou]|hour|heir|hono|x ray"
)
SO_THAT = re.compile(r"(?<!, )\bso (?!that)[^.,!?]+ that\b")


def cards_of(kind, rating=None):
    decks = [deck for deck in DECKS if deck.kind is kind and rating in (None, deck.rating)]
    return [card for deck in decks for card in deck.cards]


def phrases():
    return [phrase for card in cards_of(Kind.DOUBLETAKE) for phrase in card.phrases]


def repeated(things, times=2):
    return [thing for thing, count in Counter(things).items() if count >= times]


def words(text):
    return re.findall(r"\w+", re.sub("['’]", "", text.casefold()))


def letters(text):
    return "".join(words(text))


def stems(text):
    return {word.removesuffix("s") for word in words(text) if word not in SMALL_WORDS}


def thing_named(answer):
    """One name for "dog", "the dog", "dogs" and "🐶 dog"."""
    return frozenset(stems(answer))


def article_for(answer):
    return "an" if VOWEL_SOUND.match(" ".join(words(answer))) else "a"


def is_sound_alike(phrase):
    """Goes by spelling, so it misses puns such as car + rot, and the true count is higher."""
    halves = f"{phrase.black} {phrase.white}"
    whole = words(phrase.answer)
    spelled_out = all(any(word.startswith(part) for word in whole) for part in words(halves))
    return not spelled_out and letters(halves) != letters(phrase.answer)


@pytest.mark.parametrize(
    ("answer", "article"),
    [("🦉 owl", "an"), ("hour", "an"), ("umbrella", "an"), ("🦄 unicorn", "a"), ("horse", "a")],
)
def test_an_article_goes_by_the_first_sound(answer, article):
    assert article_for(answer) == article


def test_a_sound_alike_is_more_than_words_joined():
    assert is_sound_alike(Phrase("spin", "itch", "spinach"))
    assert not is_sound_alike(Phrase("cup", "cake", "cupcake"))
    assert not is_sound_alike(Phrase("bird", "nest", "the bird's nest"))


def test_there_are_no_problems_or_warnings():
    assert [str(problem) for deck in DECKS for problem in deck.problems] == []


@pytest.mark.parametrize(
    ("kind", "in_all", "for_little_ones"),
    [(Kind.BLANKS, 750, 60), (Kind.SUPER_MATCH, 330, 24), (Kind.DOUBLETAKE, 330, 30)],
)
def test_there_are_enough_cards(kind, in_all, for_little_ones):
    assert len(cards_of(kind)) >= in_all
    assert len(cards_of(kind, "little")) >= for_little_ones


def test_the_blank_cards_are_not_piled_on():
    assert len(cards_of(Kind.BLANKS)) <= 900


@pytest.mark.parametrize(("rating", "at_least"), [("family", 400), ("little", 50)])
def test_there_are_enough_cards_about_the_star(rating, at_least):
    assert sum(is_about_star(card.text) for card in cards_of(Kind.BLANKS, rating)) >= at_least


def test_cheeky_cards_name_nobody_in_the_room():
    cards = cards_of(Kind.BLANKS, "cheeky")
    assert [card for card in cards if names_someone(card.text + card.retort)] == []


def test_there_are_enough_retorts():
    assert sum(bool(card.retort) for card in cards_of(Kind.BLANKS)) >= 200


def test_every_retort_is_short():
    assert [card.retort for card in cards_of(Kind.BLANKS) if len(card.retort) > 60] == []


@pytest.mark.parametrize("kind", SIDES)
def test_about_half_of_the_cards_are_on_each_side(kind):
    cards = cards_of(kind)
    half = pytest.approx(len(cards) / 2, rel=0.02)
    assert Counter(card.side for card in cards) == dict.fromkeys(SIDES[kind], half)


def test_only_a_few_of_the_blank_cards_are_cheeky():
    cheeky = [deck for deck in DECKS if deck.rating == "cheeky"]
    assert {deck.kind for deck in cheeky} <= {Kind.BLANKS}
    assert sum(len(deck.cards) for deck in cheeky) <= len(cards_of(Kind.BLANKS)) / 8


def test_every_blank_card_is_short():
    assert [card.text for card in cards_of(Kind.BLANKS) if len(card.text) > 160] == []


def test_every_blank_card_has_eight_different_short_answers():
    cards = cards_of(Kind.BLANKS)
    assert [
        card for card in cards if len(set(map(thing_named, card.answers))) != MOST_ANSWERS
    ] == []
    assert [answer for card in cards for answer in card.answers if len(answer) > 18] == []


def test_a_or_an_before_the_blank_suits_every_answer():
    clashes = [
        (card.text, answer)
        for card in cards_of(Kind.BLANKS) + cards_of(Kind.SUPER_MATCH)
        if (before := re.search(rf"\b(an?) {BLANK}", card.text.casefold()))
        for answer in card.answers
        if article_for(answer) != before[1]
    ]
    assert clashes == []


def test_no_answer_is_on_more_than_three_blank_cards_in_a_hundred():
    cards = cards_of(Kind.BLANKS)
    uses = Counter(thing_named(answer) for card in cards for answer in card.answers)
    assert {thing: count for thing, count in uses.items() if count > 0.03 * len(cards)} == {}


def test_few_blank_cards_have_the_so_that_shape():
    cards = cards_of(Kind.BLANKS)
    assert sum(bool(SO_THAT.search(card.text)) for card in cards) / len(cards) <= 0.13


def test_every_answer_for_little_ones_begins_with_a_picture():
    answers = [answer for card in cards_of(Kind.BLANKS, "little") for answer in card.answers]
    assert [answer for answer in answers if unicodedata.category(answer[0]) != "So"] == []


def test_every_doubletake_card_has_a_sound_alike_and_a_third_have_two():
    cards = cards_of(Kind.DOUBLETAKE)
    counts = {card: sum(map(is_sound_alike, card.phrases)) for card in cards}
    assert [card.category for card in cards if counts[card] == 0] == []
    assert sum(counts[card] >= 2 for card in cards) > len(cards) / 3


def test_no_half_is_used_more_than_ten_times():
    halves = [letters(half) for phrase in phrases() for half in (phrase.black, phrase.white)]
    assert repeated(halves, times=11) == []


def test_no_category_gives_away_a_half_or_an_answer():
    given_away = [
        (card.category, phrase.answer)
        for card in cards_of(Kind.DOUBLETAKE)
        for phrase in card.phrases
        if stems(card.category) & stems(phrase_line(phrase))
    ]
    assert given_away == []


def test_no_card_is_in_the_box_twice():
    cards = [card for deck in DECKS for card in deck.cards]
    twice = repeated(map(card_key, cards))
    assert [card for card in cards if card_key(card) in twice] == []


def test_no_phrase_is_in_the_box_twice():
    assert repeated(letters(phrase.answer) for phrase in phrases()) == []


def test_no_six_words_run_alike_on_three_cards():
    runs = []
    for card in cards_of(Kind.BLANKS) + cards_of(Kind.SUPER_MATCH):
        said = words(card.text)
        runs += {" ".join(said[start : start + 6]) for start in range(len(said) - 5)}
    assert repeated(runs, times=3) == []


def test_a_title_finds_one_pile_of_printed_cards():
    assert repeated(deck.title for deck in DECKS if deck.kind is Kind.DOUBLETAKE) == []


def test_a_reworded_card_leads_straight_to_a_card_in_the_box():
    shipped = {card_key(card) for deck in DECKS for card in deck.cards}
    assert set(new_keys().values()) - shipped == set()
    assert set(new_keys()) & shipped == set()


def cards_counted_as_seen(earlier_card, kind):
    seen = set(as_reworded([card_key(earlier_card)]))
    return [card for card in cards_of(kind) if card_key(card) in seen]


@pytest.mark.parametrize(
    "earlier_text",
    [
        '"My husband\'s back early!" cried Rita. "Quick, get in the ___!"',
        "\"My husband's back, and there's already someone in the wardrobe!\" cried Rita. "
        '"Quick, get in the ___!"',
    ],
    ids=["first release", "second release"],
)
def test_a_card_that_was_reworded_twice_stays_seen_from_either_release(earlier_text):
    (today,) = cards_counted_as_seen(BlankCard(earlier_text), Kind.BLANKS)
    assert "someone in the wardrobe" in today.text


def test_a_doubletake_card_stays_seen_when_a_phrase_is_replaced():
    answers = ["doughnut", "bagel", "baguette", "pastry", "crumpet", "breadstick"]
    earlier = DoubleTakeCard("At the bakery", tuple(Phrase("", "", answer) for answer in answers))
    (today,) = cards_counted_as_seen(earlier, Kind.DOUBLETAKE)
    assert today.category == "At the bakery"
