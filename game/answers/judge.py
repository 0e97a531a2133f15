"""Compares two typed answers."""

from enum import StrEnum

from game.answers.text import plain_words


class Verdict(StrEnum):
    SAME = "same"
    ASK = "ask"
    DIFFERENT = "different"


def load() -> None:
    """Read the word tables. This first judge has none."""


def judge(a: str, b: str) -> Verdict:
    """Whether two answers match."""
    ours, theirs = plain_words(a[:200]), plain_words(b[:200])
    if not ours or not theirs:
        return Verdict.DIFFERENT
    if "".join(ours) == "".join(theirs):
        return Verdict.SAME
    if set(ours) <= set(theirs) or set(theirs) <= set(ours):
        return Verdict.ASK
    return Verdict.DIFFERENT
