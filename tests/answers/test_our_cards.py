from functools import cache
from itertools import combinations

import pytest

from game.answers.judge import Verdict, judge
from game.answers.text import plain_words
from game.cards.reading import read_deck
from game.files import SHIPPED_DECKS


@pytest.fixture
def only_sameness(monkeypatch):
    """Most of the judge's time goes on reading an answer, and on telling “ask” from “different”."""
    monkeypatch.setattr("game.answers.judge.plain_words", cache(plain_words))
    for closeness in ("are_close", "describe_one_thing", "tell_of_one_thing"):
        monkeypatch.setattr(f"game.answers.judge.{closeness}", lambda *_: False)
    assert judge("a settee", "sofas") is Verdict.SAME


@pytest.mark.parametrize(("decks", "fewest"), [("blanks-*", 19_000), ("super-match-*", 950)])
def test_no_two_answers_on_one_of_our_cards_are_the_same(only_sameness, decks, fewest):
    paths = SHIPPED_DECKS.glob(f"{decks}.yaml")
    cards = [card for path in paths for card in read_deck(path).cards]
    # Card by card, the words stay in the judge's cache.
    pairs = dict.fromkeys(pair for card in cards for pair in combinations(card.answers, 2))
    assert len(pairs) >= fewest
    assert [pair for pair in pairs if judge(*pair) is Verdict.SAME] == []
