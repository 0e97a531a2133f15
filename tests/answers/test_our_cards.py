from itertools import combinations

import pytest
import yaml

from game.answers.judge import Verdict, judge
from game.files import ASSETS


@pytest.mark.parametrize("decks", ["blanks-*.yaml", "super-match-*.yaml"])
def test_no_two_answers_on_one_of_our_cards_are_the_same(decks):
    paths = sorted((ASSETS.parent / "decks").glob(decks))
    cards = [card for path in paths for card in yaml.safe_load(path.read_bytes())["cards"]]
    pairs = {pair for card in cards for pair in combinations(card["answers"], 2)}
    assert len(pairs) > 500
    assert [pair for pair in pairs if judge(*pair) is Verdict.SAME] == []
