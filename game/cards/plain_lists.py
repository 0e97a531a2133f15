"""Lists that were not made for this game: no header, and more than cards in their lines."""

import html
import re
from collections.abc import Sequence

from game.cards.drafts import Report
from game.cards.sheet_rows import Row
from game.cards.text import is_prompt, looks_like_a_card, may_be_a_card, quoted

_MOST_HEADING_WORDS = 4
# What is surely a list's marker: a bullet, a tick box, “1.”, “(2)”, “Q:” or “#3”.
_MARKER = re.compile(
    r"^\s*+(?:[-*+–—>] (?:\[[ x]\] |\d{1,3}[.)] )?|[•·◦▪●]\ufe0f?"
    r"|[(#Q]?\d{1,4}(?:\.[-)] |[.)](?!\d))|Q[:.]|#\d++ (?=[A-Z{])"
    r"|\[[\d/., ]{1,14}:\d\d[\d/.,: APMapm]{0,16}\] [^:]{1,30}: )"  # a chat's time and sender
)
# What may be a marker: “1”, “Card 2:”, “a)”, “iv.”, an arrow. These count only in a list that is
# marked throughout, or “007: Licence to ___” would lose its start.
_BARE_MARKER = re.compile(
    r"^\s*+(?:(?i:card |question |no\. ?|[q#\[])?\d{1,4}(?:\.\d\d?)?(?: ?[-–—:.)\]]|\ufe0f\u20e3)? "
    r"|\(?(?i:[a-z]|[ivx]{2,6})[.)] |[-‣⁃■-◿☐-☒✓✔➔-➾\uf000-\uf0ff]\ufe0f?|\*(?![^*]*\*))"
    r"""\s*+(?:(?<=[^-–—\d] )|(?=[^\W\d]|["“‘'\[{¿¡]))"""  # but not the start of a sum
)
_NUMBER_THEN_WORD = re.compile(r"[\d.]*\d (\w|- _)")
_MARKUP = re.compile(
    r"(?i)</?(?:[biup]|em|strong|small|li|[ou]l)>|\s[(\[](?:pick|draw) \d[^)\]]{0,12}[)\]]\s*+$"
)
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,2})(?![\s*]|(?i:blank)\*)([^*]{1,160})(?<!\s)\1(?![\w*])")
# A comment, a rule across the page, or a space on a printed quiz for the player's name or score.
_NO_CARD = re.compile(r"(?i)\s*+(?:#++(?:\s|$)|//|[\W_]*+$|(?:name|team|date|score):[\W\d_]*+$)")


def separates(row: Row, separator: str) -> bool:
    """Whether the row has cells, and not just a sentence's own commas."""
    sign = re.escape(separator)
    # After a sentence's end, after a quoted cell, or with no space after it (but not in 1,000).
    tight = rf"""[.?!]{sign}|^ *"[^"]*" *{sign}|{sign}(?!["”’']? |(?<=\d.)\d{{3}}\b)"""
    return len(row.cells) > 1 and (separator in "\t|" or bool(re.search(tight, row.typed)))


def is_numbered(texts: Sequence[str]) -> bool:
    """Whether most of a list's lines start with a number, a letter or a bullet."""
    return len(texts) > 1 and sum(map(_starts_with_marker, texts)) > len(texts) / 2


def _starts_with_marker(text: str) -> bool:
    # A number alone counts only before a capital: not in “3 wise men” or “10 - ___ = 4”.
    if _NUMBER_THEN_WORD.match(text) and not text.split()[1][0].isupper():
        return False
    return bool(_MARKER.match(text) or _BARE_MARKER.match(text))


def unadorned(text: str, numbered: bool) -> str:
    """A card's words without a bullet or number, or what is left of a web page or Markdown."""
    text = _EMPHASIS.sub(r"\2", re.sub(r"(?i)<br ?/?>|\\n", " ", _MARKUP.sub("", text)))
    marker = _BARE_MARKER if numbered and not _MARKER.match(text) else _MARKER
    return re.sub(r"&#?\w{2,8};", lambda entity: html.unescape(entity[0]), marker.sub("", text))


def are_prompts(texts: Sequence[str]) -> bool:
    """Whether a list is mostly of prompts. In any other list, a short line is a heading."""
    texts = [text for text in texts if not _NO_CARD.match(text)]
    prompts = sum(map(is_prompt, texts[1:]))  # the first may be a title
    return prompts > sum(map(may_be_a_card, texts))


def is_aside(row: Row, column: int, first: bool, of_prompts: bool, report: Report) -> bool:
    """Whether a list's row is a comment, a title or a heading."""
    text = row.cell(column)
    if not looks_like_a_card(text) and any(map(looks_like_a_card, row.cells)):
        return False  # a card that has strayed into another column
    if text.strip() and _NO_CARD.match(text):
        return True
    is_short = 0 < len(text.split()) <= _MOST_HEADING_WORDS
    ends = text.rstrip()[-1:]
    # Among prompts, only a short first line can be told from them, and not for certain.
    is_doubtful = of_prompts and is_prompt(text)
    if looks_like_a_card(text) or (is_doubtful and not (first and is_short)):
        return False
    is_title = first and ends not in (".", "…")
    is_heading = is_short and (first or ends not in ".!…") and not may_be_a_card(text)
    if is_title != is_heading or is_doubtful:
        mend = "if it is a card, put ___ where the missing word goes"
        report.warn(row.line, f"{quoted(text)} is taken for a heading; {mend}")
    return is_title or is_heading
