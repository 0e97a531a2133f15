"""Whether two answers that are not the same are close enough to ask the table about."""

import re

from game.answers.lexicon import COMMON, FAMILIAR, RARE, VERY_COMMON, Word, lexicon
from game.answers.padding import (
    ARTICLES,
    OWNERS,
    without,
)
from game.answers.phrases import (
    as_phrase,
    as_word,
    name_one_thing,
    pair_off,
)
from game.answers.typos import corrected, may_be_typo

_SMALL_WORDS = {
    *("and", "or", "of", "to", "in", "on", "at", "for", "with", "by", "is", "be", "it", "being"),
    *("do", "doing", "get", "getting", "go", "going", "have", "having", "take", "taking"),
    *("did", "got", "went", "had", "took"),
}
_JOINING_WORDS = {"and", "or", "with", "of"}
_VAGUE = {"man", "lady", "woman", "person", "guy", "people", "thing", "thingy", "stuff", "place"}
_CATCH_ALLS = {"machine", "system", "device", "unit", "product", "item"}
_NEVER_THINGS = _SMALL_WORDS | {"him", "his", "can", "does", "has", "was", "are", "out", "back"}
_PET_ENDING = re.compile(r"(.)\1?(?:ies?|y|os?|ers|s)$")


def are_close(ours: list[str], theirs: list[str]) -> bool:
    """Whether two answers, each as its plain words, may mean the same."""
    a, b = as_phrase(ours), as_phrase(theirs)
    return (
        _are_kin(a, b)
        or a.text.replace(" ", "") == b.text.replace(" ", "")
        or (1 in (len(ours), len(theirs)) and _are_alike(a, b))
        or pair_off(ours, theirs, _are_related, _may_be_meant_as)
        or _contains(ours, theirs)
        or _contains(theirs, ours)
        or _stands_for(ours, theirs)
        or _stands_for(theirs, ours)
        or _explains(ours, theirs)
        or _explains(theirs, ours)
    )


def tell_of_one_thing(ours: list[str], theirs: list[str]) -> bool:
    """Whether two phrases may retell each other, as "sat on the cat" and "squashed the cat" do."""
    if min(len(ours), len(theirs)) < 2 or max(len(ours), len(theirs)) < 3:
        return False
    if ours[-2:] == theirs[-2:] and ours[-2] in ARTICLES | OWNERS:
        return True
    a, b = _things(ours), _things(theirs)
    return len(a) == len(b) > 0 and all(map(_are_related, a, b))


def describe_one_thing(ours: list[str], theirs: list[str]) -> bool:
    """Whether two phrases turn on one thing, as "rocking horse" and "wooden horse" do."""
    if min(len(ours), len(theirs)) < 2 or not _JOINING_WORDS.isdisjoint(ours + theirs):
        return False
    if as_phrase(ours).rarity and as_phrase(theirs).rarity:
        return False  # The table knows both, and would have said if they were close.
    a, b = as_word(ours[-1]), as_word(theirs[-1])
    if _are_related(a, b):
        # In "good service" and "fast service", the first word is the whole answer.
        sorts = as_word(ours[-2]), as_word(theirs[-2])
        is_telling = (a.is_thing or b.is_thing) and _CATCH_ALLS.isdisjoint(a.forms | b.forms)
        return _are_related(*sorts) or (is_telling and not _are_rivals(*sorts))
    return any(
        name_one_thing(head, thing)
        for head, words in ((a, theirs), (b, ours))
        for thing in _things(words)
    )


def _are_kin(a: Word, b: Word) -> bool:
    """Whether the words have one root, or are close in meaning."""
    # Driver and drives share a root, but neither is a form of the other.
    if a.text[:-1] == b.text[:-1] and a.text.endswith("er") != b.text.endswith("er"):
        return False
    return not a.kin.isdisjoint(b.kin)


def _is_kind_of(narrow: Word, broad: Word) -> bool:
    return not narrow.broader.isdisjoint(broad.kin)


def _are_related(a: Word, b: Word) -> bool:
    return _are_kin(a, b) or _is_kind_of(a, b) or _is_kind_of(b, a)


def _are_rivals(a: Word, b: Word) -> bool:
    """Whether the words are two of one kind, as onion and tomato are."""
    return not a.broader.isdisjoint(b.broader) and not _are_related(a, b)


def _are_alike(a: Word, b: Word) -> bool:
    return _are_kin(a, b) or may_be_typo(a, b) or may_be_typo(b, a)


