import pytest

from game.answers.super_match import RowVerdict, find_row
from game.cards.reading import read_deck
from game.files import SHIPPED_DECKS

BOAT = "___ boat", ("sailing", "rowing", "speed")
WEATHER = "Weather ___", ("forecast", "vane", "man")


def test_every_hidden_answer_of_our_cards_wins_its_own_row_alone_or_as_the_whole_phrase():
    cards = [card for path in SHIPPED_DECKS.glob("super-match-*") for card in read_deck(path).cards]
    assert len(cards) > 300
    wrong = []
    for card in cards:
        for row, answer in enumerate(card.answers):
            words = "".join(filter(str.isascii, answer)).strip()  # nobody types the picture
            phrase = card.text.replace("___", words)
            for typed in (words, phrase, phrase.replace(" ", ""), f"the {phrase.upper()}!"):
                if find_row(card.text, card.answers, typed) != RowVerdict(row):
                    wrong.append((card.text, typed))
    assert wrong == []


@pytest.mark.parametrize(
    ("card", "typed", "row"),
    [
        (BOAT, "a rowing boat", 1),
        (BOAT, "Rowing boats", 1),
        (BOAT, "speedboats", 2),
        (BOAT, "sailling boat", 0),
        (WEATHER, "weathr vane", 1),
        (("Tea ___", ("bag", "pot", "cosy")), "teapots", 1),
        (("Brush your ___", ("🦷 teeth", "💇 hair", "🐕 dog")), "brush my hair", 1),
        (("___'s Day", ("Mother", "Father", "Valentine")), "fathers day", 1),
        (("___ phone", ("mobile", "tele", "smart")), "smart phone", 2),
    ],
)
def test_an_answer_wins_however_it_is_put(card, typed, row):
    assert find_row(*card, typed) == RowVerdict(row)


@pytest.mark.parametrize("typed", ["banana", "banana boat", "", "  ", "?", "x" * 5000])
def test_another_answer_is_surely_a_miss(typed):
    verdict = find_row(*BOAT, typed)
    assert (verdict.row, verdict.sure) == (None, True)


@pytest.mark.parametrize(
    ("card", "typed", "maybe"),
    [(WEATHER, "report", (0,)), (WEATHER, "weather report", (0,)), (BOAT, "row boat", (1,))],
)
def test_a_near_answer_is_left_to_the_host(card, typed, maybe):
    verdict = find_row(*card, typed)
    assert (verdict.row, verdict.maybe, verdict.sure) == (None, maybe, False)
