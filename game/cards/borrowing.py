"""Borrowing answers for a blank card that has too few, from cards with a similar blank."""

import random
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

from game.cards.kinds import BLANK, MOST_ANSWERS, BlankCard

_FEWEST_TO_LEND = 4  # different answers; with fewer, a broader group is tried

# The groups that stand in for a word which no lending card has before its blank.
_SINGULAR, _OWNED, _BARE = "<singular>", "<owned>", "<bare>"
_GROUPS = {
    **dict.fromkeys(("a", "an", "another", "every", "each", "one"), _SINGULAR),
    **dict.fromkeys(("the", "my", "your", "his", "her", "its", "our", "their"), _OWNED),
    **dict.fromkeys(("of", "with", "without", "but", "for", "about", "some"), _BARE),
}
_LAST_RESORT = ("cheese", "custard", "socks", "jelly", "spaghetti", "glitter", "bananas", "mud")
# Few cards say "an", and no other card's answers can follow it.
_AFTER_AN = ("elephant", "umbrella", "onion", "octopus", "egg", "alien", "ice cream", "armchair")

_CLAUSE_END = re.compile(r"""[.!?:;,…]""")
_WORD = re.compile(r"[\w{}']+")


class Lender:
    """The box's answers, filed by the word that comes before their card's blank."""

    def __init__(self, cards: Iterable[BlankCard]) -> None:
        # An answer is listed once for each card that has it, so the most adaptable are likeliest.
        self._answers: defaultdict[str, list[str]] = defaultdict(list, an=[*_AFTER_AN])
        for card in cards:
            for word in _words_before_blank(card.text)[-1:]:
                self._answers[word] += card.answers
                if group := _group(word):
                    self._answers[group] += card.answers

    def with_answers(self, card: BlankCard, chance: random.Random) -> BlankCard:
        """The card itself if it offers a choice, and otherwise a copy that does."""
        if card.offers_a_choice:
            return card
        pools = (self._answers.get(key, []) for key in _likeliest_keys(card.text))
        pool = next((p for p in pools if len(set(p)) >= _FEWEST_TO_LEND), list(_LAST_RESORT))
        different = {_gist(answer): answer for answer in card.answers}
        for answer in chance.sample(pool, len(pool)):
            if len(different) < MOST_ANSWERS:
                different.setdefault(_gist(answer), answer)
        answers = tuple(different.values())
        if card.retort and card.answers:  # the answer that it was written for stays last
            return replace(card, answers=answers[1:] + card.answers)
        return replace(card, answers=answers, retort="")


def _words_before_blank(text: str) -> list[str]:
    """The words of the blank's own clause that lead up to it."""
    clause = _CLAUSE_END.split(text.partition(BLANK)[0])[-1]
    return _WORD.findall(clause.casefold().replace("’", "'"))


def _group(word: str) -> str | None:
    return _OWNED if word.endswith(("'s", "s'")) else _GROUPS.get(word)


def _likeliest_keys(text: str) -> Iterator[str]:
    """The words and groups to look for answers under, the best fit first."""
    words = _words_before_blank(text)
    yield from words[-1:]
    # In "a big hairy ___", it is the "a" that says what will fit.
    yield from filter(None, map(_group, reversed(words[-3:])))
    yield _BARE


def _gist(answer: str) -> str:
    """An answer as it is compared, so that "sock" and "🧦 Socks" are not both offered."""
    return "".join(filter(str.isalnum, answer.casefold())).removesuffix("s")
