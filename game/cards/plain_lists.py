"""Lists that were not made for this game: no header, and more than cards in their lines."""

import html
import re
from collections.abc import Sequence

from game.cards.drafts import Refusal, Report
from game.cards.kinds import LONGEST_ANSWER, SIDES
from game.cards.sheet_rows import Row
from game.cards.text import is_prompt, looks_like_a_card, may_be_a_card, quoted

_MOST_HEADING_WORDS = 4
_MARKER = re.compile(
    r"^\s*+(?:[-*+–—>] (?:\[[ x]\] |\d{1,3}[.)] )?|[•·◦▪●]\ufe0f?"
    r"|[(#Q]?\d{1,4}(?:\.[-)] |[.)](?!\d))|Q[:.]|#\d++ (?=[A-Z{])"
    r"|\[[\d/., ]{1,14}:\d\d[\d/.,: APMapm]{0,16}\] [^:]{1,30}: )"  # a chat's time and sender
)
# Only in a list that is marked throughout, or “007: Licence to ___” would lose its start.
_BARE_MARKER = re.compile(
    r"^\s*+(?:(?i:card |question |no\. ?|[q#\[])?\d{1,4}(?:\.\d\d?)?(?: ?[-–—:.)\]]|\ufe0f\u20e3)? "
    r"|\(?(?i:[a-z]|[ivx]{2,6})[.)] |[-‣⁃■-◿☐-☒✓✔➔-➾\uf000-\uf0ff]\ufe0f?|\*(?![^*]*\*))"
    r"""\s*+(?:(?<=[^-–—\d] )|(?=[^\W\d]|["“‘'\[{¿¡]))"""  # but not the start of a sum
)
_MARKUP = re.compile(
    r"(?i)</?(?:[biup]|em|strong|small|li|[ou]l)>|\s[(\[](?:pick|draw) \d[^)\]]{0,12}[)\]]\s*+$"
)
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,2})(?![\s*]|(?i:blank)\*)([^*]{1,160})(?<!\s)\1(?![\w*])")
# A comment, a rule across the page, or a space on a printed quiz for the player's name or score.
_NO_CARD = re.compile(r"(?i)\s*+(?:#++(?:\s|$)|//|[\W_]*+$|(?:name|team|date|score):[\W\d_]*+$)")


def separates(row: Row, separator: str) -> bool:
    """Whether the row has cells, and not just a sentence's own commas."""
    sign = re.escape(separator)
    tight = rf"""[.?!]{sign}|^ *"[^"]*" *{sign}|{sign}(?!["”’']? |(?<=\d.)\d{{3}}\b)"""
    return len(row.cells) > 1 and (separator in "\t|" or bool(re.search(tight, row.typed)))


def is_numbered(texts: Sequence[str]) -> bool:
    # A number alone counts only before a capital: not in “3 wise men” or “10 - ___ = 4”.
    sure = [
        t for t in texts if not re.match(r"[\d.]*\d (\w|- _)", t) or _starts_sentence(t.split()[1])
    ]
    return 2 * sum(bool(_MARKER.match(t) or _BARE_MARKER.match(t)) for t in sure) > len(texts) > 1


def _starts_sentence(word: str) -> bool:
    return word[0].isupper() or word[0] == "{"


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
    is_short, ends = 0 < len(text.split()) <= _MOST_HEADING_WORDS, text.rstrip()[-1:]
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


def guessed_header(body: Sequence[Row], separator: str, report: Report) -> Row:
    """Names for the columns, from what is in them."""
    top = body[:500]
    width = min(40, max((len(row.cells) for row in top), default=1))
    columns = [[row.cell(index).strip() for row in top] for index in range(width)]
    cards = [sum(map(may_be_a_card, column)) for column in columns]
    if 2 * sum(" + " in row.typed for row in top) > len(top) > 10 * max(cards):
        raise Refusal("DoubleTake phrases with a + go in a YAML deck, under `phrases:`")
    if 10 * max(cards) < max(len(top), 1):
        cards = [sum(may_be_a_card(c) or is_prompt(c) for c in column) for column in columns]
        if 2 * max(cards) <= len(top):
            raise Refusal(
                "no header names a `text` column, and hardly a line has a blank; put ___ in each "
                "card, or for DoubleTake add the header `category,black,white,answer`"
            )
    text, names, doubt = cards.index(max(cards)), [], False
    sides = {side for both in SIDES.values() for side in both}
    for index, column in enumerate(columns):
        values = [c.casefold() for r, c in zip(columns[text], column, strict=True) if c and r]
        values = values if may_be_a_card(columns[text][0]) else values[1:]
        if index == text:
            names.append("text")
        elif not any(map(str.isalpha, "".join(values))) and (index < text or len(set(values)) < 4):
            names.append("notes")  # bullets, row numbers, or how many cards to pick
        elif set(values) <= sides and "side" not in names:
            names.append("side")
        elif 2 * cards[index] > len(values):
            names.append("notes")
            report.warn(top[0].line, f"column {index + 1} is not read; put all cards in one column")
        elif index == text + 1 == width - 1 and 2 * sum("," in v for v in values) > len(values):
            names.append("answers")
            doubt = True
        else:
            short = sum(len(value) <= LONGEST_ANSWER for value in values)
            varied = index > text and 2 * min(short, len(set(values))) > len(values)
            number = 1 + sum(name.startswith("answer") for name in names)
            names.append(f"answer {number}" if varied else "notes")
            doubt = True
    if doubt:
        guess = (separator if separator.isprintable() else "<tab>").join(names)
        mend = "make that the first row, in place of any header, with any name put right"
        report.warn(top[0].line, f"there is no header, so the columns count as `{guess}`; {mend}")
    return Row(0, names)
