"""Compares two typed answers. A false "same" is the worst error, so doubt goes to the table."""

import re
from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum
from functools import lru_cache

from game.answers.lexicon import Word, lexicon
from game.answers.numbers import with_figures
from game.answers.text import plain_words
from game.answers.typos import is_clear_typo, may_be_typo

_LONGEST = 200  # Anything longer is no answer to a card, and matches only its exact copy.
_ARTICLES = {"a", "an", "the", "some"}
_OWNERS = {"my", "your", "his", "her", "its", "our", "their", "one's"}
_FAMILY = {
    *("mother", "mum", "mom", "mummy", "mommy", "mam", "father", "dad", "daddy", "parent"),
    *("grandmother", "grandma", "gran", "granny", "nan", "nana", "grandfather", "grandpa"),
    *("grandad", "granddad", "wife", "husband", "sister", "brother", "son", "daughter"),
    *("aunt", "auntie", "aunty", "uncle", "cousin", "girlfriend", "boyfriend"),
}
_CONTRACTIONS = {
    f"{word}'s"
    for word in ("it", "he", "she", "that", "there", "here", "what", "who", "where", "how", "let")
}
_SMALL_WORDS = {"and", "or", "of", "to", "in", "on", "at", "for", "with", "by", "is", "be", "it"}
# How many words of each answer may be run together to make a pair: "ice creams", "icecream".
_JOINS = [(1, 1), (2, 1), (1, 2), (3, 1), (1, 3)]


class Verdict(StrEnum):
    SAME = "same"
    ASK = "ask"
    DIFFERENT = "different"


def load() -> None:
    """Read the word table now, so that the first verdict is quick. Safe on any thread."""
    lexicon()


def judge(a: str, b: str) -> Verdict:
    """Whether two answers match, in either order. A blank answer matches nothing."""
    if max(len(a), len(b)) > _LONGEST:
        return Verdict.SAME if a == b and not a.isspace() else Verdict.DIFFERENT
    ours, theirs = sorted([plain_words(a), plain_words(b)])
    if not ours:
        return Verdict.DIFFERENT
    if _run_together(ours) == _run_together(theirs):
        return Verdict.ASK if _gains_article(ours, theirs) else Verdict.SAME

    ours, theirs = _without(_ARTICLES, ours), _without(_ARTICLES, theirs)
    readings = [(ours, theirs), (_less_possessives(ours, theirs), _less_possessives(theirs, ours))]
    readings += [(with_figures(x), with_figures(y)) for x, y in readings]
    readings = [reading for n, reading in enumerate(readings) if reading not in readings[:n]]
    if any(_pair_off(x, y, _are_same) for x, y in readings):
        return Verdict.SAME
    if any(_are_close(_without(_OWNERS, x), _without(_OWNERS, y)) for x, y in readings):
        return Verdict.ASK
    return Verdict.DIFFERENT


def _run_together(words: list[str]) -> str:
    """Without spaces or apostrophes, except that 1 2 does not become 12."""
    text = re.sub(r"(?<!\d) | (?!\d)", "", " ".join(words))
    return text.replace("'", "") or text


def _gains_article(ours: list[str], theirs: list[str]) -> bool:
    """Whether closing a space made another word, as "a cross" makes "across"."""
    phrase, word = sorted([ours, theirs], key=len, reverse=True)
    is_split = len(word) == 1 and len(phrase) == 2 and phrase[0] in ("a", "an", "the")
    return is_split and lexicon().common_rarity(word[0]) is not None


def _without(dropped: set[str], words: list[str]) -> list[str]:
    """The last word always stays: it is the point of "vitamin A" and "kiss her"."""
    return [word for word in words[:-1] if word not in dropped] + words[-1:]


def _is_possessive(word: str) -> bool:
    return word.endswith(("'s", "s'")) and word not in _CONTRACTIONS


def _less_possessives(words: list[str], other: list[str]) -> list[str]:
    """Drop the possessives that the other answer has nothing to set against."""
    if not _OWNERS.isdisjoint(other[:-1]):
        return words
    words = _without(_OWNERS, words)
    if any(map(_is_possessive, other[:-1])):
        return words
    # Gran's teeth are teeth, but shepherd's pie is no mere pie, nor Mother's Day any day.
    owner, *owned = words
    is_family = _is_possessive(owner) and not _word(owner).forms.isdisjoint(_FAMILY)
    return owned if is_family and owned and _word(owned[-1]).is_thing else words


@lru_cache(maxsize=512)
def _word(text: str) -> Word:
    word = lexicon().look_up(text.replace("'", "") or text)
    if len(text) > 2 and text.endswith("'s") and text not in _CONTRACTIONS:
        owner = _word(text[:-2])
        rarity = word.rarity or owner.rarity
        return replace(
            word, rarity=rarity, forms=word.forms | owner.forms, kin=word.kin | owner.kin
        )
    return word


def _pair_off(ours: list[str], theirs: list[str], match: Callable[[Word, Word], bool]) -> bool:
    """Whether the answers match word for word, wherever each has put its spaces."""
    if _run_together(ours) == _run_together(theirs):
        return True
    while ours and theirs:
        for m, n in _JOINS:
            if m <= len(ours) and n <= len(theirs):
                a, b = _phrase(ours[:m]), _phrase(theirs[:n])
                if match(a, b) if m == n else not a.forms.isdisjoint(b.forms):
                    ours, theirs = ours[m:], theirs[n:]
                    break
        else:
            return False
    return not ours and not theirs


def _phrase(words: list[str]) -> Word:
    return _word(words[0] if len(words) == 1 else _run_together(words))


def _are_same(a: Word, b: Word) -> bool:
    return not a.forms.isdisjoint(b.forms) or is_clear_typo(a, b) or is_clear_typo(b, a)


def _are_kin(a: Word, b: Word) -> bool:
    # Driver and drives share a root, but neither is a form of the other.
    if a.text[:-1] == b.text[:-1] and a.text.endswith("er") != b.text.endswith("er"):
        return False
    return not a.kin.isdisjoint(b.kin)


def _are_alike(a: Word, b: Word) -> bool:
    return _are_kin(a, b) or may_be_typo(a, b) or may_be_typo(b, a)


def _are_close(ours: list[str], theirs: list[str]) -> bool:
    a, b = _phrase(ours), _phrase(theirs)
    return (
        _are_kin(a, b)
        or a.text.replace(" ", "") == b.text.replace(" ", "")
        or (1 in (len(ours), len(theirs)) and _are_alike(a, b))
        or _pair_off(ours, theirs, _are_alike)
        or _contains(ours, theirs)
        or _contains(theirs, ours)
    )


def _contains(whole: list[str], part: list[str]) -> bool:
    """Whether every word that matters in `part`, or its kin, is somewhere in `whole`."""
    wanted = [_word(word) for word in part if word not in _SMALL_WORDS]
    held = [_word(word) for word in whole]
    if len(wanted) == 1 and any(
        _are_alike(wanted[0], word) or _is_half_of(word, wanted[0]) for word in held
    ):
        return True
    held += [_phrase(whole[n : n + 2]) for n in range(len(whole) - 1)]
    return bool(wanted) and all(any(_are_kin(word, each) for each in held) for word in wanted)


def _is_half_of(compound: Word, half: Word) -> bool:
    """As bag is of handbag."""
    return any(
        len(part) > 2 and len(rest) > 2 and rest != whole and lexicon().common_rarity(rest)
        for whole in compound.forms
        for part in half.forms
        for rest in (whole.removeprefix(part), whole.removesuffix(part))
    )
