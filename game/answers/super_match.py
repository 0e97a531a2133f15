"""Finds the row of a Super Match card that a typed answer wins.

People type "rowing" or "rowing boat" for "___ boat", so the card's own words are taken off first.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from game.answers.judge import LONGEST_ANSWER, Verdict, judge
from game.answers.lexicon import lexicon
from game.answers.padding import ARTICLES, OWNERS, without
from game.answers.phrases import run_together
from game.answers.text import is_picture, plain_words


@dataclass(frozen=True)
class RowVerdict:
    """Rows count from 0, which is worth the most. With neither field set, the answer is a miss."""

    row: int | None = None  # the row that it wins
    maybe: tuple[int, ...] = ()  # the rows that it might be, likeliest first, for the host to say

    @property
    def sure(self) -> bool:
        return not self.maybe


def find_row(card_text: str, answers: Sequence[str], typed: str) -> RowVerdict:
    """The verdict on `typed`, which is the same whether or not it repeats the card's words."""
    if len(typed) > LONGEST_ANSWER:
        return RowVerdict()
    before, after = _either_side(card_text)
    phrases = [f"{before}{answer}{after}" for answer in answers]
    for wordings in (answers, phrases):
        if rows := [row for row, text in enumerate(wordings) if _letters(text) == _letters(typed)]:
            return RowVerdict(rows[0])

    guess = _less_card_words(typed, before, after)
    verdicts = [judge(guess, answer) for answer in answers]
    same = [row for row, verdict in enumerate(verdicts) if verdict is Verdict.SAME]
    if len(same) == 1:
        return RowVerdict(same[0])
    close = [row for row, verdict in enumerate(verdicts) if verdict is Verdict.ASK]
    # "Report" is not "forecast", but a weather report may be a weather forecast.
    whole = f"{before}{guess}{after}"
    alike = [row for row, phrase in enumerate(phrases) if judge(whole, phrase) is Verdict.SAME]
    return RowVerdict(maybe=tuple(dict.fromkeys(same + alike + close)))


def _either_side(card_text: str) -> tuple[str, str]:
    before, _, after = re.sub("_+", "_", card_text).partition("_")
    return before, after


def _letters(text: str) -> str:
    """The text run together, less any pictures beside its words."""
    words = plain_words(text)
    return run_together([word for word in words if not is_picture(word)] or words)


def _less_card_words(typed: str, before: str, after: str) -> str:
    """What was typed for the blank itself."""
    words = without(ARTICLES | OWNERS, plain_words(typed))
    lead, tail = (
        [word for word in plain_words(side) if word not in ARTICLES | OWNERS]
        for side in (before, after)
    )
    rest = _less_tail(_less_lead(words, lead), tail)
    return typed if rest == words else " ".join(rest)


def _less_lead(words: list[str], lead: list[str]) -> list[str]:
    if not lead or not words:
        return words
    if len(words) > len(lead) and _say_the_same(words[: len(lead)], lead):
        return words[len(lead) :]
    rest = words[0].removeprefix(run_together(lead))  # as in "teapots"
    return [rest, *words[1:]] if _is_a_word(rest) else words


def _less_tail(words: list[str], tail: list[str]) -> list[str]:
    if not tail or not words:
        return words
    if len(words) > len(tail) and _say_the_same(words[-len(tail) :], tail):
        return words[: -len(tail)]
    rest = re.sub(f"{re.escape(run_together(tail))}(e?s)?$", "", words[-1])  # as in "speedboats"
    return [*words[:-1], rest] if _is_a_word(rest) else words


def _say_the_same(typed: list[str], printed: list[str]) -> bool:
    return judge(" ".join(typed), " ".join(printed)) is Verdict.SAME


def _is_a_word(text: str) -> bool:
    """What is left of "teapot" without its tea is a word, but what is left of "team" is not."""
    return len(text) > 2 and lexicon().common_rarity(text) is not None
