"""Compares two typed answers. A false "same" is the worst error, so doubt goes to the table."""

import re
from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum
from functools import lru_cache
from itertools import product

from game.answers.lexicon import RARE, Word, lexicon
from game.answers.numbers import with_figures
from game.answers.padding import (
    ARTICLES,
    OWNERS,
    less_fillers,
    less_helping,
    less_pictures,
    without,
)
from game.answers.text import plain_words
from game.answers.typos import corrected, is_clear_typo, may_be_typo, unstretched

_LONGEST = 200  # Anything longer is no answer to a card, and matches only its exact copy.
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
_SMALL_WORDS = {
    *("and", "or", "of", "to", "in", "on", "at", "for", "with", "by", "is", "be", "it", "being"),
    *("do", "doing", "get", "getting", "go", "going", "have", "having", "take", "taking"),
    *("did", "got", "went", "had", "took"),
}
_LISTING = {"and", "or", "with", "of"}
_VAGUE = {"man", "lady", "woman", "person", "guy", "people", "thing", "thingy", "stuff", "place"}
_NO_THINGS = _SMALL_WORDS | {"him", "his", "can", "does", "has", "was", "are", "out", "back"}
_PET_ENDING = re.compile(r"(.)\1?(?:ies?|y|os?|ers|s)$")
_LONGEST_PIECE = 3  # Words that may be run together to make a pair: "ice creams", "icecream".

_Match = Callable[[Word, Word], bool]


class Verdict(StrEnum):
    SAME = "same"
    ASK = "ask"
    DIFFERENT = "different"


def load() -> None:
    """Read the word table now, so that the first verdict is quick. Safe on any thread."""
    judge("elefant", "elephant")  # A typo also brings in the library that counts edits.


def judge(a: str, b: str) -> Verdict:
    """Whether two answers match, in either order. A blank answer matches nothing."""
    if max(len(a), len(b)) > _LONGEST:
        return Verdict.SAME if a == b and not a.isspace() else Verdict.DIFFERENT
    ours, theirs = sorted([plain_words(a), plain_words(b)])
    if not ours:
        return Verdict.DIFFERENT
    if _run_together(ours) == _run_together(theirs):
        return Verdict.ASK if _gains_article(ours, theirs) else Verdict.SAME

    readings = _readings(ours, theirs)
    if any(_say_the_same(x, y) for x, y in readings):
        return Verdict.SAME
    if any(_are_close(without(OWNERS, x), without(OWNERS, y)) for x, y in readings):
        return Verdict.ASK
    plain = [without(OWNERS, words) for words in readings[0]]
    is_retold = _tell_of_one_thing(ours, theirs) or _describe_one_thing(*plain)
    return Verdict.ASK if is_retold else Verdict.DIFFERENT


def _readings(ours: list[str], theirs: list[str]) -> list[tuple[list[str], list[str]]]:
    """The two answers as they are, and less each kind of thing that only one of them has."""
    ours, theirs = [*map(unstretched, ours)], [*map(unstretched, theirs)]
    ours, theirs = less_pictures(ours, theirs), less_pictures(theirs, ours)
    readings = [(less_fillers(ours), less_fillers(theirs))]
    for less in (_less_possessives, _less_helping, lambda words, _: with_figures(words)):
        for x, y in readings.copy():
            if (reading := (less(x, y), less(y, x))) not in readings:
                readings.append(reading)
    return readings


def _run_together(words: list[str]) -> str:
    """Without spaces or apostrophes, except that 1 2 does not become 12."""
    text = "".join(words)
    if not text.isalpha():
        text = re.sub(r"(?<!\d) | (?!\d)", "", " ".join(words))
    return text.replace("'", "") or text


def _gains_article(ours: list[str], theirs: list[str]) -> bool:
    """Whether closing a space made another word, as "a cross" makes "across"."""
    phrase, word = sorted([ours, theirs], key=len, reverse=True)
    is_split = len(word) == 1 and len(phrase) == 2 and phrase[0] in ("a", "an", "the")
    return is_split and lexicon().common_rarity(word[0]) is not None


def _is_possessive(word: str) -> bool:
    return word.endswith(("'s", "s'")) and word not in _CONTRACTIONS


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
    is_family = _is_possessive(owner) and not _word(owner).forms.isdisjoint(_FAMILY)
    return owned if is_family and owned and _word(owned[-1]).is_thing else words


def _less_helping(words: list[str], other: list[str]) -> list[str]:
    return words if _is_idiom(words) else less_helping(words, other)


