"""The checks that the editor shares with the readers, and the keys that cards are remembered by."""

from dataclasses import replace

import pytest

from game.cards import kinds
from game.cards.checking import phrase_line
from game.cards.deck import card_key
from game.cards.kinds import BlankCard, Phrase, SuperMatchCard
from game.cards.text import BadCard
from tests.cards.samples import PHRASES, blank_card, doubletake_card, super_match_card, tea_card


@pytest.mark.parametrize(
    "blank",
    [
        *("_", "__", "_" * 200, "_ _ _", "＿＿", "\\_\\_\\_", "BLANK", "[blank]", "(Blank)"),
        *("{blank}", "<BLANK>", "*blank*", "__blank__", "[ ]", "{}", "[___]", "[...]"),
        *("blank", "....", "…", "---"),
    ],
)
def test_the_usual_ways_of_writing_a_blank_are_understood(blank):
    assert blank_card(f"Pass the {blank}, please.", None, []).text == "Pass the ___, please."


@pytest.mark.parametrize(
    "text", ["A blank look ... and a ___.", "A BLANKET of ___.", "Foot___", "a_b is my ___"]
)
def test_words_that_only_resemble_a_blank_are_left_alone(text):
    assert blank_card(text, None, []).text == text


def test_a_card_is_tidied():
    card = blank_card("  Cafe\u0301\xa0 BLANK\n", " Pink", ["", " au  lait ", "\u200d"])
    assert card == BlankCard("Café ___", "pink", ("au lait",))


@pytest.mark.parametrize(
    ("make", "longest"),
    [
        (lambda n: blank_card("___".ljust(n, "a"), None, []), kinds.LONGEST_SENTENCE),
        (lambda n: blank_card("A ___", None, ["a" * n]), kinds.LONGEST_ANSWER),
        (lambda n: super_match_card("___".ljust(n, "a"), None, "abc"), kinds.LONGEST_SUPER_MATCH),
        (lambda n: doubletake_card("a" * n, PHRASES), kinds.LONGEST_CATEGORY),
        (lambda n: doubletake_card("A", [*PHRASES[1:], "a + " + "b" * n]), kinds.LONGEST_HALF),
        (lambda n: doubletake_card("A", [*PHRASES[1:], "a+b=" + "c" * n]), kinds.LONGEST_PHRASE),
    ],
)
def test_text_must_fit_the_screen(make, longest):
    assert make(longest)
    with pytest.raises(BadCard, match=f"shorten it to {longest}"):
        make(longest + 1)


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: blank_card("Wait... no gap", None, []), "no blank"),
        (lambda: blank_card("___", None, []), "only a blank"),
        (lambda: blank_card("BLANK and ___", None, []), "more than one"),
        (lambda: blank_card("A \ud800 ___", None, []), "damaged"),
        (lambda: super_match_card("A ___", "pink", "abc"), "gold or plain"),
        (lambda: super_match_card("A ___", None, ["a", " ", "c"]), "3 answers, not 2"),
        (lambda: super_match_card("A ___", None, "abcd"), "3 answers, not 4"),
        (lambda: doubletake_card(" ", PHRASES), "no category"),
        (lambda: doubletake_card("A", [*PHRASES[1:], ""]), "6 phrases, not 5"),
        (lambda: doubletake_card("A", [*PHRASES[1:], "a + b + c"]), "between two halves"),
        (lambda: doubletake_card("A", [*PHRASES[1:], "+ b"]), "no black half"),
    ],
)
def test_a_bad_card_says_what_is_wrong(make, words):
    with pytest.raises(BadCard, match=words):
        make()


@pytest.mark.parametrize(
    ("line", "phrase"),
    [
        ("rubber + duck", Phrase("rubber", "duck", "rubber duck")),
        ("sham + poo = shampoo", Phrase("sham", "poo", "shampoo")),
        ("C++ + code", Phrase("C++", "code", "C++ code")),
        ("two + two = 2 + 2 = 4", Phrase("two", "two", "2 + 2 = 4")),
    ],
)
def test_a_phrase_and_its_line_convert_both_ways(line, phrase):
    assert doubletake_card("A", [line, *PHRASES[1:]]).phrases[0] == phrase
    assert phrase_line(phrase) == line


def test_keys_never_change_because_users_files_hold_them():
    assert card_key(BlankCard("Gran’s café ___.")) == "13aa3c5531ecbf41"
    assert card_key(SuperMatchCard("Tea ___", None, ())) == "e07e9b15dd2a13a1"
    assert card_key(tea_card()) == "a5b881fc8eb28fc6"


def test_a_key_survives_small_edits():
    edited = BlankCard("GRAN'S  cafe\u0301, ___!", "pink", ("bun",))
    assert card_key(edited) == card_key(BlankCard("Gran’s café ___."))
    moved = replace(tea_card(), phrases=tea_card().phrases[::-1], deck="Other", number=9)
    assert card_key(moved) == card_key(tea_card())


def test_different_cards_have_different_keys():
    texts = ("Tea ___", "___ tea", "Τσάι ___", "🍵 ___", "🍰 ___")
    cards = [*map(BlankCard, texts), SuperMatchCard("Tea ___", None, ()), tea_card(), tea_card("B")]
    assert len({card_key(card) for card in cards}) == len(cards)
