"""A JSON list of cards, turned into the header and rows of a sheet."""

import json
import re
from collections.abc import Iterator
from itertools import islice

from game.cards.deck import MOST_CARDS
from game.cards.drafts import TOO_MANY_CARDS, Refusal
from game.cards.sheet_header import names_the_text
from game.cards.sheet_rows import Row
from game.cards.text import is_prompt, may_be_a_card

_MOST_COLUMNS = 200
_TEXT_COLUMN = "card text"  # not our own `text`, so that what is left of a web page is tidied away
_BEFORE_AN_ITEM = re.compile(r"\s*[\[,]\s*")
_NOT_A_DECK = (
    'this JSON is not a list of cards; write it like ["Gran lost her ___."], '
    'or like [{"text": "Gran lost her ___.", "answers": ["hat", "key"]}]'
)


def json_table(text: str) -> tuple[Row, list[Row]]:
    """The header, and a row for each item: a string, or an object whose keys are the columns."""
    items = list(islice(_items(text), MOST_CARDS + 1))
    if len(items) > MOST_CARDS:
        raise Refusal(TOO_MANY_CARDS, items[-1][0])
    records = [(line, dict(_cells(item))) for line, item in items]
    names = list(dict.fromkeys(name for _, cells in records for name in cells))
    header = Row(1, names)
    if len(names) > _MOST_COLUMNS or not names_the_text(header):
        raise Refusal(_NOT_A_DECK)
    rows = [Row(line, [cells.get(name, "") for name in names]) for line, cells in records]
    if not any(may_be_a_card(cell) or is_prompt(cell) for row in rows for cell in row.cells):
        raise Refusal(_NOT_A_DECK)
    return header, rows


def _items(text: str) -> Iterator[tuple[int, object]]:
    """The list's items, each with its line. Numbers stay as they were typed."""
    decoder = json.JSONDecoder(parse_float=str, parse_int=str, parse_constant=str)
    try:
        whole = decoder.decode(text)
    except json.JSONDecodeError as error:
        mend = "check the commas, quotes and brackets here"
        raise Refusal(f"this is not valid JSON ({error.msg}); {mend}", error.lineno) from None
    except RecursionError:
        raise Refusal(_NOT_A_DECK) from None
    if not isinstance(whole, list):
        raise Refusal(_NOT_A_DECK)
    line = 1
    counted_to = 0
    end = 0
    for item in whole:
        gap = _BEFORE_AN_ITEM.match(text, end)
        assert gap
        line = line + text.count("\n", counted_to, gap.end())
        counted_to = gap.end()
        _, end = decoder.raw_decode(text, gap.end())
        yield line, item


def _cells(item: object) -> Iterator[tuple[str, str]]:
    """An item's columns. A list under `answers` fills `answer 1`, `answer 2` and so on."""
    fields = item if isinstance(item, dict) else {"text": item}
    for key, value in fields.items():
        if key.casefold() == "text":
            yield _TEXT_COLUMN, _words(value)
        elif isinstance(value, list | dict):
            for place, each in enumerate(value, 1):
                yield f"{key.casefold().removesuffix('s')} {place}", _words(each)
        else:
            yield key, _words(value)


def _words(value: object) -> str:
    """A value's text. An answer may come with its score, as `["hat", 40]` or as an object."""
    if isinstance(value, dict):
        value = [value[key] for key in ("text", "answer") if key in value] or [*value.values()]
    if isinstance(value, list):
        value = next((each for each in value if isinstance(each, str)), None)
    if isinstance(value, bool):
        return json.dumps(value)
    return value if isinstance(value, str) else ""