@lru_cache(maxsize=256)
def _word(text: str) -> Word:
    word = lexicon().look_up(text.replace("'", "") or text)
    if len(text) > 2 and text.endswith("'s") and text not in _CONTRACTIONS:
        owner = _word(text[:-2])
        return replace(
            word,
            rarity=word.rarity or owner.rarity,
            forms=word.forms | owner.forms,
            senses=word.senses | owner.senses,
            kin=word.kin | owner.kin,
            is_ambiguous=False,  # What owns something is a person: Mummy's handbag.
        )
    return word


def _phrase(words: list[str]) -> Word:
    return _word(words[0] if len(words) == 1 else _run_together(words))


def _is_idiom(words: list[str]) -> bool:
    return len(words) > 1 and _phrase(words).is_idiom


def _pair_off(ours: list[str], theirs: list[str], match: _Match, may_be_slip: _Match) -> bool:
    """Whether the answers match piece for piece. Only a piece of one word can be a slip."""
    if _run_together(ours) == _run_together(theirs):
        return True
    places, seen = [(0, 0)], set()
    while places:
        i, j = places.pop()
        if (i, j) == (len(ours), len(theirs)):
            return True
        for (m, a), (n, b) in product(_pieces(ours, i), _pieces(theirs, j)):
            if (place := (i + m, j + n)) not in seen and (
                match(a, b) or (m == n == 1 and (may_be_slip(a, b) or may_be_slip(b, a)))
            ):
                seen.add(place)
                places.append(place)
    return False


def _pieces(words: list[str], start: int) -> list[tuple[int, Word]]:
    """The word that starts here, and the phrases that do, each with its length in words."""
    longest = min(_LONGEST_PIECE, len(words) - start)
    return [(count, _phrase(words[start : start + count])) for count in range(1, longest + 1)]


def _share_form(a: Word, b: Word) -> bool:
    return not a.forms.isdisjoint(b.forms)


def _name_one_thing(a: Word, b: Word) -> bool:
    return _share_form(a, b) or not a.senses.isdisjoint(b.senses)


def _can_swap(a: Word, b: Word) -> bool:
    """Whether one can take the other's place in a phrase."""
    return _share_form(a, b) if a.is_ambiguous or b.is_ambiguous else _name_one_thing(a, b)


def _say_the_same(ours: list[str], theirs: list[str]) -> bool:
    if _name_one_thing(_phrase(ours), _phrase(theirs)):
        return True
    # A mobile is a phone, but a mobile home is not "phone home".
    is_literal = not _is_idiom(ours) and not _is_idiom(theirs)
    return _pair_off(ours, theirs, _can_swap if is_literal else _share_form, is_clear_typo)


def _are_kin(a: Word, b: Word) -> bool:
    # Driver and drives share a root, but neither is a form of the other.
    if a.text[:-1] == b.text[:-1] and a.text.endswith("er") != b.text.endswith("er"):
        return False
    return not a.kin.isdisjoint(b.kin)


def _is_kind_of(narrow: Word, broad: Word) -> bool:
    return not narrow.broader.isdisjoint(broad.kin)


def _are_related(a: Word, b: Word) -> bool:
    return _are_kin(a, b) or _is_kind_of(a, b) or _is_kind_of(b, a)


def _are_rivals(a: Word, b: Word) -> bool:
    """Two of one kind, such as onion and tomato."""
    return not a.broader.isdisjoint(b.broader) and not _are_related(a, b)


def _are_alike(a: Word, b: Word) -> bool:
    return _are_kin(a, b) or may_be_typo(a, b) or may_be_typo(b, a)


def _are_close(ours: list[str], theirs: list[str]) -> bool:
    a, b = _phrase(ours), _phrase(theirs)
    return (
        _are_kin(a, b)
        or a.text.replace(" ", "") == b.text.replace(" ", "")
        or (1 in (len(ours), len(theirs)) and _are_alike(a, b))
        or _pair_off(ours, theirs, _are_related, _may_be_meant_as)
        or _contains(ours, theirs)
        or _contains(theirs, ours)
        or _stands_for(ours, theirs)
        or _stands_for(theirs, ours)
        or _explains(ours, theirs)
        or _explains(theirs, ours)
    )


def _tell_of_one_thing(ours: list[str], theirs: list[str]) -> bool:
    """Whether two phrases may retell each other, as "sat on the cat" and "squashed the cat" do."""
    if min(len(ours), len(theirs)) < 2 or max(len(ours), len(theirs)) < 3:
        return False
    if ours[-2:] == theirs[-2:] and ours[-2] in ARTICLES | OWNERS:
        return True
    a, b = _things(ours), _things(theirs)
    return len(a) == len(b) > 0 and all(map(_are_related, a, b))


