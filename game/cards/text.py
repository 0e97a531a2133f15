"""Tidying one piece of a card's text: its spaces, its accents, its blank, its commas."""

import re
import unicodedata

from game.cards.kinds import BLANK


class BadCard(Exception):
    """Says what is wrong with a card and how to mend it."""


LONGEST_SEARCHED = 1000  # characters; no longer text can fit a card, however it is tidied

_INVISIBLE = re.compile(r"[\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_UNSHOWABLE = re.compile(r"[\0-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffd-\uffff]")
_JOINERS = "\u200c\u200d"  # they have work to do inside a word, but not around it
_SPREADSHEET_ERRORS = {
    "#NAME?",
    "#REF!",
    "#VALUE!",
    "#N/A",
    "#DIV/0!",
    "#NUM!",
    "#ERROR!",
    "#NULL!",
    "#SPILL!",
}

# The ways to write a blank: [blank], (...), [ ], *blank*, BLANK, _ _ _, \_\_\_ and underscores.
_BLANK = re.compile(
    r"""(?=[\[({<*_\\B])(?:
        [\[({<]{1,2}\ ?(?:(?i:blank)|_++|\.{3,}+|…)\ ?[\])}>]{1,2}
      | \[\ ?\] | \{\ ?\}
      | \*{1,2}(?i:blank)\*{1,2} | _++(?i:blank)_++ | \bBLANK\b
      | (?<!_)_(?>(?:\ _(?!_))+) | (?>(?:\\_){2,}) | __++ | \b_\b
    )""",
    re.VERBOSE,
)
# These also turn up in ordinary sentences, so they count only on a card with no other blank.
_PERHAPS_BLANK = re.compile(r"(?i:\bblank\b)|(?<!\S)(?:\.{3,}+|…++|-{3,}+|[–—]{2,}+)(?!\w)")
# A text that ends in a question mark, perhaps with quotes or emoji, or says "Name something…".
_QUESTION = re.compile(
    r"""[^\s?]\ ?\?[!?"'”’)»*]{0,4}\ ?[\u2600-\u27bf\ufe0f🌀-🫿]{0,6}$"""
    r"|^(?i:name (?:an?|one|some(?:thing|one|body|where))) \w"
)
_FEWEST_PROMPT_WORDS = 3

_LISTED = re.compile(r"""\s*+(?:"([^"]*+)"|“([^”]*+)”)\s*+(?=[,;]|$)|([^,;]++)""")


def quoted(text: str) -> str:
    """Some of a user's text, fit to go in a message."""
    start = " ".join(text[:200].split())
    shown = "".join(c if c.isprintable() or c in _JOINERS else "?" for c in start)
    return f'"{shown}"' if len(shown) <= 40 else f'"{shown[:37]}..."'


def tidy(text: str) -> str:
    """The text with single spaces, composed accents and nothing invisible."""
    if text.isascii():
        return " ".join(text.split())
    text = " ".join(_INVISIBLE.sub("", text).split()).strip(_JOINERS + " ")
    # Normalising a long run of accents takes quadratic time, and no such text fits a card.
    return unicodedata.normalize("NFC", text) if len(text) < LONGEST_SEARCHED else text


def showable(text: str) -> str:
    """The tidied text, unless it was damaged on its way here."""
    if (not text.isprintable() or "\ufffd" in text) and (found := _UNSHOWABLE.search(text)):
        near = text[max(0, found.start() - 20) :].replace(found[0], "?")
        raise BadCard(
            f"{quoted(near)} has a control character or a damaged letter at the ?; "
            "type that part again"
        )
    text = tidy(text)
    if text in _SPREADSHEET_ERRORS:
        raise BadCard(f"{text} is a spreadsheet's error; format the cell as text and type it again")
    return text


def fitting(text: str, what: str, longest: int) -> str:
    """The text, unless it is too long for the screen."""
    if len(text) > longest:
        raise BadCard(
            f"the {what} {quoted(text)} has {len(text):,} characters, too long for the screen; "
            f"shorten it to {longest}"
        )
    return text


def looks_like_a_card(text: str) -> bool:
    """Whether the text plainly has a blank, or is a question."""
    text = text[:LONGEST_SEARCHED].replace("＿", "_").strip()
    return bool(_BLANK.search(text) or (" " in text and _QUESTION.search(text)))


def may_be_a_card(text: str) -> bool:
    """Whether the text looks like a card, or has something that may be a blank, such as dots."""
    return looks_like_a_card(text) or (
        " " in text and bool(_PERHAPS_BLANK.search(text[:LONGEST_SEARCHED]))
    )


def has_blank(text: str) -> bool:
    """Whether a blank is written in the text, in any of the ways that people write one."""
    text = text[:LONGEST_SEARCHED].replace("＿", "_")
    return bool(_BLANK.search(text) or _PERHAPS_BLANK.search(text))


def is_prompt(text: str) -> bool:
    """Whether the text could be answered at its end, like "A poor name for a tortoise"."""
    words = [word for word in text[:LONGEST_SEARCHED].split() if any(map(str.isalpha, word))]
    return (
        len(words) >= _FEWEST_PROMPT_WORDS and not has_blank(text) and not looks_like_a_card(text)
    )


def with_blank(text: str, may_ask: bool) -> tuple[str, str | None]:
    """The text with its one blank written as ___, and what stood there if that is a guess."""
    text = text.replace("＿", "_")
    marked, blanks = _BLANK.subn(BLANK, text)
    guess = None
    if blanks == 0 and len(guesses := _PERHAPS_BLANK.findall(text)) == 1:
        marked = _PERHAPS_BLANK.sub(BLANK, text)
        blanks = 1
        guess = guesses[0]
    if blanks == 0 and may_ask and _QUESTION.search(text):
        marked, blanks = f"{text} {BLANK}", 1
    if blanks == 0:
        raise BadCard(f"{quoted(text)} has no blank; put {BLANK} where the missing word goes")
    if blanks > 1 or _BLANK.sub(BLANK, marked) != marked:
        raise BadCard(f"{quoted(text)} has more than one blank; keep only one {BLANK}")
    if marked == BLANK:
        raise BadCard(f"the text is only a blank; add the words that go beside {BLANK}")
    return marked, guess


def split_answers(line: str) -> list[str]:
    """Answers typed in one go, with commas, semicolons or line breaks between them."""
    if len(line) > LONGEST_SEARCHED:
        raise BadCard(f"the answers {quoted(line)} are far too long for the screen; shorten them")
    line = line.strip()
    if line.startswith("[") and line.endswith("]"):
        line = line[1:-1]
    if "\n" in line and "," not in line:
        return [answer.strip().removeprefix("- ") for answer in line.split("\n")]
    if re.search(r"[^,\s] *+\n", line):
        raise BadCard(
            f"the answers {quoted(line)} mix commas and line breaks; use one or the other"
        )
    unquoted = re.sub(r'"[^"]*"|“[^”]*”', "", line)
    if ";" in unquoted and "," in unquoted:
        raise BadCard(
            f"the answers {quoted(line)} mix commas and semicolons; separate them with commas, "
            "and put quotes round an answer that has one of its own"
        )
    if flaw := split_number(unquoted):
        raise BadCard(flaw)
    return ["".join(groups) for groups in _LISTED.findall(line)]


def split_number(listed: str) -> str | None:
    """The complaint about a comma that may or may not end an answer, as in `1,000, 50`."""
    tight = r"\b\d++,\d++" if ", " in listed else r"\b\d++,\d{3}\b"
    if found := re.search(tight, listed):
        mend = "put quotes round it, or a space after the comma"
        return f"{quoted(found[0])} could be one answer or two; {mend}"
    return None


def looks_garbled(text: str) -> bool:
    """Whether this is UTF-8 that some program once read as Windows-1252, like `CafÃ©`."""
    is_suspect = not text.isascii() and any(mark in text for mark in "ÃÂâÎÐ")
    return is_suspect and "\ufffd" not in text.encode("cp1252", "replace").decode(errors="replace")