def _things(words: list[str]) -> list[Word]:
    """The words that name something that can be touched."""
    # To a dictionary, "he" is helium and "can" a tin.
    named = (word for word in without(OWNERS, words) if len(word) > 2 and word not in _NEVER_THINGS)
    return [word for word in map(as_word, named) if word.is_thing]


def _stands_for(answer: list[str], other: list[str]) -> bool:
    """Whether one word may be a kind of the other answer, a name for it, or its kin misspelt."""
    if len(answer) > 1 and not _is_echo(answer):
        return False
    word = as_word(answer[0])
    whole = as_phrase(other)
    head = as_word(other[-1])
    is_telling = word.is_thing or head.is_thing or _is_informal(word)
    is_initials = len(other) > 1 and word.text == "".join(each[0] for each in other)
    return (
        _are_related(word, whole)
        or (is_telling and _are_related(word, head))
        or _defines(other, word)
        or (is_initials and _is_informal(word))
        or _is_pet_name(word, whole)
        or _are_kin(corrected(word), whole)
    )


def _defines(words: list[str], word: Word) -> bool:
    """Whether an answer is made of a word's definition, as "dough ball" is of dumpling's."""
    parts = [as_word(each) for each in words if each not in _SMALL_WORDS]
    return (
        any(not word.clues.isdisjoint(part.forms) for part in parts)
        and (len(parts) > 1 or parts[0].is_thing)
        and all(_are_related(word, part) or not word.clues.isdisjoint(part.kin) for part in parts)
    )


def _explains(words: list[str], name: list[str]) -> bool:
    """Whether the words describe a name, as "chocolate wafer" does Kit Kat."""
    if len(words) < 2 or not _JOINING_WORDS.isdisjoint(words + name):
        return False
    if words[1] in _VAGUE and name[-1] not in _VAGUE and name[0].startswith(words[0]):
        return as_word(words[0]).is_thing
    named = as_phrase(name)
    if not _is_informal(named) or as_phrase(words).rarity:
        return False
    # A name that says its own kind tells us nothing: a tree house is no dog house.
    parts = [as_word(word) for word in words if word not in _NEVER_THINGS and word not in name]
    return any(_is_kind_of(named, part) for part in parts)


def _is_echo(words: list[str]) -> bool:
    """Whether the answer says one word twice, as "quack quack" and "eggy weggy" do."""
    return len(words) == 2 and words[1] in (words[0], "w" + words[0], "w" + words[0][1:])


def _is_informal(word: Word) -> bool:
    return (word.rarity or RARE) > COMMON


def _is_pet_name(short: Word, full: Word) -> bool:
    """Whether one word is a pet name for the other, as mushies is for mushrooms."""
    if not _is_informal(short) or not (short.text.isascii() and short.text.isalpha()):
        return False
    stem = _PET_ENDING.sub(r"\1", short.text)
    # Three letters start too many words, unless the dictionary has no better idea.
    shortest = 3 if (short.rarity or RARE) > FAMILIAR else 4
    if len(stem) >= shortest and full.text.startswith(stem):
        return True
    return short.rarity in (None, RARE) and len(stem) > 2 and _are_kin(as_word(stem), full)


def _may_be_meant_as(typed: Word, meant: Word) -> bool:
    return may_be_typo(typed, meant) or _is_pet_name(typed, meant)


def _contains(whole: list[str], part: list[str]) -> bool:
    """Whether every word that matters in `part`, or its kin, is somewhere in `whole`."""
    wanted = [as_word(word) for word in part if word not in _SMALL_WORDS]
    held = [as_word(word) for word in whole]
    if len(wanted) == 1 and any(
        _are_alike(wanted[0], word) or _is_half_of(word, wanted[0]) for word in held
    ):
        return True
    held += [as_phrase(whole[n : n + 2]) for n in range(len(whole) - 1)]
    if len(part) > 1 and any(_are_kin(as_phrase(part), word) for word in held):
        return True
    is_detailed = len(wanted) > 1 and all(word.is_thing for word in wanted)
    match = _are_related if is_detailed else _are_kin
    return bool(wanted) and all(any(match(word, each) for each in held) for word in wanted)


def _is_half_of(compound: Word, half: Word) -> bool:
    """Whether a word is half of a compound: bag of handbag, but not pet of carpet."""
    shortest = 3 if (compound.rarity or RARE) > VERY_COMMON else 4
    return any(
        len(part) >= shortest and len(rest) > 2 and rest != whole and lexicon().common_rarity(rest)
        for whole in compound.forms
        for part in half.forms
        for rest in (whole.removeprefix(part), whole.removesuffix(part))
    )
