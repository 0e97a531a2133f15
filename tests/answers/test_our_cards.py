from itertools import combinations

import pytest

from game.answers.judge import Verdict, judge
from game.cards.reading import read_deck
from game.files import SHIPPED_DECKS


@pytest.mark.parametrize("decks", ["blanks-*.yaml", "super-match-*.yaml"])
def test_no_two_answers_on_one_of_our_cards_are_the_same(decks):
    cards = [card for path in SHIPPED_DECKS.glob(decks) for card in read_deck(path).cards]
    # Card by card, the words stay in the judge's cache.
    pairs = dict.fromkeys(pair for card in cards for pair in combinations(card.answers, 2))
    assert len(pairs) > 500
    assert [pair for pair in pairs if judge(*pair) is Verdict.SAME] == []
