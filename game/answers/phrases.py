"""Looks up an answer's words, alone and run together, and sets them against another's."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from itertools import product

from game.answers.lexicon import Word, lexicon

CONTRACTIONS = {
    f"{word}'s"
    for word in ("it", "he", "she", "that", "there", "here", "what", "who", "where", "how", "let")
}
_LONGEST_PIECE = 3  # Words that may be run together to make a pair: "ice creams", "icecream".
_Match = Callable[[Word, Word], bool]


def run_together(words: list[str]) -> str:
    """The words without spaces or apostrophes, except that 1 2 does not become 12."""
    text = "".join(words)
    if not text.isalpha():
        text = re.sub(r"(?<!\d) | (?!\d)", "", " ".join(words))
    return text.replace("'", "") or text


@lru_cache(maxsize=256)
def as_word(text: str) -> Word:
    """What is known of a word. A possessive also has all that is known of its owner."""
    word = lexicon().look_up(text.replace("'", "") or text)
    if len(text) > 2 and text.endswith("'s") and text not in CONTRACTIONS:
        owner = as_word(text[:-2])
        return replace(
            word,
            rarity=word.rarity or owner.rarity,
            forms=word.forms | owner.forms,
            senses=word.senses | owner.senses,
            kin=word.kin | owner.kin,
            is_ambiguous=False,  # What owns something is a person: Mummy's handbag.
        )
    return word


def as_phrase(words: list[str]) -> Word:
    """What is known of the words when they are run together as one."""
    return as_word(words[0] if len(words) == 1 else run_together(words))


def pair_off(ours: list[str], theirs: list[str], match: _Match, may_be_slip: _Match) -> bool:
    """Whether the answers match piece for piece. Only a piece of one word can be a slip."""
    if run_together(ours) == run_together(theirs):
        return True
    places = [(0, 0)]
    seen = set()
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
    return [(count, as_phrase(words[start : start + count])) for count in range(1, longest + 1)]


def share_form(a: Word, b: Word) -> bool:
    """Whether two words differ only in number or spelling."""
    return not a.forms.isdisjoint(b.forms)


def name_one_thing(a: Word, b: Word) -> bool:
    """Whether two words are forms of each other, or exact synonyms."""
    return share_form(a, b) or not a.senses.isdisjoint(b.senses)
