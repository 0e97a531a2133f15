"""Keys, column headers and sides, however they are spelled."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from game.cards.kinds import SIDES, Kind

# What other games call a card's text. Of two in one header, the earlier here is the text.
TEXT_NAMES = (
    *("cardtext", "questiontext", "prompttext", "question", "prompt", "sentence", "statement"),
    *("blackcard", "questioncard", "promptcard", "phrase", "card"),
)

# Names that plainly hold no part of a card, so that leaving them out needs no warning.
_NOTE = re.compile(
    r"(my)?(notes?|comments?|remarks?|description|authors?|sources?|tags?|id|no|number|index|row"
    r"|date|version|status|checked|done|used|extra|spare|unnamed|column|x|pick|draw|packs?|set"
    r"|deck|edition|expansion|type|watermark)\d*|\w*by|(card|pack|question)?(id|no|number)|\d*"
)


@lru_cache(maxsize=256)
def bare(name: str) -> str:
    """A name's letters and figures in lower case: `Answer 1` and `ANSWER_1` are `answer1`."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", name[:80]).casefold()))


def kinds_with_sides(sides: Iterable[str]) -> set[Kind]:
    return {kind for side in set(sides) for kind, own in SIDES.items() if bare(side) in own}


def is_note(name: str) -> bool:
    return _NOTE.fullmatch(bare(name)) is not None


def misspelling_of(name: str, known: Iterable[str]) -> str | None:
    """The known name that `name` was probably meant to be."""
    from rapidfuzz.distance import OSA  # slow to import, and a clean deck never needs it

    slips, nearest = min((OSA.distance(bare(name), bare(each)), each) for each in known)
    return nearest if slips <= (1 if len(nearest) < 7 else 2) else None
