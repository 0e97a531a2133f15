"""Compares two typed answers. A false "same" is the worst error, so doubt goes to the table."""

from enum import StrEnum
from itertools import product

from game.answers.closeness import are_close, describe_one_thing, tell_of_one_thing
from game.answers.lexicon import Word, lexicon
from game.answers.numbers import with_figures
from game.answers.padding import (
    OWNERS,
    less_fillers,
    less_helping,
    less_pictures,
    without,
)
from game.answers.phrases import (
    CONTRACTIONS,
    as_phrase,
    as_word,
    name_one_thing,
    pair_off,
    run_together,
    share_form,
)
from game.answers.pictures import is_only_pictures, keywords, one_by_one, spelt_out
from game.answers.text import is_picture, plain_words
from game.answers.typos import is_clear_typo, unstretched

LONGEST_ANSWER = 200  # Anything longer is no answer to a card, and matches only its exact copy.
_FAMILY = {
    *("mother", "mum", "mom", "mummy", "mommy", "mam", "father", "dad", "daddy", "parent"),
    *("grandmother", "grandma", "gran", "granny", "nan", "nana", "grandfather", "grandpa"),
    *("grandad", "granddad", "wife", "husband", "sister", "brother", "son", "daughter"),
    *("aunt", "auntie", "aunty", "uncle", "cousin", "girlfriend", "boyfriend"),
}


class Verdict(StrEnum):
    """What the judge makes of two answers. They are listed from the closest down."""

    SAME = "same"
    ASK = "ask"
    DIFFERENT = "different"


def load() -> None:
    """Read the word tables now, so that the first verdict is quick. Safe on any thread."""
    judge("elefant", "elephant")  # A typo also brings in the library that counts edits.
    judge("🐘", "elephant")


def judge(a: str, b: str) -> Verdict:
    """Whether two answers match, in either order. A blank answer matches nothing."""
    if max(len(a), len(b)) > LONGEST_ANSWER:
        return Verdict.SAME if a == b and not a.isspace() else Verdict.DIFFERENT
    ours, theirs = sorted([plain_words(a), plain_words(b)])
    if not ours:
        return Verdict.DIFFERENT
    verdict = _judge_words(ours, theirs)
    if verdict is not Verdict.SAME and any(map(is_picture, ours + theirs)):
        return _best([verdict, _judge_pictures(one_by_one(ours), one_by_one(theirs))])
    return verdict


def _best(verdicts: list[Verdict]) -> Verdict:
    """The closest of these verdicts."""
    return next(verdict for verdict in Verdict if verdict in verdicts)


def _judge_pictures(ours: list[str], theirs: list[str]) -> Verdict:
    """The verdict once each emoji is read as its name."""
    if ours == theirs:
        return Verdict.SAME
    pairs = product(_wordings(ours, theirs), _wordings(theirs, ours))
    verdict = _best([_judge_words(*sorted(pair)) for pair in pairs])
    if is_only_pictures(ours) and is_only_pictures(theirs):
        # Whoever chose two different pictures may have meant two different things.
        return Verdict.ASK if verdict is Verdict.SAME else Verdict.DIFFERENT
    if verdict is Verdict.DIFFERENT and (_is_keyword(ours, theirs) or _is_keyword(theirs, ours)):
        return Verdict.ASK
    return verdict


def _wordings(words: list[str], other: list[str]) -> list[list[str]]:
    """The answer in words. Beside a bare emoji, "🐸 frog" may also be just its caption."""
    if is_only_pictures(other):
        return [*spelt_out(words), *spelt_out(less_pictures(words, []))]
    return spelt_out(words)


def _is_keyword(words: list[str], picture: list[str]) -> bool:
    """Whether the words are one of the things that a lone emoji brings to mind."""
    said = as_phrase(less_fillers(less_pictures(words, [])))
    return any(name_one_thing(said, as_phrase(keyword)) for keyword in keywords(picture))


def _judge_words(ours: list[str], theirs: list[str]) -> Verdict:
    """The verdict on two answers as plain words, with no emoji read as its name."""
    if run_together(ours) == run_together(theirs):
        return Verdict.ASK if _gains_article(ours, theirs) else Verdict.SAME

    readings = _readings(ours, theirs)
    if any(_say_the_same(x, y) for x, y in readings):
        return Verdict.SAME
    if any(are_close(without(OWNERS, x), without(OWNERS, y)) for x, y in readings):
        return Verdict.ASK
    plain = [without(OWNERS, words) for words in readings[0]]
    is_retold = tell_of_one_thing(ours, theirs) or describe_one_thing(*plain)
    return Verdict.ASK if is_retold else Verdict.DIFFERENT


def _readings(ours: list[str], theirs: list[str]) -> list[tuple[list[str], list[str]]]:
    """Pairs to compare: the answers as they are, and without each kind of padding."""
    ours, theirs = [*map(unstretched, ours)], [*map(unstretched, theirs)]
    ours, theirs = less_pictures(ours, theirs), less_pictures(theirs, ours)
    readings = [(less_fillers(ours), less_fillers(theirs))]
    for less in (_less_possessives, _less_helping, lambda words, _: with_figures(words)):
        for x, y in readings.copy():
            if (reading := (less(x, y), less(y, x))) not in readings:
                readings.append(reading)
    return readings


def _gains_article(ours: list[str], theirs: list[str]) -> bool:
    """Whether closing a space made another word, as "a cross" makes "across"."""
    phrase, word = sorted([ours, theirs], key=len, reverse=True)
    is_split = len(word) == 1 and len(phrase) == 2 and phrase[0] in ("a", "an", "the")
    return is_split and lexicon().common_rarity(word[0]) is not None


def _is_possessive(word: str) -> bool:
    return word.endswith(("'s", "s'")) and word not in CONTRACTIONS


def _less_possessives(words: list[str], other: list[str]) -> list[str]:
    """Drop the possessives that the other answer shares, or has nothing to set against."""
    our_owners, their_owners = ([w for w in each[:-1] if w in OWNERS] for each in (words, other))
    if their_owners and their_owners != our_owners:
        return words
    words = without(OWNERS, words)
    if any(map(_is_possessive, other[:-1])):
        return words
    # Gran's teeth are teeth, but shepherd's pie is no mere pie, nor Mother's Day any day.
    owner, *owned = words
    is_family = _is_possessive(owner) and not as_word(owner).forms.isdisjoint(_FAMILY)
    return owned if is_family and owned and as_word(owned[-1]).is_thing else words


def _less_helping(words: list[str], other: list[str]) -> list[str]:
    return words if _is_idiom(words) else less_helping(words, other)


def _is_idiom(words: list[str]) -> bool:
    return len(words) > 1 and as_phrase(words).is_idiom


def _can_swap(a: Word, b: Word) -> bool:
    """Whether one can take the other's place in a phrase."""
    return share_form(a, b) if a.is_ambiguous or b.is_ambiguous else name_one_thing(a, b)


def _say_the_same(ours: list[str], theirs: list[str]) -> bool:
    if name_one_thing(as_phrase(ours), as_phrase(theirs)):
        return True
    # A mobile is a phone, but a mobile home is not "phone home".
    is_literal = not _is_idiom(ours) and not _is_idiom(theirs)
    return pair_off(ours, theirs, _can_swap if is_literal else share_form, is_clear_typo)