def _describe_one_thing(ours: list[str], theirs: list[str]) -> bool:
    """Whether two phrases turn on one thing, as "rocking horse" and "wooden horse" do."""
    if min(len(ours), len(theirs)) < 2 or not _LISTING.isdisjoint(ours + theirs):
        return False
    if _phrase(ours).rarity and _phrase(theirs).rarity:
        return False  # The table knows both, and would have said if they were close.
    a, b = _word(ours[-1]), _word(theirs[-1])
    if _are_related(a, b):
        # In "good service" and "fast service", the first word is the whole answer.
        is_telling = a.is_thing or not _share_form(a, b)
        return is_telling and not _are_rivals(_word(ours[-2]), _word(theirs[-2]))
    return any(
        _name_one_thing(head, thing)
        for head, words in ((a, theirs), (b, ours))
        for thing in _things(words)
    )


def _things(words: list[str]) -> list[Word]:
    # To a dictionary, "he" is helium and "can" a tin.
    named = (word for word in without(OWNERS, words) if len(word) > 2 and word not in _NO_THINGS)
    return [word for word in map(_word, named) if word.is_thing]


def _stands_for(answer: list[str], other: list[str]) -> bool:
    """Whether one word may be a kind of the other answer, a name for it, or its kin misspelt."""
    if len(answer) > 1 and not _is_echo(answer):
        return False
    word, whole, head = _word(answer[0]), _phrase(other), _word(other[-1])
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
    parts = [_word(each) for each in words if each not in _SMALL_WORDS]
    return (
        any(not word.clues.isdisjoint(part.forms) for part in parts)
        and (len(parts) > 1 or parts[0].is_thing)
        and all(_are_related(word, part) or not word.clues.isdisjoint(part.kin) for part in parts)
    )


def _explains(words: list[str], name: list[str]) -> bool:
    """As "chocolate wafer" does Kit Kat, and "zoo man" zookeeper."""
    if len(words) < 2 or not _LISTING.isdisjoint(words + name):
        return False
    if words[1] in _VAGUE and name[-1] not in _VAGUE and name[0].startswith(words[0]):
        return _word(words[0]).is_thing
    named = _phrase(name)
    if not _is_informal(named) or _phrase(words).rarity:
        return False
    # A name that says its own kind tells us nothing: a tree house is no dog house.
    parts = [_word(word) for word in words if word not in _NO_THINGS and word not in name]
    return any(_is_kind_of(named, part) for part in parts)


def _is_echo(words: list[str]) -> bool:
    """As in "quack quack" and "eggy weggy"."""
    return len(words) == 2 and words[1] in (words[0], "w" + words[0], "w" + words[0][1:])


def _is_informal(word: Word) -> bool:
    return (word.rarity or RARE) > 35


def _is_pet_name(short: Word, full: Word) -> bool:
    """As broc is for broccoli, mushies for mushrooms, and hurty for sore."""
    if not _is_informal(short) or not (short.text.isascii() and short.text.isalpha()):
        return False
    stem = _PET_ENDING.sub(r"\1", short.text)
    # Three letters start too many words, unless the dictionary has no better idea.
    if len(stem) > (2 if (short.rarity or RARE) > 50 else 3) and full.text.startswith(stem):
        return True
    return short.rarity in (None, RARE) and len(stem) > 2 and _are_kin(_word(stem), full)


def _may_be_meant_as(typed: Word, meant: Word) -> bool:
    return may_be_typo(typed, meant) or _is_pet_name(typed, meant)


def _contains(whole: list[str], part: list[str]) -> bool:
    """Whether every word that matters in `part`, or its kin, is somewhere in `whole`."""
    wanted = [_word(word) for word in part if word not in _SMALL_WORDS]
    held = [_word(word) for word in whole]
    if len(wanted) == 1 and any(
        _are_alike(wanted[0], word) or _is_half_of(word, wanted[0]) for word in held
    ):
        return True
    held += [_phrase(whole[n : n + 2]) for n in range(len(whole) - 1)]
    if len(part) > 1 and any(_are_kin(_phrase(part), word) for word in held):
        return True
    is_detailed = len(wanted) > 1 and all(word.is_thing for word in wanted)
    match = _are_related if is_detailed else _are_kin
    return bool(wanted) and all(any(match(word, each) for each in held) for word in wanted)


def _is_half_of(compound: Word, half: Word) -> bool:
    """As bag is of handbag, though pet is not of so common a word as carpet."""
    shortest = 3 if (compound.rarity or RARE) > 20 else 4
    return any(
        len(part) >= shortest and len(rest) > 2 and rest != whole and lexicon().common_rarity(rest)
        for whole in compound.forms
        for part in half.forms
        for rest in (whole.removeprefix(part), whole.removesuffix(part))
    )
